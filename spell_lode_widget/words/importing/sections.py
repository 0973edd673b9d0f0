"""Sort a list's entries into sections, such as weeks, by the headings that stand among them."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import compress

from spell_lode_widget.words.importing import labels
from spell_lode_widget.words.importing.headings import ABOVE_HEADER, COMMENT
from spell_lode_widget.words.importing.phrasing import HEADING
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import UNCLEAR, Entry, Piece

_ADVICE = "reads as advice, and not as a list"
_ADVISES = re.compile(r"(?i)\b(tips?|advice|notes?|instructions|how to|activities|remember)\b")
_LONGEST_HEADING = 200  # characters


@dataclass
class _Heading:
    """A heading and the pieces under it. `depth` is its number of # signs, in Markdown."""

    text: str = ""
    depth: int = 0
    after_gap: bool = False
    numbered: bool = False
    pieces: list[Piece] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [piece for piece in self.pieces if isinstance(piece, Entry)]


def in_sections(pieces: list[Piece], gaps: Collection[int]) -> list[Piece]:
    """The same pieces, with each entry in its section. `gaps` are the lines after a blank one."""
    top, *headings = _split(pieces, gaps)
    if not headings:
        return pieces
    sections = _joined(headings)
    _set_aside_advice(sections)
    placed = _placed(top, (f"Before {sections[0].text}",) if top.entries else ())
    parent, seen = "", Counter[tuple[str, str]]()
    for section in sections:
        if section.entries:
            seen[parent, section.text] += 1
        again = seen[parent, section.text]
        name = f"{section.text} ({again})" if again > 1 else section.text
        placed += _placed(section, (parent, name))
        parent = parent if section.entries else section.text
    return placed


def _placed(heading: _Heading, path: tuple[str, ...]) -> list[Piece]:
    """An entry that a column has placed already is in a part of this section."""
    return [
        replace(piece, section=(*filter(None, path), *piece.section))
        if isinstance(piece, Entry)
        else piece
        for piece in heading.pieces
    ]


def _split(pieces: list[Piece], gaps: Collection[int]) -> list[_Heading]:
    """Each heading with the pieces as far as the next. The first has those before any."""
    skipped = (each for each in pieces if isinstance(each, Skipped))
    stems = Counter(labels.stem_of(each.text) for each in skipped if each.reason != COMMENT)
    found = [_Heading()]
    for piece in pieces:
        if isinstance(piece, Skipped) and len(piece.text) <= _LONGEST_HEADING:
            depth = len(piece.text) - len(piece.text.lstrip("#"))
            text, stem = piece.text.strip("#*_: \t"), labels.stem_of(piece.text)
            numbered = labels.is_numbered(text) or bool(stem and stems[stem] > 1)
            if piece.reason == UNCLEAR and numbered:
                piece = replace(piece, reason=HEADING)
            if piece.reason in (HEADING, ABOVE_HEADER) or (piece.reason == COMMENT and depth):
                found.append(_Heading(text, depth, piece.line in gaps, numbered))
        found[-1].pieces.append(piece)
    return found


def _joined(headings: list[_Heading]) -> list[_Heading]:
    """The headings that open sections. A subheading's pieces join the section that it is in."""
    counts, sections = Counter(heading.text for heading in headings), headings[:1]
    for heading, following in zip(headings[1:], [*headings[2:], _Heading()], strict=False):
        above = sections[-1]
        is_parent = following.numbered and not heading.entries
        if heading.depth and above.depth:
            inside = heading.depth > above.depth and (above.numbered or counts[heading.text] > 1)
        else:
            closely = not (heading.after_gap and above.entries)
            inside = counts[heading.text] > 1 or (above.numbered and closely)
        repeated = heading.text == above.text  # as on each row of its week
        if repeated or (inside and not (heading.numbered or is_parent)):
            above.pieces += heading.pieces
        else:
            sections.append(heading)
    return sections


def _set_aside_advice(sections: list[_Heading]) -> None:
    """Sentences under a heading of their own, beside lists of single words, are no entries."""
    advice = [not section.numbered and _is_advice(section) for section in sections]
    rest = [
        e for each, said in zip(sections, advice, strict=True) if not said for e in each.entries
    ]
    if 5 * sum(" " not in entry.text for entry in rest) >= 4 * len(rest) > 0:
        for section in compress(sections, advice):
            section.pieces = [_as_advice(p) if _is_listed(p) else p for p in section.pieces]


def _as_advice(piece: Piece) -> Skipped:
    definition = piece.definition if isinstance(piece, Entry) else ""
    return Skipped(piece.line, ": ".join(filter(None, (piece.text, definition))), _ADVICE)


def _is_advice(section: _Heading) -> bool:
    texts = [piece.text for piece in section.pieces if _is_listed(piece)]
    sentence = r"\S+ .+" if _ADVISES.search(section.text) else r"[A-Z]\S* (.+ )?[a-z]\S*"
    return 2 * sum(bool(re.fullmatch(sentence, text)) for text in texts) > len(texts)


def _is_listed(piece: Piece) -> bool:
    return isinstance(piece, Entry) or piece.reason == UNCLEAR
