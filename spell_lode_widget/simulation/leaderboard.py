"""The outcome of a race, to print, to project and to open in a spreadsheet."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields
from html import escape

from spell_lode_widget.display.csv import as_csv
from spell_lode_widget.display.table import WholeTable
from spell_lode_widget.simulation.race import Entry
from spell_lode_widget.simulation.results import Results, Standing

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{title}</title>
<style>
  body {{ font: 16px system-ui; margin: 2em }}
  table {{ border-collapse: collapse; margin-top: 1em }}
  td, th {{ padding: .3em .8em; border-bottom: 1px solid #ddd }}
</style>
<h1>{title}</h1>
{chart}
{table}
"""


@dataclass(frozen=True)
class Place:
    """A line of the leaderboard. A bot that could not play has no rank."""

    rank: int | None
    bot: str
    games: int = 0
    wins: int = 0
    mean_score: float | None = None
    forfeits: int = 0
    problem: str = ""


class Leaderboard:
    """Ranked by games won, and then by mean score. Equal results share a rank."""

    def __init__(self, title: str, entries: Iterable[Entry]) -> None:
        self._title = title
        self._entries = {entry.name: entry for entry in entries}
        rows = (row for entry in self._entries.values() for row in entry.rows)
        self._results = Results(tuple(rows), tuple(self._entries))
        self._standings = self._results.summary
        self.places = WholeTable(
            [self._place(standing) for standing in self._standings]
            + [Place(None, e.name, problem=e.problem) for e in self._entries.values() if not e.rows]
        )

    def as_html(self) -> str:
        chart, table = self._results.chart._repr_svg_(), self.places._repr_html_()
        return _PAGE.format(title=escape(self._title), chart=chart, table=table)

    def as_csv(self) -> bytes:
        """The leaderboard, with each bot's wins against each level."""
        levels = list(dict.fromkeys(row.opponent for row in self._results if row.opponent))
        head = [field.name for field in fields(Place)] + [f"wins_against_{x}" for x in levels]
        return as_csv([head, *([*astuple(p), *self._wins(p.bot, levels)] for p in self.places)])

    def _wins(self, name: str, levels: list[str]) -> list[int]:
        beaten = [row.opponent for row in self._entries[name].rows if row.outcome == "won"]
        return [beaten.count(level) for level in levels]

    def _place(self, it: Standing) -> Place:
        ahead = sum((o.wins, o.mean_score) > (it.wins, it.mean_score) for o in self._standings)
        problem, score = self._entries[it.policy].problem, round(it.mean_score, 1)
        return Place(ahead + 1, it.policy, it.games, it.wins, score, it.forfeits, problem)
