"""Remarks in a notebook: as a strip of small boards, and as rows for pandas."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.display.figure import captioned, side_by_side
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.drawing import MARKS, Drawing, Mark
from spell_lode_widget.lode.view import View, picture_of


@dataclass(frozen=True)
class Line:
    """A remark as a row: its sentence, the cells lit in each way, and its move if it has one."""

    text: str
    clue: tuple[Cell, ...]
    look: tuple[Cell, ...]
    good: tuple[Cell, ...]
    bad: tuple[Cell, ...]
    move: str | None

    @property
    def drawing(self) -> Drawing:
        marks = {cell: mark for mark in MARKS for cell in getattr(self, mark)}
        return Remark(self.text, marks, self.move).drawing


def lines_of(remarks: Iterable[Remark]) -> Iterator[Line]:
    for remark in remarks:
        clue, look = _lit(remark, "clue"), _lit(remark, "look")
        yield Line(remark.text, clue, look, _lit(remark, "good"), _lit(remark, "bad"), remark.move)


def as_boards(view: View, remarks: Iterable[Remark], *, numbered: bool = True) -> str:
    """HTML with a board for each remark, and its sentence underneath."""
    figures = "".join(
        f'<figure style="width:280px;margin:0">{board}'
        f"<figcaption>{escape(sentence)}</figcaption></figure>"
        for board, sentence in _told(view, remarks, numbered)
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:1em">{figures}</div>'


def as_figure(view: View, remarks: Iterable[Remark], *, numbered: bool = True) -> str:
    """The same as one SVG."""
    return side_by_side([captioned(*each) for each in _told(view, remarks, numbered)])


def _told(view: View, remarks: Iterable[Remark], numbered: bool) -> Iterator[tuple[str, str]]:
    for number, remark in enumerate(remarks, start=1):
        board = picture_of(view).as_svg(replace(remark.drawing, caption=""))
        yield board, f"{number}. {remark.text}" if numbered else remark.text


def _lit(remark: Remark, mark: Mark) -> tuple[Cell, ...]:
    return tuple(Cells(cell for cell, its_mark in remark.marks.items() if its_mark == mark))
