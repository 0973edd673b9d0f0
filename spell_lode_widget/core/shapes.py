"""A type annotation as plain data: its *shape*.

One shape checks a message in Python, is printed as a TypeScript type, and checks a message in a
guest's browser. So the protocol is written once, as annotations.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Packed
from spell_lode_widget.core.sentences import listed

Kind: TypeAlias = Literal[
    "any", "null", "text", "flag", "whole", "number",
    "exactly", "either", "list", "tuple", "map", "object", "packed",
]  # fmt: skip

_SIMPLE: dict[object, Kind] = {
    Any: "any",
    object: "any",
    None: "null",
    NoneType: "null",
    str: "text",
    bool: "flag",
    int: "whole",
    float: "number",
}
_IN_JSON: dict[Kind, tuple[str, tuple[type, ...]]] = {
    "null": ("null", (NoneType,)),
    "text": ("text", (str,)),
    "packed": ("text", (str,)),
    "flag": ("true or false", (bool,)),
    "whole": ("a whole number", (int,)),
    "number": ("a number", (int, float)),
    "list": ("a list", (list, tuple)),
    "tuple": ("a list", (list, tuple)),
    "map": ("an object", (dict,)),
    "object": ("an object", (dict,)),
}


@dataclass(frozen=True)
class Shape:
    """`parts` are a union's choices or a container's items. An object has `fields`."""

    kind: Kind
    parts: tuple["Shape", ...] = ()
    value: object = None
    name: str | None = None
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    optional: frozenset[str] = frozenset()

    def check(self, value: Any, where: str) -> None:
        """Raise a `ValueError` that names the part of a JSON value that does not fit.

        >>> shape_of(list[int] | None).check([7, "9"], "sizes")
        Traceback (most recent call last):
        ValueError: "sizes[1]" must be a whole number, not '9'.
        """
        if not self._could_be(value):
            raise ValueError(f'"{where}" must be {self._described()}, not {quoted(value)}.')
        match self.kind:
            case "either":
                self._check_choices(value, where)
            case "list" | "tuple":
                for n, item in enumerate(value):
                    self.parts[n if self.kind == "tuple" else 0].check(item, f"{where}[{n}]")
            case "map":
                for item in value.values():
                    self.parts[0].check(item, f"{where}[…]")
            case "object":
                for key, shape in self.fields.items():
                    path = f"{where}.{key}".lstrip(".")
                    if key in value:
                        shape.check(value[key], path)
                    elif key not in self.optional:
                        raise ValueError(f'"{path}" is missing.')

    def _could_be(self, value: Any) -> bool:
        match self.kind:
            case "any":
                return True
            case "exactly":
                return type(value) is type(self.value) and value == self.value
            case "either":
                return any(part._could_be(value) for part in self.parts)
        fits = type(value) in _IN_JSON[self.kind][1]
        return fits and (self.kind != "tuple" or len(value) == len(self.parts))

    def _check_choices(self, value: Any, where: str) -> None:
        *others, last = (part for part in self.parts if part._could_be(value))
        for part in others:
            with suppress(ValueError):
                part.check(value, where)
                return
        last.check(value, where)

    def _described(self) -> str:
        if self.kind == "either":
            return listed(dict.fromkeys(part._described() for part in self.parts), "or")
        return repr(self.value) if self.kind == "exactly" else _IN_JSON[self.kind][0]


@cache
def shape_of(annotation: Any) -> Shape:
    """The shape of an annotation, or a `TypeError` if JSON cannot carry it."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _SIMPLE:
        return Shape(_SIMPLE[annotation])
    if is_typeddict(annotation):
        fields = {key: shape_of(hint) for key, hint in get_type_hints(annotation).items()}
        optional = annotation.__optional_keys__
        return Shape("object", name=annotation.__name__, fields=fields, optional=optional)
    if origin is Literal:
        return Shape("either", tuple(Shape("exactly", value=value) for value in arguments))
    if origin in (Union, UnionType):
        return Shape("either", tuple(map(shape_of, arguments)))
    if origin in (list, Sequence) or (origin is tuple and ... in arguments):
        return Shape("list", (shape_of(arguments[0]),))
    if origin is tuple:
        return Shape("tuple", tuple(map(shape_of, arguments)))
    if origin in (dict, Mapping):
        return Shape("map", (shape_of(arguments[1]),))
    if origin is Packed:
        return Shape("packed", (shape_of(arguments[0]),))
    raise TypeError(f"{annotation} cannot be sent as JSON.")
