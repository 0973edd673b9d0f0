"""Learning from your own mistakes, on a game's own board."""

from functools import lru_cache
from typing import TypedDict

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.lessons.compiler import LessonTable, compiled
from spell_lode_widget.lessons.features import StarKeeping, Tutor
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.own_mistakes import PoorMove, poor_moves, puzzle_lessons
from spell_lode_widget.lessons.progress import LessonProgress
from spell_lode_widget.lessons.summaries import Summaries, Trend
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, update
from spell_lode_widget.session.table import Table


class PracticeScreen(TypedDict, total=False):
    poorMoves: int  # in the replay that is open, once it has been reviewed


class Practice(Feature):
    """Turns the poor moves of a replay, or of the saved games, into puzzles."""

    def __init__(self, table: Table, autosave: Autosave) -> None:
        self._table, self._autosave = table, autosave
        self._summaries = Summaries(table.match.game.name, autosave)
        self._lessons: dict[str, Lesson] = {}
        self._poor_moves_of = lru_cache(1)(_poor_moves_of)  # every screen asks

    def lesson_named(self, name: str) -> Lesson:
        return self._lessons[one_of("lesson", name, self._lessons)]

    def outlines(self) -> list[Outline]:
        return [lesson.outline for lesson in self._lessons.values()]

    @update
    def summarise(self) -> Trend:
        """Review a little more of the saved games, and say what they come to so far."""
        return self._summaries.review_some()

    @update
    def practise(self, saved: bool) -> LessonTable:
        """Puzzles from the `saved` games that have been reviewed, or else from the replay."""
        (data,) = puzzle_lessons(self._summaries.poor_moves() if saved else self._in_the_replay())
        lesson = load(data, "Your mistakes")
        self._lessons = {lesson.name: lesson}
        return compiled(lesson)

    @update
    def stop_practising(self) -> None:
        self._lessons = {}

    def screen(self, *, private: bool) -> PracticeScreen:
        count = len(self._in_the_replay())
        return {"poorMoves": count} if count else {}

    def save(self) -> None:
        """Keep the summary of a saved game whose whole review has just been made."""
        replay, store = self._table.replay, self._autosave.store
        if not (store and replay and replay.finished and replay.judged):
            return
        id = replay.record.id
        wanted = not self._summaries.has(id) and store.has(id)
        if wanted and len(rows := replay.review) == len(replay.record.moves):
            self._summaries.keep(id, rows)

    def _in_the_replay(self) -> list[tuple[Record, PoorMove]]:
        replay = self._table.replay
        return self._poor_moves_of(replay) if replay and replay.judged else []


def _poor_moves_of(replay: ReplayModel) -> list[tuple[Record, PoorMove]]:
    return poor_moves(replay.review)


def practice_features(table: Table, autosave: Autosave) -> list[Feature]:
    practice = Practice(table, autosave)
    keeping = StarKeeping(practice.outlines, LessonProgress(autosave))
    return [practice, Tutor(practice.lesson_named), keeping]
