"""An assignment on one screen: who is playing, with that pupil's lessons and boards."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Self, TypeAlias, cast

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.handin import HandIn, checked_name
from spell_lode_widget.classroom.lessons import lesson_outlines, load_lesson
from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.pupil.targets import TargetGame
from spell_lode_widget.classroom.pupil.work_store import WorkStore
from spell_lode_widget.classroom.short_code import short_code
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import MOST_TRIES, Round, Work
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.compiler import compiled
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.session import preview_in, stars_json
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.lode.rules import State
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.play import PlaySession
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.subclassed import Handlers, Result, require
from spell_lode_widget.storage.store import Store
from spell_lode_widget.words.spelling import is_any_letter

Player: TypeAlias = Literal["nobody", "preview", "pupil"]

_NOT_SAVED = "Your work is not being saved: {}. Hand in before you go."
_FROM_ELSEWHERE = "You have played in another window, so this board has caught up."
_DAMAGED = "Your earlier work here is damaged, so you are starting again. Tell your teacher."
_WAYS_IN = ("join", "resume", "look")


class AssignmentSession(PlaySession):
    """It opens by asking who is playing. A `preview` does not ask, and is nobody's work.

    Hand in writes to `folder`. With none, or if that fails, the board offers a download.
    No round is a saved game, or sets a best score.
    """

    def __init__(
        self,
        spec: AssignmentSpec,
        store: Store | None,
        folder: Path | None = None,
        *,
        preview: bool = False,
    ) -> None:
        autosave = Autosave(store, _NOT_SAVED)
        self._spec, self._folder, self._only_preview = spec, folder, preview
        self._lessons = {lesson.name: lesson for lesson in lesson_outlines(spec)}
        self._saved = WorkStore(spec, autosave)
        self._player: Player = "preview" if preview else "nobody"
        self._work = Work()
        super().__init__(self._round(), autosave, hints=spec.hints, undo=spec.undo)

    @classmethod
    def restore(cls, snapshot: Json, store: Store | None) -> Self:
        return cls(spec_from(required(snapshot, "code", str)), store)

    def snapshot(self) -> Json:
        """All that a published page needs to rebuild this session. It holds nobody's work."""
        return {"code": code_of(self._spec), "name": self._spec.older.page or self._spec.id[:12]}

    def changes(self) -> Handlers:
        return super().changes() | {
            "join": self._join,
            "resume": self._resume,
            "look": lambda _: self._open("preview", Work()),
            "leave": self._leave,
            "rename": self._rename,
            "board": self._go_to,
            "again": self._try_again,
        }

    def queries(self) -> Handlers:
        return super().queries() | {
            "lesson": lambda command: compiled(self._lesson(command)),
            "preview-step": lambda command: preview_in(self._lesson(command), command),
            "stars": self._keep_stars,
            "hand-in": self._hand_in,
            "code": lambda _: {"code": short_code(self._handed())},
        }

    def hand_in(self, name: object) -> HandIn:
        """The hand-in of the pupil with this name, whether or not they are playing now."""
        name = checked_name(name)
        if self._player == "pupil" and self._work.is_called(name):
            return self._handed()
        work = self._saved.named(name)
        if work is None:
            begun = [each.name for each in self._saved.everyone() if each.begun]
            require(not (begun or self._player == "pupil"), f"Nobody here is called {name}.")
            work = Work(name=name)
        return HandIn.of(self._spec, self._saved.keep(replace(work, date=datetime.now(UTC))))

    def screen(self) -> Json:
        screen = super().screen() | {"assignment": self._checklist()}
        if self._player == "nobody":
            return screen | {"register": self._register()}
        return screen | {
            "owner": self._work.id,
            "pupil": self._work.name,
            "speech": self._speech(),
            "begun": bool(self._work.rounds),
            "lessons": list(map(_listed, self._lessons.values())),
            "stars": stars_json(map(self._work.stars, self._lessons.values())),
        }

    def public_screen(self) -> Json:
        return super().public_screen() | {"assignment": self._checklist()}

    def _dispatch(self, command: Command) -> Result:
        if command.kind in _WAYS_IN:
            require(self._player == "nobody", "Someone is playing already.")
        elif self._player == "nobody":
            require(command.kind == "sync", "Say who is playing first.")
        elif self._player == "pupil" and command.kind != "leave":
            self._take(self._saved.up_to_date(self._work))
        return super()._dispatch(command)

    # Who is playing

    def _register(self) -> Json:
        """The pupils who have begun at this computer, and the names on any damaged work."""
        pupils = [
            {
                "id": work.id,
                "name": work.name,
                "date": work.date.isoformat(),
                "found": len(work.found(self._spec)),
                "stars": sum(work.stars(each).progress.score for each in self._lessons.values()),
            }
            for work in self._saved.everyone()
            if work.begun
        ]
        return {"pupils": pupils, "damaged": [each.name for each in self._saved.damaged()]}

    def _join(self, command: Command) -> Json | None:
        """Start under a typed name. With `work`, give that name to work that has none.

        If a pupil of that name has begun, nobody starts: the board asks whether it is the same one.
        """
        name, nameless = checked_name(command.text), optional(command.fields, "work", str)
        known = self._saved.named(name)
        if known and known.begun and not nameless:
            return {"namesake": known.id}
        work = self._work_with_id(nameless) if nameless else known or Work()
        if nameless:
            require(not work.name, "That work has a name already.")
            self._require_free(name, work)
        self._open("pupil", self._saved.keep(replace(work, name=work.name or name)))
        for damaged in self._saved.damaged():
            if self._work.is_called(damaged.name):
                self._saved.set_aside(damaged.path)
                self.notify(_DAMAGED)
        return None

    def _resume(self, command: Command) -> None:
        work = self._work_with_id(command.text)
        require(work.name, "Type your name, to make this work yours.")
        self._open("pupil", work)

    def _leave(self, command: Command) -> None:
        require(not self._only_preview, "This board is only a preview.")
        self._open("nobody", Work())

    def _open(self, player: Player, work: Work) -> None:
        self._player, self._work = player, work
        self._start(self._round())

    def _rename(self, command: Command) -> None:
        """Correct the pupil's name. A file that they have handed in to the folder is replaced."""
        self._require_pupil()
        name, before = checked_name(command.text), HandIn(self._spec, self._work)
        if name == self._work.name:
            return
        self._require_free(name, self._work)
        self._keep(replace(self._work, name=name, renames=self._work.renames + 1))
        if self._folder:
            with suppress(OSError):  # the report too knows that the next file replaces this one
                self._handed().write_instead_of(before, self._folder)

    def _require_free(self, name: str, work: Work) -> None:
        others = (each for each in self._saved.everyone() if each.id != work.id and each.begun)
        taken = any(each.is_called(name) for each in others)
        require(not taken, f"Someone else here is called {name}. Add a letter of your last name.")

    def _require_pupil(self) -> None:
        require(self._player == "pupil", "A preview is nobody's work, so nothing is handed in.")

    def _work_with_id(self, work_id: str) -> Work:
        for work in self._saved.everyone():
            if work.id == work_id:
                return work
        raise ValueError("That work is no longer on this computer.")

    # Lessons

    def _lesson(self, command: Command) -> Lesson:
        return load_lesson(self._spec, required(command.fields, "name", str))

    def _keep_stars(self, command: Command) -> None:
        require(command.fields.get("owner") == self._work.id, "Those are another pupil's stars.")
        name = one_of("lesson", required(command.fields, "name", str), self._lessons)
        self._keep(self._work.with_stars(Stars.read(command.fields, self._lessons[name])))

    # Boards

    def _go_to(self, command: Command) -> None:
        board = required(command.fields, "board", int)
        numbers = range(1, len(self._spec.boards) + 1)
        self._show(replace(self._work, board=one_of("board", board, numbers)))

    def _try_again(self, command: Command) -> None:
        """Start this board again. The earlier try stays in the work."""
        work = self._work
        if len(work.rounds) >= MOST_TRIES - len(self._spec.boards):
            raise ValueError("That is as many tries as one hand-in can hold.")
        if self.match.state.moves:
            self._show(replace(work, rounds=(*work.rounds, Round(self._plan))))

    def _show(self, work: Work) -> None:
        self._work = work
        self._start(self._round())
        self._keep(work)

    @property
    def _plan(self) -> Plan:
        return self._spec.plans[self._work.board - 1]

    def _round(self) -> Match:
        """The latest try at the board that the pupil is on."""
        spec, board = self._spec, self._work.board
        game = TargetGame(spec, board)
        record = self._work.latest(self._plan).record(spec)
        mode = "practice" if spec.undo else "normal"  # only practice has an Undo button
        return Match(game, replace(record, mode=mode), record.states(), Players())

    def _checklist(self) -> Json:
        """The board's targets. A hidden word is named once it is found, or at a final reveal."""
        spec, work = self._spec, self._work
        found = work.found(spec)
        named = spec.show == "words" or spec.reveals(cast(State, self.match.state).status)
        targets = [
            {
                "word": spec.to_learn(word) if named or word in found else None,
                "definition": spec.prompt(word) if word in spec.definitions else None,
                "letters": sum(map(is_any_letter, word)),
                "found": word in found,
            }
            for word in (target.word for target in spec.boards[work.board - 1].targets)
        ]
        return {
            "title": spec.title,
            "player": self._player,
            "onlyPreview": self._only_preview,
            "board": work.board,
            "boards": len(spec.boards),
            "targets": targets,
            "found": len(found),
            "words": len(spec.words),
        }

    def _speech(self) -> Json | None:
        """What the board reads aloud for each target. It is no part of the public screen."""
        spec = self._spec
        targets = spec.boards[self._work.board - 1].targets
        texts = [spec.written(target.word).split(" / ")[0] for target in targets]
        return {"language": spec.language, "texts": texts} if spec.show == "spoken" else None

    # Keeping and handing in

    def _save(self) -> None:
        latest = self._work.latest(self._plan)
        if (played := latest.updated(self.match.record, self._spec)) != latest:
            self._keep(self._work.with_round(played))

    def _keep(self, work: Work) -> None:
        work = replace(work, date=datetime.now(UTC))
        self._take(self._saved.keep(work) if self._player == "pupil" else work)

    def _take(self, work: Work) -> None:
        """Hold this work. If another window has moved on its board, the board here follows."""
        self._work, latest = work, work.latest(self._spec.plans[work.board - 1])
        if latest.updated(self.match.record, self._spec) != latest:
            self._start(self._round())
            self.notify(_FROM_ELSEWHERE)
            self._revision += 1

    def _handed(self) -> HandIn:
        """The work as it stands. Play can go on afterwards."""
        self._require_pupil()
        self._keep(self._work)
        return HandIn.of(self._spec, self._work)

    def _hand_in(self, command: Command) -> Json:
        handed = self._handed()
        download = {"file": handed.file_name, "text": handed.content.decode("utf-8")}
        if self._folder is None:
            return download
        try:
            handed.write(self._folder)
        except OSError as error:
            return download | {"trouble": f"Cannot write to {self._folder}: {error.strerror}."}
        return download | {"folder": str(self._folder)}


def _listed(lesson: Outline) -> Json:
    """A lesson of another game says so, since both courses have one called Scoring."""
    game = "" if lesson.game == "lode" else f" ({game_named(lesson.game).title})"
    return {"name": lesson.name, "title": lesson.title + game}
