"""A teacher's list as it was read: each piece is an entry, its definition, or skipped."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from itertools import islice
from math import inf
from typing import TypeAlias

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.words.spelling import Skipped

UNCLEAR = "is not a word or a short phrase"
_SHOWN = 300  # rows of each table: as many as an assignment can have


@dataclass(frozen=True, slots=True)
class Entry:
    """A word or a short phrase, spelled as it was written.

    A `variant` is written together with another, as in "busy/business" and "accident(ally)".
    `section` has the headings that it is under, outermost first.
    """

    line: int
    text: str
    definition: str = ""
    variant: bool = field(default=False, repr=False, compare=False)
    section: tuple[str, ...] = field(default=(), repr=False, compare=False)


Piece: TypeAlias = Entry | Skipped


@dataclass(frozen=True)
class Doubt:
    """A line of one word that could be a heading or an entry, and which it was read as."""

    line: int
    text: str
    is_heading: bool


@dataclass(frozen=True)
class WordList:
    """The entries of a list in their order, with no repeats, and everything else that it held.

    A word that comes again in a later week is in both `sections`.
    """

    name: str
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    sections: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()

    def section(self, name: object) -> "WordList":
        """One section as a list of its own, called by that section's name."""
        if not self.sections:
            raise LexiconError(f"{self.name} has no sections. Leave out section=.")
        asked = name.strip().casefold() if isinstance(name, str) else None
        if not (found := next((each for each in self.sections if each.casefold() == asked), None)):
            names = some_of([f'"{each[:40]}"' for each in self.sections])
            trouble = f"{self.name} has no section {quoted(name)}. Its sections are {names}."
            raise ChoiceNeeded(trouble, "section", list(self.sections))
        entries = self.sections[found]
        starts = (some[0].line for some in self.sections.values())
        end = min((line for line in starts if line > entries[-1].line), default=inf)
        unread = (
            s for s in self.skipped if s.reason == UNCLEAR and entries[0].line <= s.line < end
        )
        return WordList(found, entries, tuple(unread))

    def _repr_html_(self) -> str:
        words = ((entry.text, entry.definition) for entry in self.entries)
        return as_html(words, len(self.entries), self.skipped)


class ChoiceNeeded(LexiconError):
    """A file with several lists. Read it again with one of `choices` as the keyword `argument`."""

    def __init__(self, message: str, argument: str = "", choices: Sequence[str | int] = ()) -> None:
        super().__init__(message)
        self.argument, self.choices = argument, tuple(choices)


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:6]) + ", …" if len(names) > 6 else listed(names)


def gather(
    pieces: Iterable[Piece],
    name: str,
    spell: Callable[[str], str] = str.lower,
    fault_in: Callable[[str], str | None] = lambda word: None,
) -> tuple[dict[str, Entry], tuple[Skipped, ...]]:
    """The first entry for each spelling with no fault, and the rest. Most must be readable."""
    entries: dict[str, Entry] = {}
    skipped: list[Skipped] = []
    unread: list[Skipped] = []
    for piece in pieces:
        if isinstance(piece, Skipped):
            (unread if piece.reason == UNCLEAR else skipped).append(piece)
            continue
        check_definition(piece.text, piece.definition)
        word, meaning = spell(piece.text), " ".join(piece.definition.split())
        if fault := fault_in(word):
            unread.append(Skipped(piece.line, piece.text, fault))
        elif first := entries.get(word):
            skipped.append(Skipped(piece.line, piece.text, f"repeats line {first.line}"))
            variant = first.variant and piece.variant
            entries[word] = replace(first, definition=first.definition or meaning, variant=variant)
        else:
            entries[word] = replace(piece, definition=meaning) if meaning else piece
        if meaning and (fault or meaning != entries[word].definition):
            skipped.append(Skipped(piece.line, meaning, f"defines {piece.text}, which was skipped"))
    if len(entries) > limits.LEXICON_WORDS:
        raise LexiconError(f"{name} has over {limits.LEXICON_WORDS:,} words. Use a shorter list.")
    if not entries or len(unread) > len(entries):
        raise _refusal(name, len(entries), unread or skipped[-1:])
    return entries, tuple(sorted(skipped + unread, key=lambda skip: skip.line))


def sections_of(pieces: Iterable[Piece]) -> dict[str, tuple[Entry, ...]]:
    """Each section's entries. It goes by its own heading, with any above that tell it apart."""
    found: dict[tuple[str, ...], dict[str, Entry]] = {}
    for piece in pieces:
        if isinstance(piece, Entry) and piece.section:
            entry = replace(piece, definition=" ".join(piece.definition.split()))
            found.setdefault(piece.section, {}).setdefault(piece.text.lower(), entry)
    depth = 1
    while len({path[-depth:] for path in found}) < len(found):
        depth += 1
    return {": ".join(path[-depth:]): tuple(some.values()) for path, some in found.items()}


def _refusal(name: str, words: int, unread: list[Skipped]) -> LexiconError:
    trouble = f"would have {len(unread):,} of its {len(unread) + words:,} entries skipped"
    example = "".join(f" On line {s.line}, {quoted(s.text)} {s.reason}." for s in unread[:1])
    return LexiconError(
        f"{name} {trouble if words else 'has no words'}.{example} Put one word on each line, or "
        "commas between them, and a colon before a definition."
    )


def check_definition(word: str, text: str) -> None:
    if len(text) > limits.DEFINITION_CHARACTERS:
        raise LexiconError(
            f"The definition of {quoted(word)} has {len(text):,} characters, and the limit is "
            f"{limits.DEFINITION_CHARACTERS:,}. Shorten it."
        )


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
