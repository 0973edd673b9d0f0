"""A pupil at an assignment: the board in play, and the work that is kept after every change."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache

from spell_lode_widget.classroom.handin import HandIn, checked_name
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.targets import TargetGame
from spell_lode_widget.classroom.work import MOST_ROUNDS, Round, Work, WorkStore
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json
from spell_lode_widget.session.game import Allowed, Referee
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.storage.store import Store


class Sitting:
    """It carries on the latest work in the store. `warning` says why the last write failed.

    The referee has no store, so nothing here is a saved game or sets a best score.
    """

    def __init__(self, spec: AssignmentSpec, store: Store | None) -> None:
        self.spec = spec
        self.warning: str | None = None
        self._store = store
        self._work_store = WorkStore(store, spec)
        self.work = next(filter(self._is_sound, self._work_store.everything()), Work())
        allowed = Allowed(hints=spec.hints, undo=spec.undo, deal=False, review=False)
        self.referee = Referee(self._match(), allowed=allowed)
        # A published page shows an untouched board until Python loads. A click on that is stale.
        self.referee.revision += bool(self.work.rounds or self.work.board > 1)

    def found(self, work: Work) -> set[str]:
        """The targets that any try at their boards has spelled."""
        return {word for played in work.rounds for word in _targets_in(self.spec, played)}

    def others(self) -> list[Work]:
        """What other pupils have begun at this computer."""
        kept = self._work_store.everything()
        return [w for w in kept if w.id != self.work.id and w.rounds and self._is_sound(w)]

    def keep(self) -> None:
        """Bring the work up to date with the board."""
        played = Round.of(self.work.board, self.referee.match.record)
        if played != self.work.latest(self.work.board):
            self._change(self.work.with_round(played))

    def go_to(self, board: int) -> None:
        numbers = range(1, len(self.spec.boards) + 1)
        self._show(replace(self.work, board=one_of("board", board, numbers)))

    def try_again(self) -> None:
        """Start this board again. The earlier try stays in the work."""
        if len(self.work.rounds) >= MOST_ROUNDS - len(self.spec.boards):
            raise ValueError("That is as many tries as one hand-in can hold.")
        if self.referee.match.state.moves:
            self._show(replace(self.work, rounds=(*self.work.rounds, Round(self.work.board))))

    def change_pupil(self, work_id: str | None) -> None:
        """Put this work away, with its lesson progress, and take out another's or start afresh."""
        known = {work.id: work for work in self.others()}
        if work_id is not None and work_id not in known:
            raise ValueError("That work is no longer on this computer.")
        self._change(replace(self.work, lessons=self._progress()))
        if self.warning:
            raise ValueError("This work cannot be put away, so hand it in and restart instead.")
        work = Work() if work_id is None else known[work_id]
        if self._store:
            for name in {*self.work.lessons, *work.lessons}:
                self._store.keep_progress(name, work.lessons.get(name, {}))
        self._show(work)

    def hand_in(self, name: object) -> HandIn:
        """The work as it stands, under a name. Play can go on afterwards."""
        name = checked_name(name)
        with self.referee.changing(keep=False):
            self._change(replace(self.work, name=name, lessons=self._progress()))
        return HandIn(self.spec, self.work)

    def _progress(self) -> dict[str, Json]:
        """Progress in the assignment's lessons. A course's name stands for each of its lessons."""
        kept, wanted = self._store.progress() if self._store else {}, set(self.spec.lessons)
        return {
            name: progress
            for name, progress in kept.items()
            if progress and wanted & {name, name.partition("/")[0]}
        }

    def _change(self, work: Work) -> None:
        self.work = replace(work, date=datetime.now(UTC))
        try:
            self._work_store.keep(self.work)
            self.warning = None
        except OSError as error:
            self.warning = f"Your work is not being saved: {error.strerror}. Hand in before you go."

    def _show(self, work: Work) -> None:
        self._change(work)
        match = self._match()
        self.referee.game = match.game
        self.referee.host(match)

    def _match(self) -> Match:
        spec, board = self.spec, self.work.board
        game = TargetGame(spec.boards[board - 1].targets, reveals=spec.reveal)
        record = self.work.latest(board).record(spec)
        mode = "practice" if spec.undo else "normal"  # only practice has an Undo button
        return Match(game, replace(record, mode=mode), record.states(), Players())

    def _is_sound(self, work: Work) -> bool:
        with suppress(RecordError):
            return all(played.record(self.spec).replay() for played in work.rounds)
        return False


@lru_cache(maxsize=2 * MOST_ROUNDS)  # every scene asks about every round
def _targets_in(spec: AssignmentSpec, played: Round) -> frozenset[str]:
    targets = spec.boards[played.board - 1].targets
    spelled = played.record(spec).replay().view().words
    return frozenset(found.word for found in spelled) & {target.word for target in targets}
