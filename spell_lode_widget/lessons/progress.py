"""How far a pupil has got in each lesson. It is kept apart from saved games and best scores."""

from dataclasses import asdict, dataclass

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.model import STARS, Lesson
from spell_lode_widget.session.autosave import Autosave

_WORTH = (*range(STARS + 1), None)


@dataclass(frozen=True)
class Progress:
    """One lesson's row: `done` of its `steps`, for a `score` of stars `out_of` so many."""

    lesson: str
    title: str
    done: int
    steps: int
    score: int
    out_of: int


class LessonProgress:
    """The stars that each step has earned, or None for a step that is not done."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._unsaved: dict[str, Json] = {}

    def stars(self, lessons: list[Lesson]) -> dict[str, list[int | None]]:
        # Read afresh, since another board may be on the same lesson.
        store = self._autosave.store
        kept = (store.progress() if store else {}) | self._unsaved
        return {lesson.name: _stars_in(kept.get(lesson.name, {}), lesson) for lesson in lessons}

    def rows(self, lessons: list[Lesson]) -> list[Progress]:
        stars = self.stars(lessons)
        return [_row(lesson, stars[lesson.name]) for lesson in lessons]

    def mark(self, lesson: Lesson, step: int, earned: int) -> None:
        """Note a step's stars, unless it is done already: the first go counts."""
        if step not in range(len(lesson.steps)):
            raise ValueError(f"{lesson.name} has no step {step + 1}.")
        stars = self.stars([lesson])[lesson.name]
        if stars[step] is None:
            stars[step] = one_of("stars", earned, range(STARS + 1))
            self._keep(lesson, stars)

    def erase(self, lesson: Lesson) -> None:
        self._keep(lesson, [None] * len(lesson.steps))

    def _keep(self, lesson: Lesson, stars: list[int | None]) -> None:
        data = asdict(_row(lesson, stars)) | {"stars": stars, "edition": lesson.edition}
        self._unsaved[lesson.name] = data
        if self._autosave.write(lambda store: store.keep_progress(lesson.name, data)):
            del self._unsaved[lesson.name]


def _stars_in(data: Json, lesson: Lesson) -> list[int | None]:
    """What was kept, unless it is damaged or the lesson has changed shape since."""
    stars, count = data.get("stars"), len(lesson.steps)
    if not isinstance(stars, list) or len(stars) != count or data.get("edition") != lesson.edition:
        return [None] * count
    return [each if each in _WORTH else None for each in stars]


def _row(lesson: Lesson, stars: list[int | None]) -> Progress:
    earned = [each for each in stars if each is not None]
    return Progress(
        lesson.name, lesson.title, len(earned), len(stars), sum(earned), STARS * len(stars)
    )
