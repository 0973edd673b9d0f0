"""Bold, italics and links in a note or a lesson. `js/ui/markup.ts` reads them in the same way.

Underscores mean nothing, since a word game uses them for blanks, as in _OL_.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

_MARKUP = re.compile(
    r"\\(?P<escaped>[*\[])"
    r"|\[(?P<label>[^\[\]]+)\]\((?P<address>https?://(?:[^\s()]|\([^\s()]*\))+)\)"
    r"|\*\*(?!\s)(?P<bold>(?:[^*\\]|\\.|\*[^*]+\*)+?)(?<!\s)\*\*"
    r"|(?<![\w*])\*(?!\s)(?P<italic>(?:[^*\\]|\\.|\*\*[^*]+\*\*)+?)(?<!\s)\*(?![\w*])",
    re.ASCII,
)


@dataclass(frozen=True)
class Style:
    bold: bool = False
    italic: bool = False
    link: str | None = None


PLAIN = Style()


def spans(text: str, style: Style = PLAIN) -> Iterator[tuple[str, Style]]:
    """The runs of text, each with its style. Anything else that looks like markup stays text."""
    end = 0
    for found in _MARKUP.finditer(text):
        yield text[end : found.start()], style
        end = found.end()
        if found["escaped"]:
            yield found["escaped"], style
        elif found["label"]:
            yield from spans(found["label"], replace(style, link=found["address"]))
        elif found["bold"]:
            yield from spans(found["bold"], replace(style, bold=True))
        else:
            yield from spans(found["italic"], replace(style, italic=True))
    yield text[end:], style


def plain(text: str) -> str:
    """What a reader sees.

    >>> plain("A *very* nece**ss**ary [rule](https://example.org), <b>2 * 3</b>")
    'A very necessary rule, <b>2 * 3</b>'
    """
    return "".join(words for words, _ in spans(text))
