"""HTML for a whole page."""

import json
from html import escape

from spell_lode_widget.core.shipped import built


def document(title: str, body: str, head: str = "") -> str:
    """A page around markup. The empty icon spares a browser from asking for one."""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
{head}
</head>
<body>
{body}
</body>
</html>
"""


def stylesheet() -> str:
    return f"<style>{built('site.css')}</style>"


def script_json(value: object) -> str:
    r"""JSON that cannot end the script element that holds it.

    >>> print(script_json("</script>"))
    "\u003c/script>"
    """
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
