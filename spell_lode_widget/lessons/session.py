"""The session of a lesson, a course or the menu.

The board runs lessons by itself, from the compiled book in the public screen. It comes here only to
report progress, and for what no table can hold: a preview, fresh puzzles and the sandbox.
"""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.differences import packed
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.gamekit.coach import PUPIL
from spell_lode_widget.lessons.catalogue import sandbox_names, shipped_puzzles
from spell_lode_widget.lessons.compiler import compiled
from spell_lode_widget.lessons.model import NAMES, STARS, Lesson
from spell_lode_widget.lessons.picture import step_picture
from spell_lode_widget.lessons.progress import LessonProgress, Progress
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, next_seed, puzzles
from spell_lode_widget.lessons.sandbox import Sandbox
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.session import Handlers, Session
from spell_lode_widget.storage.store import Store


class LessonSession(Session):
    def __init__(self, syllabus: Syllabus, *, store: Store | None, presenter: bool = False) -> None:
        super().__init__(Autosave(store, "Your progress is not being saved: {}."))
        self._syllabus = syllabus
        self._presenter = presenter
        self._progress = LessonProgress(self._autosave)
        self._lessons = {lesson.name: lesson for lesson in syllabus.lessons()}
        self._seeds = dict.fromkeys(self._lessons, syllabus.seed)
        self._extras = syllabus.extras()
        self._sandboxes: dict[str, Sandbox] = {}
        alone = syllabus.name in sandbox_names()
        self._last_sandbox = self._sandbox(syllabus.name) if alone else None
        self._sandboxed = False
        self._at = next(((lesson, 0) for lesson in self._lessons.values()), None)
        self._book = self._packed_book()

    @classmethod
    def restore(cls, snapshot: Json, store: Store | None) -> "LessonSession":
        syllabus = Syllabus.from_json(required(snapshot, "syllabus", dict))
        return cls(syllabus, store=store, presenter=bool(snapshot.get("presenter")))

    def snapshot(self) -> Json:
        """All that is needed to make this session again, and nothing of anyone's progress."""
        return {"syllabus": self._syllabus.to_json(), "presenter": self._presenter}

    def progress(self) -> list[Progress]:
        return self._progress.rows(list(self._lessons.values()))

    @property
    def sandbox(self) -> Sandbox | None:
        """The sandbox that was used last."""
        return self._last_sandbox

    def queries(self) -> Handlers:
        return super().queries() | {
            "mark": self._mark,
            "erase": self._erase,
            "preview": self._preview,
            "puzzles": self._puzzles,
            "sandbox": self._use_sandbox,
        }

    def screen(self) -> Json:
        """Progress is private. The book is large, so only the public screen has it."""
        stars = self._progress.stars(list(self._lessons.values()))
        return {
            "revision": self.revision,
            "private": True,
            "stars": {f"{name} {self._lessons[name].edition}": stars[name] for name in stars},
            "warning": self._autosave.warning,
            "sandboxed": self._sandboxed,
        }

    def public_screen(self) -> Json:
        return {"revision": 0, "book": self._book}

    def picture(self) -> str:
        if self._at is None:
            return self._sandbox(self._syllabus.name).picture()
        return step_picture(*self._at)

    def _packed_book(self) -> str:
        titles = {name: puzzle.title for name, puzzle in shipped_puzzles().items()}
        return packed(
            {
                "lessons": [compiled(lesson) for lesson in self._lessons.values()],
                "extras": [
                    {"name": name, "title": titles.get(name, "Sandbox"), "puzzle": name in titles}
                    for name in self._extras
                ],
                "sandbox": self.sandbox and self.sandbox.to_json(),
                "difficulties": DIFFICULTIES,
                "difficulty": self._syllabus.difficulty,
                "presenter": self._presenter,
                "names": NAMES,
                "stars": STARS,
            }
        )

    def _lesson(self, command: Command) -> Lesson:
        name = one_of("lesson", required(command.fields, "name", str), self._lessons)
        return self._lessons[name]

    def _mark(self, command: Command) -> None:
        lesson, step = self._lesson(command), required(command.fields, "step", int)
        with self.changing():
            self._progress.mark(lesson, step, required(command.fields, "stars", int))
            self._at = lesson, min(step + 1, len(lesson.steps) - 1)

    def _erase(self, command: Command) -> None:
        lesson = self._lesson(command)
        with self.changing():
            self._progress.erase(lesson)
            self._at = lesson, 0

    def _preview(self, command: Command) -> Json:
        lesson = self._lesson(command)
        step = one_of("step", required(command.fields, "step", int), range(len(lesson.steps)))
        return lesson.game.preview(lesson.steps[step].state.view(PUPIL), command.text)

    def _puzzles(self, command: Command) -> Json:
        """A fresh round of puzzles."""
        name = one_of("puzzle", required(command.fields, "name", str), shipped_puzzles())
        difficulty = optional(command.fields, "difficulty", str) or self._syllabus.difficulty
        seed = next_seed(self._seeds.get(name))
        lesson = puzzles(name, seed, difficulty)
        self._lessons[name], self._seeds[name], self._at = lesson, seed, (lesson, 0)
        return compiled(lesson)

    def _use_sandbox(self, command: Command) -> Json:
        self._last_sandbox = self._sandbox(required(command.fields, "name", str))
        self._sandboxed = True
        return self._last_sandbox.obey(command)

    def _sandbox(self, name: str) -> Sandbox:
        if one_of("sandbox", name, sandbox_names()) not in self._sandboxes:
            self._sandboxes[name] = Sandbox(name.partition("/")[0])
        return self._sandboxes[name]
