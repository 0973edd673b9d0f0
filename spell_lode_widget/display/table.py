"""Rows that print and draw as a table, and go into `pandas.DataFrame` as they are."""

from collections.abc import Iterable
from dataclasses import fields
from html import escape
from typing import TYPE_CHECKING, Self, TypeVar

from spell_lode_widget.gamekit.drawing import Drawable, Drawing

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Row = TypeVar("Row", bound="DataclassInstance", covariant=True)

_SHOWN = 12


class Table(tuple[Row, ...]):
    """A tuple of dataclasses of one type. A field with `repr=False` is left out of the display.

    >>> from spell_lode_widget.words.spelling import Skipped
    >>> Table([Skipped(3, "it's", "an apostrophe")])
    line  text  reason
    3     it's  an apostrophe
    """

    _EMPTY = "(no rows)"

    @property
    def drawing(self) -> Drawing:
        """Its first row, which is the best. Rows that have no place on a board make a caption."""
        if self and isinstance(self[0], Drawable):
            return self[0].drawing
        names, *rows = self._lines() or [[]]
        facts = (", ".join(map("{} {}".format, names[1:], row[1:])) for row in rows)
        told = [f"{row[0]} ({rest})" for row, rest in zip(rows, facts, strict=True)]
        return Drawing(caption=f"{', '.join(told)} {self._remainder()}".strip())

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        rows = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join(filter(None, [*rows, self._remainder()]))

    def _repr_html_(self) -> str:
        head, *body = self._lines() or [[]]
        rows = "".join(_html_row("td", line) for line in body)
        table = f"<table><thead>{_html_row('th', head)}</thead><tbody>{rows}</tbody></table>"
        return f"{table}<p>{remainder}</p>" if (remainder := self._remainder()) else table

    def _shown(self) -> int:
        """How many rows are displayed."""
        return _SHOWN

    def _lines(self) -> list[list[str]]:
        if not self:
            return []
        names = [field.name for field in fields(self[0]) if field.repr]
        rows = self[: self._shown()]
        return [names, *([_written(getattr(row, name)) for name in names] for row in rows)]

    def _remainder(self) -> str:
        more = len(self) - self._shown()
        return self._EMPTY if not self else f"… and {more:,} more" if more > 0 else ""


class WholeTable(Table[Row]):
    """A table that displays every row, as that of a class's pupils must."""

    def _shown(self) -> int:
        return len(self)


class Findings(Table[Row]):
    """What a search found, best first. `exact` is False if it had to stop early, and it says so."""

    exact: bool
    _CAVEAT = "The search stopped early, so these may not be the best."

    def __new__(cls, rows: Iterable[Row], exact: bool = True) -> Self:
        findings = super().__new__(cls, rows)
        findings.exact = exact
        return findings

    def _remainder(self) -> str:
        return f"{super()._remainder()} {'' if self.exact else self._CAVEAT}".strip()


def _written(value: object) -> str:
    if isinstance(value, float):
        places = 3 if abs(value) < 10 else 1
        return f"{round(value, places) + 0:g}"  # adding zero turns -0.0 into 0.0
    if isinstance(value, tuple | frozenset):
        return " ".join(map(_written, value))
    return "" if value is None else str(value)


def _html_row(tag: str, line: Iterable[str]) -> str:
    cells = "".join(f'<{tag} style="text-align:left">{escape(words)}</{tag}>' for words in line)
    return f"<tr>{cells}</tr>"
