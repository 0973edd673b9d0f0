"""The desk of a pupil's board: a round's own commands, and those that move between rounds."""

from __future__ import annotations

from pathlib import Path

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.sitting import Sitting
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.session.messages import Command, reply_to
from spell_lode_widget.session.session import GameDesk
from spell_lode_widget.storage.store import Store

# No other command reaches the referee, so none can deal, open a save or replay the round.
_OF_THE_ROUND = ("sync", "preview", "move", "undo", "hint", "overlay")


class AssignmentDesk:
    """Hand in writes to `folder`. With none, or if that fails, the board offers a download."""

    def __init__(
        self, spec: AssignmentSpec, store: Store | None, folder: Path | None = None
    ) -> None:
        self.sitting = Sitting(spec, store)
        self.folder = folder
        self._round = GameDesk(self.sitting.referee)

    def recipe(self) -> Json:
        """All that a published page needs to make this desk again. It holds nobody's work."""
        return {"code": code_of(self.sitting.spec)}

    @classmethod
    def from_recipe(cls, recipe: Json, store: Store | None) -> AssignmentDesk:
        return cls(spec_from(required(recipe, "code", str)), store)

    @property
    def revision(self) -> int:
        return self._round.revision

    def answer(self, message: object) -> Json:
        if isinstance(message, dict) and message.get("kind") in _OF_THE_ROUND:
            reply = self._round.answer(message)
            self.sitting.keep()
            return reply | {"scene": self._private(reply["scene"])} if "scene" in reply else reply
        return reply_to(message, self._obey) | {"scene": self.scene()}

    def scene(self) -> Json:
        return self._private(self._round.scene())

    def public_scene(self) -> Json:
        return self._round.public_scene() | {"assignment": self._checklist()}

    def picture(self) -> str:
        return self._round.picture()

    def _obey(self, command: Command) -> Json | None:
        if command.kind == "pupils":
            return self._pupils()
        command.require_revision(self.revision)
        match command.kind:
            case "board":
                self.sitting.go_to(required(command.fields, "board", int))
            case "again":
                self.sitting.try_again()
            case "pupil":
                self.sitting.change_pupil(optional(command.fields, "text", str))
            case "hand-in":
                return self._hand_in(command.text)
            case kind:
                raise IllegalMove("not-allowed", f"An assignment has no command {quoted(kind)}.")
        return None

    def _hand_in(self, name: str) -> Json:
        handed = self.sitting.hand_in(name)
        download = {"file": handed.file_name, "text": handed.content.decode("utf-8")}
        if self.folder is None:
            return download
        try:
            handed.write(self.folder)
        except OSError as error:
            return download | {"trouble": f"Cannot write to {self.folder}: {error.strerror}."}
        return download | {"folder": str(self.folder)}

    def _pupils(self) -> Json:
        sitting = self.sitting
        return {
            "others": [
                {
                    "id": work.id,
                    "name": work.name,
                    "date": work.date.isoformat(),
                    "found": len(sitting.found(work)),
                }
                for work in sitting.others()
            ]
        }

    def _private(self, scene: Json) -> Json:
        checklist = self._checklist() | {"name": self.sitting.work.name}
        return scene | {"assignment": checklist, "warning": self.sitting.warning}

    def _checklist(self) -> Json:
        """The board's targets. A defined word is named once it is found, or at a final reveal."""
        spec, work = self.sitting.spec, self.sitting.work
        found = self.sitting.found(work)
        defined = spec.show == "definitions"
        named = not defined or (spec.reveal and self.sitting.referee.match.state.over)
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
