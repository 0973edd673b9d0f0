"""A simulated teacher, who works the page by the messages that it sends."""

import base64
import csv
import json
from pathlib import Path
from typing import Any

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.links import codes_in_links
from spell_lode_widget.classroom.short_code import short_code
from spell_lode_widget.classroom.teacher.session import classroom_session
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store, home_store
from tests.classroom.pupils import Pupil


class Teacher:
    """One tab. A `computer` is the folder of its saves."""

    def __init__(self, computer: Path | None = None, *, session: Session | None = None) -> None:
        self.session = session or classroom_session(Store(computer) if computer else home_store())

    @property
    def screen(self):
        return json.loads(json.dumps(self.send("sync")["screen"]))

    @property
    def words(self):
        return [row["word"] for row in self.screen["draft"]["rows"]]

    @property
    def titles(self):
        return [each["title"] for each in self.screen["assignments"]]

    @property
    def linked(self):
        return spec_from(*codes_in_links(self.screen["shared"]["link"]))

    def report(self, assignment: Any = None) -> Any:
        return self._marked("mark", assignment and assignment.id)["report"]

    def term(self):
        return self._marked("term", None)["term"]

    def found(self, assignment=None):
        """Each row's name, and how many words it has found."""
        rows = self.report(assignment)["pupils"]
        return [(row["name"], sum(found for found, _ in row["cells"])) for row in rows]

    def row(self, name, assignment=None):
        return next(row for row in self.report(assignment)["pupils"] if row["name"] == name)

    def sheet(self):
        return list(csv.reader(self.do("spreadsheet").lstrip("\ufeff").splitlines()))

    def send(self, kind, **fields):
        message = {"id": "1", "kind": kind, "revision": self.session.revision, **fields}
        return self.session.answer(json.loads(json.dumps(message)))

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["ok"], reply["reason"]
        return reply["result"]

    def edit(self, *words, **changes):
        self.do("show-step", step="words")
        screen, rows = self.screen, [{"word": word, "definition": ""} for word in words]
        draft = screen["draft"] | changes | ({"rows": rows} if rows else {})
        self.do("edit-draft", assignment=screen["selected"], draft=draft)

    def share(self, text=None):
        if text:
            self.do("read-list", text=text)
        self.do("show-step", step="share")
        return self.linked

    def name(self, text: str) -> None:
        """Type in the box of names, which had those on the screen."""
        self.report()
        self.do("read-names", text=text, insteadOf=self.screen["names"])

    def upload(self, purpose: str, files: dict[str, bytes]) -> Any:
        """Each file goes up in two pieces."""
        pieces = [
            {"name": name, "at": at, "data": base64.b64encode(part).decode()}
            for name, content in files.items()
            for at, part in ((0, content[:1]), (1, content[1:]))
        ]
        self.do("upload", pieces=pieces[:1], first=True)
        self.do("upload", pieces=pieces[1:], first=False)
        return self.send("use-upload", purpose=purpose)

    def take(self, *pupils):
        files = {
            (handed := pupil.do("hand-in"))["file"]: handed["text"].encode() for pupil in pupils
        }
        assert self.upload("hand-ins", files)["ok"]

    def save_file(self) -> bytes:
        copy = self.do("copy-file")
        self.do("note-file-saved", name="classroom.jsonl", edition=copy["edition"])
        return copy["text"].encode()

    def open_file(self, content):
        assert self.upload("restore", {"classroom.jsonl": content})["ok"]

    def _marked(self, step, assignment):
        self.do("show-step", step=step, assignment=assignment)
        while (screen := self.screen)["unmarked"]:
            self.do("mark-some")
        return screen


def played(spec, name, *words):
    """A pupil on a computer of their own, who clears the first board and tries some words."""
    pupil = Pupil(spec, name=name).clear()
    for word in words:
        pupil.send("move", text=f"spell {word}")
    return pupil


def file_of(pupil):
    return pupil.do("hand-in")["text"].encode()


def code_of(pupil):
    return short_code(read_hand_in(file_of(pupil)))
