"""The public surface is promised for good: `surface.txt` may gain lines, and never loses one."""

import argparse
import ast
import inspect
from importlib import import_module
from pathlib import Path

from spell_lode_widget import envs
from tests.surface import exported, members, public_calls

WIDGETS = ("Assignment", "Classroom", "Lesson", "Replay", "SpellLode", "Spellosion")


def signature(call):
    """Names, kinds and defaults. Annotations are no part of the promise."""
    found = inspect.signature(call)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def python_lines():
    names = {name for name, _ in exported()}
    for name, value in exported():
        names.update(f"{name}.{each}" for each in (inspect.isclass(value) and members(value)) or ())
    names -= {f"{widget}.view" for widget in WIDGETS}  # a trait for the front end alone
    calls = public_calls()
    return [name + (signature(calls[name]) if name in calls else "") for name in names | {*calls}]


def environment_lines():
    for kind in (envs.LodeEnv, envs.SpellosionEnv):
        yield f"envs.{kind.__name__}{signature(kind)}"
        yield from (f"envs.{kind.__name__}.{name}" for name in members(kind))


def command_lines():
    for command in ("lab", "publish", "race", "report", "review"):
        parser = argparse.ArgumentParser(add_help=False)
        import_module(f"spell_lode_widget.cli.{command}").add_arguments(parser)
        for action in parser._actions:
            for flag in action.option_strings or [action.dest.upper()]:
                yield f"spell-lode {command} {flag}"


def promised():
    return Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()


def todays_lines():
    return {*python_lines(), *environment_lines(), *command_lines()}


def extends(line, earlier):
    """Whether a signature is an earlier one with nothing added but optional keywords."""
    (name, _, now), (old_name, _, then) = line.partition("("), earlier.partition("(")
    if name != old_name or not (now and then):
        return False
    new, old = (ast.parse(f"def call({text}: ...").body[0].args for text in (now, then))
    known = {each.arg for each in old.kwonlyargs}
    kept = [
        (keyword, default)
        for keyword, default in zip(new.kwonlyargs, new.kw_defaults, strict=True)
        if keyword.arg in known or default is None
    ]
    new.kwonlyargs, new.kw_defaults = [k for k, _ in kept], [d for _, d in kept]
    return ast.unparse(new) == ast.unparse(old)


def test_all_that_is_public_is_promised():
    assert todays_lines() - set(promised()) == set()


def test_all_that_was_promised_still_holds():
    today = todays_lines()
    changed = [line for line in promised() if line not in today]
    assert [old for old in changed if not any(extends(line, old) for line in today)] == []


def test_only_an_optional_keyword_extends_a_signature():
    assert extends("f(a, *, new=1, b=2)", "f(a, *, b=2)")
    for broken in ("f(a, *, new, b=2)", "f(a, *, b=3)", "f(a)", "f(z, *, b=2)", "g(a, *, b=2)"):
        assert not extends(broken, "f(a, *, b=2)")
