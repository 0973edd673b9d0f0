"""A pupil at an assignment: the board in play, and the work that is saved after every change."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Self

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.handin import HandIn, checked_name
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.targets import TargetGame
from spell_lode_widget.classroom.work import MOST_ROUNDS, Round, Work, WorkStore
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.play import PlaySession
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Handlers
from spell_lode_widget.storage.store import Store

_NOT_SAVED = "Your work is not being saved: {}. Hand in before you go."


class AssignmentSession(PlaySession):
    """It carries on the latest work in the store. No round is a saved game, or sets a best score.

    Hand in writes to `folder`. With none, or if that fails, the board offers a download.
    """

    def __init__(
        self, spec: AssignmentSpec, store: Store | None, folder: Path | None = None
    ) -> None:
        self._spec, self._folder = spec, folder
        self._work_store = WorkStore(store, spec)
        self._work = next(filter(self._is_sound, self._work_store.everything()), Work())
        autosave = Autosave(store, _NOT_SAVED)
        super().__init__(self._round(), autosave, hints=spec.hints, undo=spec.undo)
        # A published page shows an untouched board until Python loads. A click on that is stale.
        self._revision += bool(self._work.rounds or self._work.board > 1)

    @classmethod
    def restore(cls, snapshot: Json, store: Store | None) -> Self:
        return cls(spec_from(required(snapshot, "code", str)), store)

    def snapshot(self) -> Json:
        """All that a published page needs to rebuild this session. It holds nobody's work."""
        return {"code": code_of(self._spec)}

    def changes(self) -> Handlers:
        return super().changes() | {
            "board": self._go_to,
            "again": self._try_again,
            "pupil": self._change_pupil,
            "hand-in": self._hand_in,
        }

    def queries(self) -> Handlers:
        return super().queries() | {"pupils": self._pupils}

    def hand_in(self, name: object) -> HandIn:
        """The work as it stands, under a name. Play can go on afterwards."""
        self._keep(replace(self._work, name=checked_name(name), lessons=self._progress()))
        return HandIn(self._spec, self._work)

    def screen(self) -> Json:
        return super().screen() | {"assignment": self._checklist() | {"name": self._work.name}}

    def public_screen(self) -> Json:
        return super().public_screen() | {"assignment": self._checklist()}

    def _save(self) -> None:
        played = Round.of(self._work.board, self.match.record)
        if played != self._work.latest(self._work.board):
            self._keep(self._work.with_round(played))

    def _go_to(self, command: Command) -> None:
        board, numbers = (
            required(command.fields, "board", int),
            range(1, len(self._spec.boards) + 1),
        )
        self._show(replace(self._work, board=one_of("board", board, numbers)))

    def _try_again(self, command: Command) -> None:
        """Start this board again. The earlier try stays in the work."""
        work = self._work
        if len(work.rounds) >= MOST_ROUNDS - len(self._spec.boards):
            raise ValueError("That is as many tries as one hand-in can hold.")
        if self.match.state.moves:
            self._show(replace(work, rounds=(*work.rounds, Round(work.board))))

    def _change_pupil(self, command: Command) -> None:
        """Put this work away, with its lesson progress, and take out another's or start afresh."""
        known, work_id = {w.id: w for w in self._others()}, optional(command.fields, "text", str)
        if work_id is not None and work_id not in known:
            raise ValueError("That work is no longer on this computer.")
        self._keep(replace(self._work, lessons=self._progress()))
        if self._autosave.warning:
            raise ValueError("This work cannot be put away, so hand it in and restart instead.")
        work = Work() if work_id is None else known[work_id]
        if store := self._autosave.store:
            for name in {*self._work.lessons, *work.lessons}:
                store.keep_progress(name, work.lessons.get(name, {}))
        self._show(work)

    def _hand_in(self, command: Command) -> Json:
        handed = self.hand_in(command.text)
        download = {"file": handed.file_name, "text": handed.content.decode("utf-8")}
        if self._folder is None:
            return download
        try:
            handed.write(self._folder)
        except OSError as error:
            return download | {"trouble": f"Cannot write to {self._folder}: {error.strerror}."}
        return download | {"folder": str(self._folder)}

    def _pupils(self, command: Command) -> Json:
        others = [
            {"id": w.id, "name": w.name, "date": w.date.isoformat(), "found": len(self._found(w))}
            for w in self._others()
        ]
        return {"others": others}

    def _found(self, work: Work) -> set[str]:
        """The targets that any try at their boards has spelled."""
        return {word for played in work.rounds for word in _targets_in(self._spec, played)}

    def _others(self) -> list[Work]:
        """What other pupils have begun at this computer."""
        kept = self._work_store.everything()
        return [w for w in kept if w.id != self._work.id and w.rounds and self._is_sound(w)]

    def _progress(self) -> dict[str, Json]:
        """Progress in the assignment's lessons. A course's name stands for each of its lessons."""
        store, wanted = self._autosave.store, set(self._spec.lessons)
        return {
            name: progress
            for name, progress in (store.progress() if store else {}).items()
            if progress and wanted & {name, name.partition("/")[0]}
        }

    def _keep(self, work: Work) -> None:
        self._work = replace(work, date=datetime.now(UTC))
        self._autosave.write(lambda _: self._work_store.keep(self._work))

    def _show(self, work: Work) -> None:
        self._keep(work)
        self._start(self._round())

    def _round(self) -> Match:
        """The latest try at the board that the pupil is on."""
        spec, board = self._spec, self._work.board
        game = TargetGame(spec.boards[board - 1].targets, reveals=spec.reveal)
        record = self._work.latest(board).record(spec)
        mode = "practice" if spec.undo else "normal"  # only practice has an Undo button
        return Match(game, replace(record, mode=mode), record.states(), Players())

    def _is_sound(self, work: Work) -> bool:
        with suppress(RecordError):
            return all(played.record(self._spec).replay() for played in work.rounds)
        return False

    def _checklist(self) -> Json:
        """The board's targets. A defined word is named once it is found, or at a final reveal."""
        spec, work = self._spec, self._work
        found = self._found(work)
        defined = spec.show == "definitions"
        named = not defined or (spec.reveal and self.match.state.over)
        targets = [
            {
                "word": word if named or word in found else None,
                "definition": spec.prompt(word) if defined else None,
                "letters": len(word),
                "found": word in found,
            }
            for word in (target.word for target in spec.boards[work.board - 1].targets)
        ]
        return {
            "title": spec.title,
            "board": work.board,
            "boards": len(spec.boards),
            "targets": targets,
            "found": len(found),
            "words": len(spec.words),
        }


@lru_cache(maxsize=2 * MOST_ROUNDS)  # every screen asks about every round
def _targets_in(spec: AssignmentSpec, played: Round) -> frozenset[str]:
    targets = spec.boards[played.board - 1].targets
    spelled = played.record(spec).replay().view().words
    return frozenset(found.word for found in spelled) & {target.word for target in targets}
