"""A picture as HTML, since notebooks give an SVG output no text alternative."""

import base64
import html
import re

from spell_lode_widget.display.compact import compact


class Pictured:
    """What a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return as_image(compact(self._repr_svg_()))


def as_image(svg: str) -> str:
    """An `img`, which even an untrusted notebook keeps, with the picture's title as its `alt`."""
    title = re.search("(?s)<title>(.*?)</title>", svg)
    alt = html.escape(html.unescape(title[1]) if title else "").replace("\n", "&#10;")
    source = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{alt}" src="data:image/svg+xml;base64,{source}">'
