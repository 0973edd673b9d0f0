"""A board's picture in half the bytes, since a notebook file keeps one with every widget."""

import re
from collections import Counter
from zlib import crc32

_SHAPE = r"<(?:rect|path|circle) [^>]*/>"
_OVER = rf"<text [^>]*>[^<]*</text>|<g [^>]*>(?:{_SHAPE})+</g>"  # a letter, a figure or a badge
_CELL = re.compile(rf'<g transform="translate\((\d+) (\d+)\)">((?:{_SHAPE}|{_OVER})+)</g>')
_PART = re.compile(rf"(?:{_SHAPE})+|{_OVER}")


def compact(picture: str) -> str:
    """The same picture, with each face or part of one that comes twice defined once.

    A definition is named for what it holds, so pictures can share a page.
    """
    faces = Counter(face for _, _, face in _CELL.findall(picture))
    parts = Counter(part for face in faces for part in _PART.findall(face))
    defined: dict[str, str] = {}

    def used(markup: str, place: str = "") -> str:
        name = defined.setdefault(markup, f"s{crc32(markup.encode()):x}")
        return f'<use href="#{name}"{place}/>'

    def cell(found: re.Match[str]) -> str:
        x, y, face = found.groups()
        short = _PART.sub(lambda part: used(part[0]) if parts[part[0]] > 1 else part[0], face)
        if faces[face] > 1:
            return used(short, f' x="{x}" y="{y}"')
        return found[0].replace(face, short)

    body = _CELL.sub(cell, picture).removesuffix("</svg>")
    definitions = "".join(f'<g id="{name}">{markup}</g>' for markup, name in defined.items())
    # JSON would escape each double quote. Those in text are character references already.
    return f"{body}<defs>{definitions}</defs></svg>".replace('"', "'")
