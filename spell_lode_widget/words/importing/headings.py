"""Tell a one-word title or heading, such as "Animals", from the words under it."""

from dataclasses import dataclass
from itertools import pairwise

from spell_lode_widget.words.importing.labels import Label, always_has_capital, label_of
from spell_lode_widget.words.importing.phrasing import has_letters, is_word, offers_word, unmarked
from spell_lode_widget.words.importing.rows import Row


@dataclass(frozen=True)
class _Style:
    """How a list is written. A heading is a word that stands out from that."""

    first_line: int | None
    lower_case: bool
    bulleted: bool
    unbroken: bool

    def sets_apart(self, row: Row, following: Row) -> bool:
        first = row.line == self.first_line
        if first and label_of(row.text) is Label.WORDS:
            return True
        if not row.text.lstrip("*")[:1].isupper() or always_has_capital(row.text):
            return False
        return (
            (following.text.startswith(("===", "---")) and not has_letters(following.text))
            or (self.bulleted and _has_bullet(following))
            or (self.lower_case and (first or row.after_gap))
            or (self.unbroken and first and following.after_gap)
        )


def heading_lines(rows: list[Row], *, under_header: bool) -> set[int]:
    """The lines on which a word on its own is a title or a heading."""
    style = _style([row for row in rows if any(map(offers_word, row.cells.values()))], under_header)
    return {
        row.line
        for row, following in pairwise(rows)
        if len(row.cells) == 1
        and style.sets_apart(row, following)
        and is_word(row.text)
        and not _has_bullet(row)
    }


def _style(rows: list[Row], under_header: bool) -> _Style:
    inside = [row for row in rows[1:] if not row.after_gap]
    initials = [unmarked(next(filter(has_letters, row.cells.values()), ""))[:1] for row in inside]
    bullets = sum(map(_has_bullet, rows))
    return _Style(
        first_line=rows[0].line if rows and not under_header else None,
        lower_case=len(initials) > 1 and all(map(str.islower, initials)),
        bulleted=bullets > 1 and 2 * bullets > len(rows),
        unbroken=len(rows) > 3 and not any(row.after_gap for row in rows[2:]),
    )


def _has_bullet(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    if first.isalpha() or first.startswith("**"):  # Two stars are Markdown's bold type.
        return False
    return not has_letters(first) or unmarked(first) != first
