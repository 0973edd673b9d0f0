"""A lesson once it has been loaded: every position played, and every answer judged.

A *draft* is what a board sends for an answer: a move or a gesture, a cell's name, or the number
of a choice. A *pattern* is a regular expression over whole drafts, which Python and JavaScript
read alike. A lesson's author never writes one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.gamekit.game import AnyGame, Frame, State, View
from spell_lode_widget.lessons.outline import Outline

NAMES = ("You", "Rival")
BEST = "best"  # as a move, any that is nearly as good as the best

TaskKind: TypeAlias = Literal["move", "pick", "question", "talk"]


@dataclass(frozen=True)
class Answer:
    """A right answer: the drafts that give it, its name for "Show me", and where it leads."""

    drafts: tuple[str, ...]
    name: str
    after: State


@dataclass(frozen=True)
class Task:
    """What to do: give `needed` of the `right` answers. The last mistake matches any draft."""

    kind: TaskKind
    right: tuple[Answer, ...]
    wrong: tuple[Mistake, ...]
    needed: int = 1
    choices: tuple[str, ...] = ()
    verb: str = ""

    def verdict(self, draft: str) -> Answer | Mistake:
        """What a board makes of a draft. `js/lesson/table.ts` does the same."""
        for answer in self.right:
            if draft in answer.drafts:
                return answer
        return next(each for each in self.wrong if re.fullmatch(each.pattern, draft, re.DOTALL))


@dataclass(frozen=True)
class Step:
    """A position, what is said and drawn there, and a task for the pupil in `seat`.

    Once the task is done, `why` is said and `ending` is drawn.
    """

    state: State
    seat: int
    say: str
    drawing: Drawing
    task: Task
    hint: Remark
    why: Remark
    ending: Drawing

    @property
    def view(self) -> View:
        return self.state.view(self.seat)

    @property
    def names(self) -> tuple[str, ...]:
        """What the board calls each seat."""
        return NAMES[::-1] if self.seat else NAMES

    def frame(self, game: AnyGame, state: State) -> Frame:
        """This step's state, or one that follows it, as the pupil sees it."""
        return game.frame(state.view(self.seat), self.names)


@dataclass(frozen=True)
class Lesson:
    outline: Outline
    game: AnyGame
    steps: tuple[Step, ...]

    @property
    def name(self) -> str:
        return self.outline.name

    @property
    def title(self) -> str:
        return self.outline.title


def mistakes(reasons: Iterable[tuple[str, Remark]]) -> list[Mistake]:
    """One mistake for each different reason, matching all the drafts that have it.

    >>> [m.pattern for m in mistakes([("a1", Remark("No.")), ("b1", Remark("No."))])]
    ['a1|b1']
    """
    groups: dict[str, tuple[Remark, set[str]]] = {}
    for draft, reason in reasons:
        groups.setdefault(reason.text, (reason, set()))[1].add(draft)
    return [
        Mistake("|".join(re.sub(r"[^\w =]", r"\\\g<0>", draft) for draft in sorted(drafts)), reason)
        for reason, drafts in groups.values()
    ]
