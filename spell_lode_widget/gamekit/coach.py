"""What a lesson needs of a game beyond its rules: the moves to expect, and why each falls short."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.words.lexicon import Lexicon


@dataclass(frozen=True)
class Mistake:
    """Wrong drafts that share a reason. A `slip` is only the wrong control, and costs nothing."""

    pattern: str
    reason: Remark
    slip: bool = False


@dataclass(frozen=True)
class Measure:
    """Something to count about a move, from the views before and after. It `does` so many."""

    does: str
    noun: str
    of: Callable[[Any, Any], int]


@dataclass(frozen=True)
class Target:
    """The cells that a step asks for, and why another is not one. `count` of them may be enough."""

    cells: Cells
    why_not: Callable[[Cell], Remark]
    count: int | None = None


class Coach(ABC):
    """Judges a pupil's answers in one game."""

    options: ClassVar[Mapping[str, tuple[type, ...]]] = {}
    """What a lesson's board may give to `new_game`."""
    position_options: ClassVar[Mapping[str, tuple[type, ...]]] = {}
    """What it may give to the game's `position`."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """Each kind of move, and how to make it on the board."""
    measures: ClassVar[tuple[Measure, ...]] = ()
    goals: ClassVar[tuple[str, ...]] = ()
    """Goals that are no measure, which `shortfalls` knows."""
    targets: ClassVar[tuple[str, ...]] = ()
    has_odds: ClassVar[bool] = False

    def dealing(self, options: Json) -> Json:
        """The arguments of `new_game`, with nothing left to chance."""
        return {"seed": 0} | options

    def position(self, options: Json, lexicon: Lexicon) -> Any:
        """The view of a hand-written position."""
        raise ValueError('This game has no "position".')

    def odds(self, view: Any) -> Drawing:
        """The solver's chances as a heat map, if the game `has_odds`."""
        raise ValueError('This game has no "odds" to draw.')

    def chance(self, view: Any, subject: str) -> float:
        """The solver's answer to a step that asks for a chance."""
        raise ValueError('This game has no "chance" to ask for.')

    @abstractmethod
    def moves(self, view: Any, verb: str) -> Iterable[str]:
        """The moves of a kind that deserve a verdict of their own, legal or not."""

    def erasures(self, view: Any) -> list[str]:
        """The moves that take a player's own notes off the board."""
        return []

    def nickname(self, view: Any, move: str) -> str:
        """A shorter name that a lesson may use for this move and those like it."""
        return move

    def drafts(self, view: Any, move: str) -> tuple[str, ...]:
        """What the board may send for a move."""
        return (move,)

    def objection(self, view: Any, move: str) -> Remark | None:
        """What is wrong with a legal move, whatever the step."""
        return None

    def refusals(self, view: Any, verb: str) -> Iterable[Mistake]:
        """Reasons for the drafts of a kind that are too many for `moves` to list."""
        return ()

    def gestures(self, verb: str) -> str:
        """A pattern for every draft of a kind."""
        return f"{verb}( .*)?"

    @abstractmethod
    def target(self, name: str, before: Any, after: Any) -> Target:
        """One of `targets`, given the views around the step's `then` moves."""

    def shortfalls(self, goal: str, view: Any, outcomes: Mapping[str, Any]) -> dict[str, Remark]:
        """Why each of these moves misses a goal such as "60 points" or "most pops", if it does."""
        amount, measure = self._read_goal(goal)
        counts = {move: measure.of(view, after) for move, after in outcomes.items()}
        least = max([1, *counts.values()]) if amount == "most" else int(amount)
        more = "You can do better." if amount == "most" else f"You need {least}."
        return {
            move: Remark(f"That {measure.does} {counted(count, measure.noun)}. {more}")
            for move, count in counts.items()
            if count < least
        }

    def _read_goal(self, goal: str) -> tuple[str, Measure]:
        for measure in self.measures:
            if found := re.fullmatch(rf"(most|[0-9]{{1,4}}) {measure.noun}s?", goal):
                return found[1], measure
        nouns = listed((f"{measure.noun}s" for measure in self.measures), "or")
        named = "".join(f'"{name}", ' for name in self.goals)
        raise ValueError(
            f'"goal" must be {named}a number or "most" with {nouns}, not {quoted(goal)}.'
        )
