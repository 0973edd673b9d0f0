"""The stars of whoever uses this computer. They are kept apart from saved games and best scores."""

from collections.abc import Iterable

from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.session.autosave import Autosave


class LessonProgress:
    """Stars that the disk refuses, or that have no store, are held in memory."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._unsaved: dict[str, Json] = {}

    def stars(self, lessons: Iterable[Outline]) -> list[Stars]:
        saved = self._saved()  # read afresh, since another board may be on the same lesson
        return [
            Stars.read(saved.get(lesson.name, {}), lesson).merged(
                Stars.read(self._unsaved.get(lesson.name, {}), lesson)
            )
            for lesson in lessons
        ]

    def add(self, stars: Stars) -> None:
        """Keep what a board has done in a lesson."""
        name, (kept,) = stars.outline.name, self.stars([stars.outline])
        data = self._unsaved[name] = kept.merged(stars).to_json()
        if self._autosave.write(lambda store: store.keep_progress(name, data)):
            del self._unsaved[name]

    def add_fingerprints(self, lessons: Iterable[Outline]) -> None:
        """Tie stars of the first format to their steps, so that a later edit is noticed."""
        saved = self._saved()
        for stars in self.stars(lessons):
            if stars.progress.done and "fingerprints" not in saved.get(stars.outline.name, {}):
                self.add(stars)

    def _saved(self) -> dict[str, Json]:
        return self._autosave.store.progress() if self._autosave.store else {}
