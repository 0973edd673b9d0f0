"""The features of any board that has lessons. The board runs each from its compiled table."""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol, TypedDict

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.gamekit.game import AnyGame, Frame
from spell_lode_widget.lessons.best_moves import judged
from spell_lode_widget.lessons.compiler import LessonTable, compiled
from spell_lode_widget.lessons.model import Lesson, Step
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars, StarsJson
from spell_lode_widget.session.feature import Feature, query, require, update


class StarKeeper(Protocol):
    """Holds one person's stars."""

    @property
    def owner(self) -> str | None:
        """Whose they are, or None if they are not saved."""

    def stars(self, lesson: Outline, /) -> Stars: ...

    def add(self, stars: Stars, /) -> None:
        """Merge in what a board has done."""


class StarsScreen(TypedDict, total=False):
    """`stars` are by each lesson's name. Only a private screen has these."""

    owner: str | None
    stars: dict[str, StarsJson]


class StarKeeping(Feature):
    """Shows a keeper's stars in some lessons, and gives it those that the board reports."""

    def __init__(self, outlines: Callable[[], Iterable[Outline]], keeper: StarKeeper) -> None:
        self._outlines = outlines
        self._keeper = keeper

    def screen(self, *, private: bool) -> StarsScreen:
        if not private:
            return {}
        stars = {each.name: self._keeper.stars(each).for_board() for each in self._outlines()}
        return {"owner": self._keeper.owner, "stars": stars}

    @update
    def stars(self, owner: str | None, name: str, stars: StarsJson) -> None:
        require(owner == self._keeper.owner, "Those are another pupil's stars.")
        outlines = {outline.name: outline for outline in self._outlines()}
        self._keeper.add(Stars.from_board(stars, outlines[one_of("lesson", name, outlines)]))


class JudgedRight(TypedDict):
    after: Frame


class JudgedWrong(TypedDict):
    reason: str
    slip: bool


class Tutor(Feature):
    """Gives a board a lesson's table, and what no table can hold."""

    def __init__(self, lesson_named: Callable[[str], Lesson]) -> None:
        self._lesson_named = lesson_named

    @query
    def lesson(self, name: str) -> LessonTable:
        return compiled(self._lesson_named(name))

    @query
    def preview_step(self, name: str, step: int, text: str) -> Mapping[str, object]:
        """What a draft would do."""
        game, found = self._step(name, step)
        return game.preview(found.view, text)

    @query
    def judge_step(self, name: str, step: int, text: str) -> JudgedRight | JudgedWrong:
        """Whether a draft is nearly as good as the best move."""
        game, found = self._step(name, step)
        verdict = judged(game, found, text)
        if isinstance(verdict, Mistake):
            return {"reason": verdict.reason.text, "slip": verdict.slip}
        return {"after": found.frame(game, verdict.after)}

    def _step(self, name: str, step: int) -> tuple[AnyGame, Step]:
        lesson = self._lesson_named(name)
        return lesson.game, lesson.steps[one_of("step", step, range(len(lesson.steps)))]
