"""Write js/protocol.ts: every `TypedDict` of the package, and every feature's commands.

`python run.py test` runs this before tsc, so a key or a command renamed on one side fails there.
"""

import json
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import get_args, is_typeddict

import spell_lode_widget
from spell_lode_widget.core.shapes import Shape, shape_of
from spell_lode_widget.session.feature import Effect, Feature, handlers_of

JS = Path(__file__).parent.parent / "js"

_NO_BOARDS = ("__main__", "cli", "envs", "publish", "simulation")
_SIMPLE = {
    "any": "unknown",
    "null": "null",
    "text": "string",
    "flag": "boolean",
    "whole": "number",
    "number": "number",
}
_HEADING = """// Written from the Python types by `python -m scripts.protocol`.

/** Text that `unpack` turns into a T. */
export type Packed<T> = string & { readonly unpacked?: T };
"""


def typescript(shape: Shape) -> str:
    parts = [part.name or typescript(part) for part in shape.parts]
    match shape.kind:
        case "exactly":
            return json.dumps(shape.value)
        case "either":
            return " | ".join(parts)
        case "list":
            return f"Array<{parts[0]}>"
        case "tuple":
            return f"[{', '.join(parts)}]"
        case "map":
            return f"Record<string, {parts[0]}>"
        case "packed":
            return f"Packed<{parts[0]}>"
        case "object" if shape.fields:
            fields = (
                f"{json.dumps(key)}{'?' * (key in shape.optional)}: {part.name or typescript(part)}"
                for key, part in shape.fields.items()
            )
            return f"{{ {'; '.join(fields)} }}"
    return _SIMPLE.get(shape.kind, "Record<string, never>")


def classes(package: str = "spell_lode_widget") -> Iterator[type]:
    """Every class that the package defines, in the parts that serve boards."""
    folder = Path(spell_lode_widget.__file__).parent.joinpath(*package.split(".")[1:])
    for found in pkgutil.iter_modules([str(folder)]):
        if found.name in _NO_BOARDS:
            continue
        name = f"{package}.{found.name}"
        members = vars(pkgutil.resolve_name(name)).values()
        yield from (each for each in members if isinstance(each, type) and each.__module__ == name)
        if found.ispkg:
            yield from classes(name)


def protocol() -> str:
    types: dict[str, str] = {}
    commands: dict[str, dict[str, str]] = {effect: {} for effect in get_args(Effect)}
    for each in classes():
        if is_typeddict(each):
            _add(types, each.__name__, typescript(shape_of(each)))
        elif Feature in each.__bases__:
            for kind, handler in handlers_of(each).items():
                both = Shape("object", fields={"fields": handler.fields, "result": handler.result})
                _add(commands[handler.effect], kind, typescript(both))
    lines = [_HEADING, *(f"export type {name} = {body};" for name, body in sorted(types.items()))]
    for effect, kinds in commands.items():
        members = (f'  "{kind}": {body};' for kind, body in sorted(kinds.items()))
        lines += [f"\nexport interface {effect.title()}Commands {{", *members, "}"]
    return "\n".join(lines) + "\n"


def _add(known: dict[str, str], name: str, body: str) -> None:
    if known.setdefault(name, body) != body:
        raise TypeError(f"Two different types or commands are called {name!r}. Rename one.")


if __name__ == "__main__":
    (JS / "protocol.ts").write_text(protocol(), "utf-8")
