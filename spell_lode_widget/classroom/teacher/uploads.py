"""Files on their way up from the page. They come as base64, and a large one in several pieces."""

import base64
from collections.abc import Iterable

from spell_lode_widget.classroom.handin import FORMAT
from spell_lode_widget.classroom.report.folders import MOST_FILES, MOST_ZIP_BYTES, is_zip
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.core.limits import MB


class Uploads:
    def __init__(self) -> None:
        self._files: list[tuple[str, bytearray]] = []

    def add(self, pieces: Iterable[Json], *, first: bool) -> None:
        """A piece begins a file, or says `at` which byte it carries on the last one."""
        if first:
            self._files = []
        for piece in pieces:
            name, at = required(piece, "name", str), required(piece, "at", int)
            if at == 0:
                self._files.append((name, bytearray()))
            elif not self._files or (self._files[-1][0], len(self._files[-1][1])) != (name, at):
                raise ValueError(f"Part of {name} did not arrive. Add it again.")
            self._files[-1][1].extend(base64.b64decode(required(piece, "data", str)))
        size = sum(len(content) for _, content in self._files)
        if len(self._files) > MOST_FILES or size > MOST_ZIP_BYTES:
            self._files = []
            most = f"{MOST_FILES:,} files and {MOST_ZIP_BYTES // MB} MB"
            raise ValueError(f"That is too much at once. The most is {most}.")

    def has_hand_ins(self) -> bool:
        return any(is_zip(name) or FORMAT.encode() in content for name, content in self._files)

    def take(self) -> list[tuple[str, bytes]]:
        """Every file by name, once all the pieces have come."""
        taken, self._files = self._files, []
        return [(name, bytes(content)) for name, content in taken]

    def take_one(self) -> tuple[bytes, str]:
        """The content and the name of the only file."""
        if len(taken := self.take()) != 1:
            raise ValueError("Choose one file.")
        return taken[0][1], taken[0][0]
