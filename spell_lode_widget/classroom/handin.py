"""The file that a pupil hands in. It holds moves and no score: the report replays them."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from spell_lode_widget import files
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.lessons import lesson_outlines
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.outputs import NamedFile, write_outputs
from spell_lode_widget.records.fields import FORMAT as RECORD_FORMAT
from spell_lode_widget.records.text import as_text, check_version, json_kind, parsed, written
from spell_lode_widget.words.spelling import fold

FORMAT = "spell-lode-hand-in"
VERSION = 2
MOST_BYTES = 2 * limits.MB
_STEM_CHARACTERS = 30


@dataclass(frozen=True)
class HandIn:
    spec: AssignmentSpec
    work: Work

    @classmethod
    def of(cls, spec: AssignmentSpec, work: Work) -> Self:
        """A pupil's work, with their stars in only the lessons that are set, as those are now."""
        stars = (work.stars(lesson) for lesson in lesson_outlines(spec))
        begun = {s.outline.name: s.to_json() for s in stars if s.progress.done or s.restarts}
        return cls(spec, replace(work, lessons=begun))

    @property
    def file_name(self) -> str:
        """A name that any file system takes, and that only this pupil's own hand-ins share."""
        stem = "-".join(re.findall("[a-z0-9]+", fold(self.work.name)))[:_STEM_CHARACTERS]
        mark = files.digest(f"{self.work.id} {self.work.name}")[:10]
        return f"{stem.strip('-') or 'pupil'}-{mark}.json"

    @property
    def content(self) -> bytes:
        header = {"format": FORMAT, "version": VERSION}
        work = self.work.to_json(self.spec.plans)
        return written(header | work | {"assignment": code_of(self.spec)})

    def write(self, folder: Path) -> Path:
        """A missing folder is an `OSError`: in a new one, the teacher would never find the file."""
        path = folder / self.file_name
        content, kind = self._merged_with(path).content, json_kind("a hand-in", FORMAT)
        write_outputs(NamedFile(path, content, kind, make_folder=False))
        return path

    def write_instead_of(self, earlier: Self, folder: Path) -> None:
        """Replace the file that this pupil handed in under another name, if it is there."""
        path = folder / earlier.file_name
        if files.exists(path):
            self._merged_with(path).write(folder)
            path.unlink()

    def _merged_with(self, path: Path) -> Self:
        """With whatever else an earlier file holds: a board that could not save may have less."""
        with suppress(RecordError):
            earlier = read_hand_in(files.read(path) or b"")
            if (earlier.spec.id, earlier.work.id) == (self.spec.id, self.work.id):
                earlier.work.found(self.spec)  # which plays every move
                return self.of(self.spec, self.work.merged(earlier.work, self.spec))
        return self


def checked_name(name: object) -> str:
    text = one_line(name) if isinstance(name, str) else ""
    if not 0 < len(text) <= limits.NAME_CHARACTERS:
        raise ValueError(f"Type a name or an alias of 1 to {limits.NAME_CHARACTERS} characters.")
    return text


def read_hand_in(content: str | bytes) -> HandIn:
    """The hand-in in a file's text or bytes, or a `RecordError`. Its moves are not played."""
    try:
        if len(content) > MOST_BYTES:
            raise ValueError(f"it is larger than {MOST_BYTES // limits.MB} MB.")
        data = parsed(as_text(content))
        _check_format(data)
        spec = spec_from(required(data, "assignment", str))
        work = Work.from_json(data, spec, spec.plans)
        if not work.name:
            raise ValueError("it has no pupil's name.")
    except ValueError as error:
        raise RecordError(str(error)) from None
    return HandIn(spec, work)


def _check_format(data: Json) -> None:
    if data.get("format") == FORMAT:
        return check_version(data, VERSION)
    record, notebook = data.get("format") == RECORD_FORMAT, "nbformat" in data
    kind = "the record of one game" if record else "a notebook" if notebook else "other JSON"
    raise ValueError(f"it is {kind}, not the file that the Hand in button gives.")
