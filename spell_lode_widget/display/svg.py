"""SVG elements. All text is escaped on the way in, so a user's words stay words."""

import html
import re

FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


# What XML 1.0 cannot hold, even as a character reference.
_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def escape(words: str) -> str:
    return html.escape(_NOT_XML.sub("\ufffd", words))


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """An element around markup. An underscore in an attribute's name becomes a hyphen.

    >>> element("circle", r=2.0, stroke_width=1 / 3)
    '<circle r="2" stroke-width="0.33"/>'
    """
    pairs = "".join(
        f' {name.replace("_", "-")}="{_written(value)}"' for name, value in attributes.items()
    )
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>" if children else f"<{tag}{pairs}/>"


def text(words: str, x: float, y: float, size: float, **attributes: str | float) -> str:
    """Text centred on a point, unless `text_anchor` says otherwise."""
    return element("text", escape(words), x=x, y=y + size * 0.35, font_size=size, **attributes)


def document(width: float, height: float, description: str, *children: str) -> str:
    """A whole picture, with `description` as its text alternative."""
    return element(
        "svg",
        element("title", escape(description)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        role="img",
        font_family=FONT,
        text_anchor="middle",
        style="max-width:100%;height:auto",
    )


def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"
