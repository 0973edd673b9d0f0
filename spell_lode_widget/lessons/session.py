"""The desk of a lesson, a course or the menu.

The board runs lessons by itself, from the compiled book in the public scene. It comes here only to
report progress, and for what no table can hold: a preview, fresh puzzles and the sandbox.
"""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.differences import packed
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.lessons.catalogue import PUZZLES, SANDBOXES
from spell_lode_widget.lessons.compiler import compiled
from spell_lode_widget.lessons.model import NAMES, PUPIL, STARS, Lesson
from spell_lode_widget.lessons.picture import step_picture
from spell_lode_widget.lessons.progress import LessonProgress, Progress
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, next_seed, puzzles
from spell_lode_widget.lessons.sandbox import Sandbox
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.session.messages import Command, reply_to
from spell_lode_widget.storage.store import Store


class LessonDesk:
    def __init__(self, syllabus: Syllabus, *, store: Store | None, presenter: bool = False) -> None:
        self.revision = 0
        self._syllabus = syllabus
        self._presenter = presenter
        self._progress = LessonProgress(store)
        self._lessons = {lesson.name: lesson for lesson in syllabus.lessons()}
        self._seeds = dict.fromkeys(self._lessons, syllabus.seed)
        self._extras = syllabus.extras()
        self._sandboxes: dict[str, Sandbox] = {}
        self.sandbox = self._sandbox(syllabus.name) if syllabus.name in SANDBOXES else None
        self._sandboxed = False
        self._at = next(((lesson, 0) for lesson in self._lessons.values()), None)
        self._book = self._packed_book()

    @classmethod
    def from_recipe(cls, recipe: Json, store: Store | None) -> "LessonDesk":
        syllabus = Syllabus.from_json(required(recipe, "syllabus", dict))
        return cls(syllabus, store=store, presenter=bool(recipe.get("presenter")))

    def recipe(self) -> Json:
        """All that is needed to make this desk again, and nothing of anyone's progress."""
        return {"syllabus": self._syllabus.to_json(), "presenter": self._presenter}

    def progress(self) -> list[Progress]:
        return self._progress.rows(list(self._lessons.values()))

    def answer(self, message: object) -> Json:
        reply = reply_to(message, self._obey)
        if isinstance(message, dict) and message.get("kind") in ("sync", "mark", "erase"):
            return reply | {"scene": self.scene()}
        return reply

    def scene(self) -> Json:
        """Progress is private. The book is large, so only the public scene has it."""
        stars = self._progress.stars(list(self._lessons.values()))
        return {
            "revision": self.revision,
            "private": True,
            "stars": {f"{name} {self._lessons[name].edition}": stars[name] for name in stars},
            "warning": self._progress.warning,
            "sandboxed": self._sandboxed,
        }

    def public_scene(self) -> Json:
        return {"revision": 0, "book": self._book}

    def picture(self) -> str:
        if self._at is None:
            return self._sandbox(self._syllabus.name).picture()
        return step_picture(*self._at)

    def _packed_book(self) -> str:
        return packed(
            {
                "lessons": [compiled(lesson) for lesson in self._lessons.values()],
                "extras": [
                    {"name": name, "title": PUZZLES.get(name, "Sandbox"), "puzzle": name in PUZZLES}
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

    def _obey(self, command: Command) -> Json | None:
        """No command needs a revision: none can do harm by arriving twice or late."""
        fields = command.fields
        match command.kind:
            case "sync":
                return None
            case "mark" | "erase":
                self._note(command)
                return None
            case "preview":
                lesson = self._lesson(fields)
                step = one_of("step", required(fields, "step", int), range(len(lesson.steps)))
                return lesson.game.preview(lesson.steps[step].state.view(PUPIL), command.text)
            case "puzzles":
                return compiled(self._fresh_puzzles(fields))
            case "sandbox":
                self.sandbox = self._sandbox(required(fields, "name", str))
                self._sandboxed = True
                return self.sandbox.obey(command)
        raise ValueError(f"{quoted(command.kind)} is not a command.")

    def _lesson(self, fields: Json) -> Lesson:
        name = one_of("lesson", required(fields, "name", str), self._lessons)
        return self._lessons[name]

    def _note(self, command: Command) -> None:
        lesson, step = self._lesson(command.fields), -1
        if command.kind == "mark":
            step = required(command.fields, "step", int)
            self._progress.mark(lesson, step, required(command.fields, "stars", int))
        else:
            self._progress.erase(lesson)
        self._at = lesson, min(step + 1, len(lesson.steps) - 1)
        self.revision += 1

    def _fresh_puzzles(self, fields: Json) -> Lesson:
        name = one_of("puzzle", required(fields, "name", str), PUZZLES)
        difficulty = optional(fields, "difficulty", str) or self._syllabus.difficulty
        seed = next_seed(self._seeds.get(name))
        lesson = puzzles(name, seed, difficulty)
        self._lessons[name], self._seeds[name], self._at = lesson, seed, (lesson, 0)
        return lesson

    def _sandbox(self, name: str) -> Sandbox:
        if one_of("sandbox", name, SANDBOXES) not in self._sandboxes:
            self._sandboxes[name] = Sandbox(name.partition("/")[0])
        return self._sandboxes[name]
