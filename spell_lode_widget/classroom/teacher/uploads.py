"""Files on their way up from the page. They come as base64, and a large one in several pieces."""

import base64
from collections.abc import Callable, Mapping
from typing import Literal, TypeAlias, TypedDict

from spell_lode_widget.classroom import handin
from spell_lode_widget.classroom.report.folders import MOST_FILES, MOST_ZIP_BYTES, is_zip
from spell_lode_widget.classroom.teacher import records
from spell_lode_widget.core.limits import MB
from spell_lode_widget.session.feature import Feature, change, require

Purpose: TypeAlias = Literal["hand-ins", "list", "lesson", "names", "restore", "merge"]


class UploadPiece(TypedDict):
    """It begins a file, or says `at` which byte it carries on the last one."""

    name: str
    at: int
    data: str


class Uploads(Feature):
    """Gathers files, and gives them to `take_hand_ins`, or one to its purpose's reader."""

    def __init__(
        self,
        take_hand_ins: Callable[[list[tuple[str, bytes]]], None],
        readers: Mapping[Purpose, Callable[[str, bytes], object]],
    ) -> None:
        self._take_hand_ins, self._readers = take_hand_ins, readers
        self._files: list[tuple[str, bytearray]] = []

    @change
    def upload(self, pieces: list[UploadPiece], first: bool) -> None:
        if first:
            self._files = []
        for piece in pieces:
            name, at = piece["name"], piece["at"]
            if at == 0:
                self._files.append((name, bytearray()))
            elif not self._files or (self._files[-1][0], len(self._files[-1][1])) != (name, at):
                raise ValueError(f"Part of {name} did not arrive. Add it again.")
            self._files[-1][1].extend(base64.b64decode(piece["data"]))
        size = sum(len(content) for _, content in self._files)
        if len(self._files) > MOST_FILES or size > MOST_ZIP_BYTES:
            self._files = []
            most = f"{MOST_FILES:,} files and {MOST_ZIP_BYTES // MB} MB"
            raise ValueError(f"That is too much at once. The most is {most}.")

    @change
    def use_upload(self, purpose: Purpose) -> None:
        """Hand-ins and the teacher's own file are known by sight, wherever they are dropped."""
        taken, self._files = [(name, bytes(content)) for name, content in self._files], []
        if purpose != "merge" and len(taken) == 1 and records.FORMAT.encode() in taken[0][1][:100]:
            purpose = "restore"
        elif purpose == "list" and any(
            is_zip(name) or handin.FORMAT.encode() in content for name, content in taken
        ):
            purpose = "hand-ins"
        if purpose == "hand-ins":
            self._take_hand_ins(taken)
        else:
            require(len(taken) == 1, "Choose one file.")
            self._readers[purpose](*taken[0])
