"""A teacher's list as it was read: each piece is an entry, its definition, or skipped."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import islice
from typing import TypeAlias

from spell_lode_widget.core.sentences import counted
from spell_lode_widget.words.spelling import Skipped

_SHOWN = 300  # rows of each table: as many as an assignment can have


@dataclass(frozen=True, slots=True)
class Entry:
    """A word or a short phrase, spelled as it was written.

    A `variant` is written together with another, as in "busy/business" and "accident(ally)".
    """

    line: int
    text: str
    definition: str = ""
    variant: bool = field(default=False, repr=False, compare=False)


Piece: TypeAlias = Entry | Skipped


@dataclass(frozen=True)
class WordList:
    """The entries of a list in their order, with no repeats, and everything else that it held."""

    name: str
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]

    def _repr_html_(self) -> str:
        words = ((entry.text, entry.definition) for entry in self.entries)
        return as_html(words, len(self.entries), self.skipped)


def as_html(words: Iterable[tuple[str, str]], count: int, skipped: Sequence[Skipped]) -> str:
    """A table of `count` words with their definitions, beside one of what was skipped."""
    shown = list(islice(words, _SHOWN))
    names = ["word", "definition"] if any(text for _, text in shown) else ["word"]
    tables = _table(counted(count, "word"), names, [row[: len(names)] for row in shown], count)
    if skipped:
        rows = [(str(skip.line), skip.text, skip.reason) for skip in skipped[:_SHOWN]]
        tables += _table(f"{len(skipped):,} skipped", ["line", "text", "why"], rows, len(skipped))
    return f'<div style="display:flex;flex-wrap:wrap;gap:1em 3em">{tables}</div>'


def _table(title: str, names: list[str], rows: Sequence[Sequence[str]], count: int) -> str:
    body = "".join(_row("td", row) for row in rows)
    more = f"<p>… and {count - len(rows):,} more</p>" if count > len(rows) else ""
    # The two classes keep a notebook from typesetting "$5 or $6" as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" role="group" aria-label="{title}">'
        f'<b>{title}</b><div tabindex="0" style="max-height:32em;overflow:auto">'
        f'<table style="margin:0"><thead>{_row("th", names)}</thead><tbody>{body}</tbody></table>'
        f"{more}</div></div>"
    )


def _row(tag: str, texts: Iterable[str]) -> str:
    short = (text if len(text) <= 300 else f"{text[:299]}…" for text in texts)
    cells = "".join(f'<{tag} style="text-align:left">{escape(text)}</{tag}>' for text in short)
    return f"<tr>{cells}</tr>"
