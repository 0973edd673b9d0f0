"""What the manual shows keeps working. `surface.txt` has a line for each such name.

Add a line for a new name, and extend one with an optional keyword. Any other change to a line
breaks users' programs, and needs its upgrade step in CHANGELOG.md.
"""

import argparse
import inspect
import re
from importlib import import_module
from pathlib import Path

from spell_lode_widget import envs
from tests.surface import exported, members, public_calls
from tests.test_manual import PAGES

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


def name_in(line):
    return re.split(r"[. ]", line.partition("(")[0])[-1].lstrip("-")


def words_in_the_manuals_code():
    manual = "\n".join(page.read_text("utf-8") for page in PAGES if page.suffix == ".md")
    code = re.findall(r"(?s)```.*?```|`[^`]*`", manual)
    return set(re.findall(r"\w[\w-]*", " ".join(code)))


def test_all_that_the_manual_shows_is_as_it_was_promised():
    shown = words_in_the_manuals_code()
    public = {*python_lines(), *environment_lines(), *command_lines()}
    promised = Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
    assert {line for line in public if name_in(line) in shown} == set(promised)
