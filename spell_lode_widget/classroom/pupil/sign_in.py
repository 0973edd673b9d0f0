"""Saying who is playing: by a name, from the list, or with work from another computer."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NotRequired, TypedDict

from spell_lode_widget.classroom.handin import checked_name, read_hand_in
from spell_lode_widget.classroom.lessons import lesson_outlines
from spell_lode_widget.classroom.links import key_of
from spell_lode_widget.classroom.pupil.desk import Desk, Player
from spell_lode_widget.classroom.short_code import read_short_code
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.session.feature import Feature, change, require, update

_DAMAGED = "Your earlier work here is damaged, so you are starting again. Tell your teacher."
_WAYS_IN = ("sign-in", "resume", "look")


class ListedPupil(TypedDict):
    id: str
    name: str
    date: str
    found: int
    stars: int


class Register(TypedDict):
    """The pupils who have begun at this computer, and the names on any damaged work."""

    pupils: list[ListedPupil]
    damaged: list[str]


class SignInScreen(TypedDict):
    player: Player
    onlyPreview: bool
    register: NotRequired[Register]
    pupil: NotRequired[str]


class SignIn(Feature):
    """Decides whose work is on the desk. Until it has, it refuses every other command.

    A command that meets a namesake starts nobody, and returns them for the board to ask about.
    """

    def __init__(self, desk: Desk, folder: Path | None, *, only_preview: bool) -> None:
        self._desk, self._saved = desk, desk.saved
        self._folder, self._only_preview = folder, only_preview

    def admit(self, command: str) -> None:
        if command in _WAYS_IN:
            require(self._desk.player == "nobody", "Someone is playing already.")
        elif command in ("sign-out", "carry"):
            require(not self._only_preview, "This board is only a preview.")
        else:
            require(self._desk.player != "nobody" or command == "sync", "Say who is playing first.")

    def screen(self, *, private: bool) -> SignInScreen:
        screen: SignInScreen = {"player": self._desk.player, "onlyPreview": self._only_preview}
        if private and self._desk.player == "nobody":
            screen["register"] = {
                "pupils": [self._listed(work) for work in self._saved.everyone() if work.begun],
                "damaged": list(self._saved.damaged().values()),
            }
        elif private:
            screen["pupil"] = self._desk.work.name
        return screen

    @change
    def sign_in(self, text: str) -> ListedPupil | None:
        known = self._saved.named(name := checked_name(text))
        if known and known.begun:
            return self._listed(known)
        self._desk.seat("pupil", work := self._saved.keep(known or Work(name=name)))
        for path, owner in self._saved.damaged().items():
            if work.is_called(owner):
                self._saved.set_aside(path)
                self._desk.table.notify(_DAMAGED)
        return None

    @change
    def resume(self, text: str) -> None:
        """Carry on with the work that has this id."""
        if not (work := self._saved.with_id(text)):
            raise ValueError("That work is no longer on this computer.")
        self._desk.seat("pupil", work)

    @change
    def carry(self, text: str, same_pupil: bool | None = None) -> ListedPupil | None:
        """Carry on from a hand-in or a short code, as its pupil, adding it to their work here."""
        spec, work = self._desk.spec, self._work_in(text)
        here = self._saved.with_id(work.id) or self._saved.named(work.name)
        if here and here.id != work.id and here.begun and same_pupil is not False:
            if not (same_pupil or here.id == self._desk.work.id):
                return self._listed(here)
            work = replace(work.merged(here, spec), id=here.id)
        self._desk.seat("pupil", work := self._saved.keep(work))
        found = f"{len(work.found(spec))} of {len(spec.words)}"
        self._desk.table.notify(f"Your work is here, {work.name}. You have found {found}.")
        return None

    @change
    def look(self) -> None:
        self._desk.seat("preview", Work())

    @update
    def sign_out(self) -> None:
        self._desk.seat("nobody", Work())

    @change
    def rename(self, text: str) -> None:
        """Correct the pupil's name. A file that they have handed in to the folder is replaced."""
        name, before = checked_name(text), self._desk.handed()
        if name == (work := self._desk.work).name:
            return
        others = (each for each in self._saved.everyone() if each.id != work.id and each.begun)
        taken = any(each.is_called(name) for each in others)
        require(not taken, f"Someone else here is called {name}. Add a letter of your last name.")
        self._desk.keep(replace(work, name=name, renames=work.renames + 1))
        if self._folder:
            with suppress(OSError):  # the report too knows that the next file replaces this one
                self._desk.handed().write_instead_of(before, self._folder)

    def _work_in(self, text: str) -> Work:
        spec = self._desk.spec
        elsewhere = f'it is work on another assignment, and not on "{spec.title}".'

        def known(key: str) -> AssignmentSpec:
            require(key == key_of(spec), elsewhere)
            return spec

        try:
            is_file = text.lstrip("\ufeff \n").startswith("{")
            handed = read_hand_in(text.encode()) if is_file else read_short_code(text, known)
            require(spec.counts(handed.spec), elsewhere)
            handed.work.found(spec)  # which plays every move
        except ValueError as error:
            raise ValueError(f"That did not open: {error}") from None
        return replace(handed.work, board=min(handed.work.board, len(spec.boards)))

    def _listed(self, work: Work) -> ListedPupil:
        spec = self._desk.spec
        return {
            "id": work.id,
            "name": work.name,
            "date": work.date.isoformat(),
            "found": len(work.found(spec)),
            "stars": sum(work.stars(each).progress.score for each in lesson_outlines(spec)),
        }
