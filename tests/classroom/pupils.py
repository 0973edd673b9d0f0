"""Simulated pupils, who work a session by the messages that a board sends."""

from pathlib import Path

from spell_lode_widget import lode
from spell_lode_widget.classroom.builder import build_spec, read_words
from spell_lode_widget.classroom.pupil import assignment_session
from spell_lode_widget.classroom.pupil.boards import Boards
from spell_lode_widget.features.play import Play
from spell_lode_widget.lode.minefield import Minefield

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = {
    "because": "for the reason that",
    "friend": "someone you like, who likes you: a FRIENDly person",
    "island": "land with water all around it",
    "necessary": "needed",
    "rhythm": "the beat of a tune",
    "separate": "to move apart",
    "zzyzx": "a place in a desert",
}


def spec(words=WORDS, **options):
    read, title = read_words(words)
    return build_spec(read.entries, **{"title": title, "seed": 3} | options)[0]


class Pupil:
    """With a `name` of None, nobody has said who is playing."""

    def __init__(self, set_work, store=None, folder=None, *, name="Pupil"):
        self.session = assignment_session(set_work, store, folder)
        if name:
            self.join(name)

    @classmethod
    def at(cls, widget):
        """Whoever sits down at an `Assignment`, before they say who they are."""
        pupil = cls.__new__(cls)
        pupil.session = widget._session
        return pupil

    def join(self, name):
        if asked := self.do("sign-in", text=name):
            self.do("resume", text=asked["id"])
        return self

    @property
    def match(self):
        return self.session.feature(Play).table.match

    @property
    def work(self):
        return self.session.feature(Boards)._desk.work

    @property
    def state(self):
        return self.match.state

    @property
    def checklist(self):
        return self.session.screen()["assignment"]

    @property
    def targets(self):
        return self.session.feature(Boards)._spec.boards[self.checklist["board"] - 1].targets

    @property
    def mines(self):
        return list(Minefield(self.state.layout).mines)

    def send(self, kind, **fields):
        message = {"id": "1", "kind": kind, "revision": self.session.revision, **fields}
        return self.session.answer(message)

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["ok"], reply["reason"]
        return reply["result"]

    def play(self, *moves):
        for move in moves:
            self.do("move", text=move)
        return self

    def clear(self):
        """Dig every safe tile, and never guess."""
        while self.state.status == "digging":
            self.play(lode.choose_move(self.state.view()))
        return self

    def lose(self):
        return self.play(*(f"dig {mine}" for mine in self.mines[: self.state.hearts]))

    def solve(self):
        return self.clear().play(*(f"spell {target.word}" for target in self.targets), "finish")

    def win(self, lesson, step, stars=2):
        """Report a step's answer, as a board that knows of no other would."""
        return self._report(lesson, "earned", step, stars)

    def slip(self, lesson, step):
        return self._report(lesson, "worth", step, 1)

    def _report(self, lesson, key, step, value):
        screen = self.session.screen()
        kept = screen["stars"][lesson]
        steps = len(kept["earned"])
        stars = kept | {"earned": [None] * steps, "worth": [2] * steps}
        stars[key][step] = value
        return self.send("stars", name=lesson, owner=screen["owner"], stars=stars)

    def hand_in(self, name, folder):
        """Take a name, download the file, and put it in a folder."""
        self.do("rename", text=name)
        handed = self.do("hand-in")
        (path := folder / handed["file"]).write_text(handed["text"], "utf-8")
        return path
