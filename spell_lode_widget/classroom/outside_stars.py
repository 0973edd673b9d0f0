"""Stars that were won in a `Lesson` on this computer, outside any assignment.

The first release's pupils' notebooks have their lessons in cells of their own. Nothing says whose
those stars are, so they count only for a pupil who claims them, and only once in an assignment.
"""

from dataclasses import replace

from spell_lode_widget.classroom.lessons import lesson_outlines
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.storage.store import Store


def unclaimed(store: Store, spec: AssignmentSpec, work: Work) -> list[Stars]:
    """The lessons in which this computer has finished more steps than this pupil."""
    kept, found = store.progress(), []
    for lesson in lesson_outlines(spec):
        if (data := kept.get(lesson.name)) and not data.get(_claim_key(spec)):
            own, outside = work.stars(lesson), Stars.read(data, lesson)
            if outside.progress.done > own.progress.done:
                found.append(replace(outside, restarts=own.restarts))
    return found


def mark_claimed(store: Store, spec: AssignmentSpec, claimed: list[Stars]) -> None:
    """The `Lesson` keeps its stars. The mark lasts until somebody plays on in it."""
    kept = store.progress()
    for name in (stars.outline.name for stars in claimed):
        store.keep_progress(name, kept.get(name, {}) | {_claim_key(spec): True})


def _claim_key(spec: AssignmentSpec) -> str:
    return f"claimed in {spec.id}"
