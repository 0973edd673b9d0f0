"""The session of a lesson, a course or the menu.

The board runs lessons by itself, from the compiled book in the public screen. It comes here only to
report progress, and for what no table can hold: a preview, fresh puzzles and the sandbox.
"""

from collections.abc import Iterable

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, optional, packed, required
from spell_lode_widget.gamekit.coach import PUPIL
from spell_lode_widget.lessons.catalogue import sandbox_names, shipped_puzzles
from spell_lode_widget.lessons.compiler import compiled
from spell_lode_widget.lessons.model import NAMES, Lesson
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.picture import step_picture
from spell_lode_widget.lessons.progress import LessonProgress
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, next_seed, puzzles
from spell_lode_widget.lessons.sandbox import Sandbox
from spell_lode_widget.lessons.stars import Progress, Stars
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.subclassed import Handlers, Session
from spell_lode_widget.storage.store import Store


class LessonSession(Session):
    """A `presenter`'s answers are nobody's, so no progress is read or kept."""

    def __init__(self, syllabus: Syllabus, *, store: Store | None, presenter: bool = False) -> None:
        super().__init__(
            Autosave(None if presenter else store, "Your progress is not being saved: {}.")
        )
        self._syllabus = syllabus
        self._presenter = presenter
        self._saves = store is not None
        self._progress = LessonProgress(self._autosave)
        self._lessons = {lesson.name: lesson for lesson in syllabus.lessons()}
        self._progress.add_fingerprints(self._outlines())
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
        store = store if snapshot.get("saves", True) else None
        return cls(syllabus, store=store, presenter=bool(snapshot.get("presenter")))

    def snapshot(self) -> Json:
        """All that is needed to make this session again, and nothing of anyone's progress."""
        snapshot = {"syllabus": self._syllabus.to_json(), "presenter": self._presenter}
        # A reader's saves are named after the whole snapshot, so one that saves gains no key.
        return snapshot if self._saves else snapshot | {"saves": False}

    def progress(self) -> list[Progress]:
        return [stars.progress for stars in self._progress.stars(self._outlines())]

    @property
    def sandbox(self) -> Sandbox | None:
        """The sandbox that was used last."""
        return self._last_sandbox

    def queries(self) -> Handlers:
        return super().queries() | {
            "stars": self._keep_stars,
            "preview-step": lambda command: preview_in(self._lesson(command), command),
            "puzzles": self._puzzles,
            "sandbox": self._use_sandbox,
        }

    def screen(self) -> Json:
        """Progress is private. The book is large, so only the public screen has it."""
        return {
            "revision": self.revision,
            "private": True,
            "owner": self._owner,
            "stars": stars_json(self._progress.stars(self._outlines())),
            "warning": self._autosave.warning,
            "sandboxed": self._sandboxed,
        }

    def public_screen(self) -> Json:
        return {"revision": 0, "owner": self._owner, "book": self._book}

    def picture(self) -> str:
        if self._at is None:
            return self._sandbox(self._syllabus.name).picture()
        return step_picture(*self._at)

    @property
    def _owner(self) -> str | None:
        """Whose stars are kept, as the board knows them."""
        return "this computer" if self._autosave.store else None

    def _outlines(self) -> list[Outline]:
        return [lesson.outline for lesson in self._lessons.values()]

    def _packed_book(self) -> str:
        titles = {name: puzzle.title for name, puzzle in shipped_puzzles().items()}
        lessons = [compiled(lesson) for lesson in self._lessons.values()]
        # Deflate looks back only 32 KB, so texts do better with no frames between them.
        frames = [lesson.pop("frames") for lesson in lessons]
        return packed(
            {
                "lessons": lessons,
                "frames": frames,
                "extras": [
                    {"name": name, "title": titles.get(name, "Sandbox"), "puzzle": name in titles}
                    for name in self._extras
                ],
                "sandbox": self.sandbox and self.sandbox.to_json(),
                "difficulties": DIFFICULTIES,
                "difficulty": self._syllabus.difficulty,
                "presenter": self._presenter,
                "names": NAMES,
            }
        )

    def _lesson(self, command: Command) -> Lesson:
        name = one_of("lesson", required(command.fields, "name", str), self._lessons)
        return self._lessons[name]

    def _keep_stars(self, command: Command) -> None:
        lesson = self._lesson(command)
        stars = Stars.read(command.fields, lesson.outline)
        with self.changing():
            self._progress.add(stars)
            self._at = lesson, min(stars.progress.done, len(lesson.steps) - 1)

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


def stars_json(lessons: Iterable[Stars]) -> Json:
    """Stars as `js/lesson/progress.ts` reads them."""
    return {
        f"{stars.outline.name} {stars.outline.edition}": {
            "stars": stars.earned,
            "helped": stars.helped,
            "restarts": stars.restarts,
        }
        for stars in lessons
    }


def preview_in(lesson: Lesson, command: Command) -> Json:
    """What a draft would do in one of a lesson's steps."""
    step = one_of("step", required(command.fields, "step", int), range(len(lesson.steps)))
    return dict(lesson.game.preview(lesson.steps[step].state.view(PUPIL), command.text))
