"""A report as text for a terminal and as HTML for a cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import Any, TypeAlias

from spell_lode_widget.classroom.report.rows import Pupil
from spell_lode_widget.display.table import Table

_LEGEND = "Found: {yes}. Not found: {no}. Misspelt on the way: {slip}."
_UPRIGHT = "writing-mode:vertical-rl;transform:rotate(180deg);display:inline-block"


@dataclass(frozen=True)
class Line:
    """A pupil's row as it is displayed."""

    pupil: str
    words: int | None
    score: int | None
    accuracy: str
    hints: int | None
    undos: int | None
    retries: int | None
    lessons: int | None
    lesson_score: int | None
    flag: str


@dataclass(frozen=True)
class Absent:
    pupil: str


@dataclass(frozen=True)
class Flag:
    file: str
    note: str


def line_of(row: Pupil) -> Line:
    accuracy = "" if row.accuracy is None else f"{row.accuracy:.0%}"
    flag = "not counted" if not row.counted else "check" if row.note else ""
    help_used = row.hints, row.undos, row.retries
    return Line(
        row.pupil or "",
        row.words,
        row.score,
        accuracy,
        *help_used,
        row.lessons,
        row.lesson_score,
        flag,
    )


class Grid(list[dict[str, str]]):
    """A dict for each pupil: the name under "pupil", and then each word's cell."""

    def __repr__(self) -> str:
        """The words run down the columns, so that twenty fit a terminal."""
        if not self:
            return "(no rows)"
        words = [*self[0]][1:]
        depth, width = max(map(len, words)), max(len(row["pupil"]) for row in self)
        lines = [
            " " * width + "".join(f"  {word.rjust(depth)[n]}" for word in words)
            for n in range(depth)
        ]
        lines += [
            row["pupil"].ljust(width) + " " + "".join(f" {_sign(row[word]):2}" for word in words)
            for row in self
        ]
        return "\n".join([*map(str.rstrip, lines), _LEGEND.format(yes="x", no="-", slip="*")])

    def _repr_html_(self) -> str:
        words = [*self[0]][1:] if self else []
        head = "".join(
            f'<th style="vertical-align:bottom;text-align:center;padding:4px 2px">'
            f'<span style="{_UPRIGHT}">{escape(word)}</span></th>'
            for word in words
        )
        body = "".join(
            f'<tr><th style="text-align:left">{escape(row["pupil"])}</th>'
            f"{''.join(_html_cell(row[word]) for word in words)}</tr>"
            for row in self
        )
        legend = _LEGEND.format(yes="✓", no="·", slip="in italics")
        table = f"<table><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>"
        return f'<div style="overflow-x:auto">{table}</div><p>{legend}</p>'


Sections: TypeAlias = Mapping[str, Table[Any] | Grid]


def as_text(heading: str, sections: Sections) -> str:
    parts = (f"{title}\n{table!r}" for title, table in sections.items() if table)
    return "\n\n".join([heading, *parts])


def as_html(heading: str, sections: Sections) -> str:
    parts = (f"<h4>{title}</h4>{table._repr_html_()}" for title, table in sections.items() if table)
    page = f"<h3>{escape(heading)}</h3>{''.join(parts)}"
    # A notebook would otherwise typeset whatever lies between two dollar signs in pupils' names.
    classes = "tex2jax_ignore mathjax_ignore"
    style = "<style>.sl-report table{margin-left:0;table-layout:auto}</style>"
    return f'<div class="sl-report {classes}">{style}{page}</div>'


def _sign(cell: str) -> str:
    return ("x" if cell.startswith("yes") else "-") + "*" * ("(" in cell)


def _html_cell(cell: str) -> str:
    answer, _, tries = cell.removesuffix(")").partition(" (")
    tint = "#f0a80044" if tries else "#19c96433" if answer == "yes" else "none"
    slips = f"<br><small><i>{escape(tries)}</i></small>" if tries else ""
    sign = "✓" if answer == "yes" else "·"
    return f'<td style="text-align:center;padding:2px 6px;background:{tint}">{sign}{slips}</td>'
