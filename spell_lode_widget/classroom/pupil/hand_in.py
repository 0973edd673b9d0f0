"""Handing in: as a file, as a short code, or from a cell."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NotRequired, TypedDict

from spell_lode_widget.classroom.handin import HandIn, checked_name
from spell_lode_widget.classroom.pupil.desk import Desk
from spell_lode_widget.classroom.short_code import short_code
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.session.feature import Feature, require, update


class Receipt(TypedDict):
    """It has a `folder` once it is written there, and otherwise must be downloaded."""

    file: str
    text: str
    folder: NotRequired[str]
    trouble: NotRequired[str]


class ShortCode(TypedDict):
    code: str


class HandingIn(Feature):
    """Gives the work on the desk to the teacher, in `folder` if there is one."""

    def __init__(self, desk: Desk, folder: Path | None) -> None:
        self._desk, self._folder = desk, folder

    @update
    def hand_in(self) -> Receipt:
        handed = self._desk.handed()
        receipt: Receipt = {"file": handed.file_name, "text": handed.content.decode("utf-8")}
        if self._folder:
            try:
                handed.write(self._folder)
                receipt["folder"] = str(self._folder)
            except OSError as error:
                receipt["trouble"] = f"Cannot write to {self._folder}: {error.strerror}."
        return receipt

    @update
    def code(self) -> ShortCode:
        return {"code": short_code(self._desk.handed())}

    def hand_in_for_cell(self, name: object) -> HandIn:
        """The hand-in of the pupil with this name, whether or not they are playing now."""
        desk, name = self._desk, checked_name(name)
        work = desk.saved.named(name)
        if desk.player == "pupil" and desk.work.is_called(name) and desk.work.begun:
            return desk.handed()
        require(
            (work and work.begun) or not (desk.player == "preview" and desk.work.begun),
            "What is on the board is a preview, and nobody's work. End it, and type your name.",
        )
        # A slip in the name would hand in nothing for a pupil who has done the work.
        names = [
            each.name for each in desk.saved.everyone() if each.begun or each.id == desk.work.id
        ]
        if names and not work:
            raise ValueError(
                f"Nobody here is called {name}. There is work by {listed(sorted(names))}. "
                "Give one of those names, or type yours on the board first."
            )
        work = replace(work or Work(name=name), date=datetime.now(UTC))
        return HandIn.of(desk.spec, desk.saved.keep(work))
