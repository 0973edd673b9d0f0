"""The stars of whoever uses this computer. They are kept apart from saved games and best scores."""

from dataclasses import replace

from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.session.autosave import Autosave

MOST_VERSIONS = 500  # under one name, as each round of puzzles is


class LessonProgress:
    """Keeps the stars of each version of a lesson, so that namesakes never erase each other's.

    Stars that the disk refuses, or that have no store, are held in memory.
    """

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._unsaved: dict[Outline, Stars] = {}

    @property
    def owner(self) -> str | None:
        return "this computer" if self._autosave.store else None

    def stars(self, lesson: Outline) -> Stars:
        versions = self._versions(lesson)  # read afresh, since another board may be on the lesson
        own = next((each for each in versions if _is_of(each, lesson)), None)
        saved = Stars.read(own, lesson) if own else _inherited(versions, lesson)
        return saved.merged(self._unsaved.get(lesson, saved))

    def add(self, stars: Stars) -> None:
        lesson = stars.outline
        kept = self._unsaved[lesson] = self.stars(lesson).merged(stars)
        others = (each for each in self._versions(lesson) if not _is_of(each, lesson))
        if self._write(lesson, [kept.to_json(), *others]):
            del self._unsaved[lesson]

    def _write(self, lesson: Outline, versions: list[Json]) -> bool:
        data = {"versions": versions[:MOST_VERSIONS]}
        return self._autosave.write(lambda store: store.keep_progress(lesson.name, data))

    def _versions(self, lesson: Outline) -> list[Json]:
        """What is stored under a lesson's name, latest first, from any format."""
        data = self._autosave.store.progress(lesson.name) if self._autosave.store else {}
        # The earlier formats hold one version.
        listed = data["versions"] if isinstance(data.get("versions"), list) else [data]
        stored = [each for each in listed if each and isinstance(each, dict)]
        versions = [_with_fingerprints(each, lesson) for each in stored]
        if versions != stored:
            self._write(lesson, versions)
        return versions


def _with_fingerprints(version: Json, lesson: Outline) -> Json:
    """Tie stars of the first format to their lesson's steps, so that a later edit is noticed."""
    if "fingerprints" in version or version.get("title", lesson.title) != lesson.title:
        return version
    stars = Stars.read(version, lesson)
    return stars.to_json() if stars.progress.done else version


def _is_of(version: Json, lesson: Outline) -> bool:
    identity = [version.get(key) for key in ("title", "edition", "fingerprints")]
    return identity == [lesson.title, lesson.edition, list(lesson.fingerprints)]


def _inherited(versions: list[Json], lesson: Outline) -> Stars:
    """For a lesson that has been edited: each step's stars in the latest version that has it."""
    none = Stars.read({}, lesson)
    steps = [(each.get("fingerprints"), each) for each in versions]

    def latest_with(step: str) -> Stars:
        having = (each for known, each in steps if isinstance(known, list) and step in known)
        return Stars.read(next(having, {}), lesson)

    sources = list(enumerate(map(latest_with, lesson.fingerprints)))
    earned = tuple(stars.earned[n] for n, stars in sources)
    return replace(none, earned=earned, worth=tuple(stars.worth[n] for n, stars in sources))
