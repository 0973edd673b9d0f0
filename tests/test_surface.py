"""The public surface is promised for good: `surface.txt` may gain lines, and never loses one."""

import argparse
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


def test_the_public_surface_is_the_one_promised():
    promised = Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
    assert sorted([*python_lines(), *environment_lines(), *command_lines()]) == promised
