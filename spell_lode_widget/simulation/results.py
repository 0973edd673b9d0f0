"""What a simulation returns: its rows, and what they add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from html import escape
from typing import overload

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.chart import Chart, Estimate, Panel
from spell_lode_widget.display.table import Table, WholeTable
from spell_lode_widget.simulation import intervals
from spell_lode_widget.simulation.rows import Forfeit, Row, seen_by


@dataclass(frozen=True)
class Standing:
    """How one policy did. `_low` and `_high` are the ends of a 95% interval."""

    policy: str
    games: int
    wins: int
    draws: int
    forfeits: int
    win_rate: float
    win_low: float
    win_high: float
    mean_score: float
    score_low: float
    score_high: float


@dataclass(frozen=True, repr=False)
class Results(Sequence[Row]):
    """A row for each game. `stopped` says why the run ended early, if it did."""

    rows: tuple[Row, ...]
    policies: tuple[str, ...]
    stopped: str | None = None

    @property
    def summary(self) -> Table[Standing]:
        """A line for each policy, the most successful first."""
        standings = [_standing(name, rows) for name in self.policies if (rows := self.of(name))]
        return WholeTable(sorted(standings, key=lambda line: (-line.win_rate, -line.mean_score)))

    @property
    def chart(self) -> Chart:
        """The summary as a picture."""
        lines = self.summary
        wins = [Estimate(100 * s.win_rate, 100 * s.win_low, 100 * s.win_high) for s in lines]
        scores = [Estimate(s.mean_score, s.score_low, s.score_high) for s in lines]
        panels = [Panel("Games won", wins, unit="%", most=100), Panel("Mean score", scores)]
        return Chart([line.policy for line in lines], panels)

    @property
    def forfeits(self) -> tuple[Forfeit, ...]:
        return tuple(row.forfeit for row in self.rows if row.forfeit)

    def of(self, policy: str) -> tuple[Row, ...]:
        """One policy's games, each from its own side."""
        one_of("policy", policy, self.policies)
        return tuple(seen for row in self.rows if (seen := seen_by(policy, row)))

    def worst(self, policy: str | None = None) -> Row:
        """The worst game of a policy, or of the first: a forfeit, or else the heaviest defeat."""
        name = self.policies[0] if policy is None else policy
        if not (rows := self.of(name)):
            raise ValueError(f"The run stopped before {name!r} had finished a game.")
        return min(rows, key=_merit)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Row, ...]: ...
    def __getitem__(self, index: int | slice) -> Row | tuple[Row, ...]:
        return self.rows[index]

    def __repr__(self) -> str:
        return f"{self.summary!r}\n{self._caption()}"

    def _repr_html_(self) -> str:
        return (
            f"{self.chart._repr_svg_()}{self.summary._repr_html_()}<p>{escape(self._caption())}</p>"
        )

    def _caption(self) -> str:
        sentences = [f"{counted(len(self), 'game')}, with 95% intervals.", self.stopped]
        if forfeits := self.forfeits:
            first = forfeits[0]
            sentences += [f"{len(forfeits):,} forfeited, first by {first.policy}: {first.reason}"]
        return " ".join(filter(None, sentences))


def _standing(policy: str, rows: Sequence[Row]) -> Standing:
    outcomes = [row.outcome for row in rows]
    return Standing(
        policy,
        len(rows),
        outcomes.count("won"),
        outcomes.count("drawn"),
        sum(map(_forfeited, rows)),
        *astuple(intervals.rate(outcomes.count("won"), len(rows))),
        *astuple(intervals.mean([row.score for row in rows])),
    )


def _forfeited(row: Row) -> bool:
    return row.forfeit is not None and row.forfeit.policy == row.policy


def _merit(row: Row) -> tuple[bool, int, int]:
    margin = row.score - (row.opponent_score or 0)
    return not _forfeited(row), ("lost", "drawn", "won").index(row.outcome), margin
