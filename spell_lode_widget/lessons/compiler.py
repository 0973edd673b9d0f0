"""A lesson as a table of frames and verdicts, so that a page can run it with no Python.

`js/lesson/table.ts` reads what is written here.
"""

from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.coach import PUPIL
from spell_lode_widget.gamekit.game import AnyGame, Frame
from spell_lode_widget.lessons.model import NAMES, Lesson, Step


def compiled(lesson: Lesson) -> Json:
    return {
        "name": lesson.name,
        "title": lesson.title,
        "game": lesson.game.name,
        "edition": lesson.outline.edition,
        "fingerprints": lesson.outline.fingerprints,
        "names": NAMES,
        "frames": [_frames(lesson.game, step) for step in lesson.steps],
        "steps": [_step(step) for step in lesson.steps],
    }


def _frames(game: AnyGame, step: Step) -> list[Frame]:
    """The step's frame, then those after its right answers. Only a move's answers differ."""
    leading = step.task.right if step.task.kind == "move" else step.task.right[:1]
    states = [step.state, *(answer.after for answer in leading)]
    return [game.frame(state.view(PUPIL), NAMES) for state in states]


def _step(step: Step) -> Json:
    task = step.task
    return {
        "kind": task.kind,
        "verb": task.verb,
        "needed": task.needed,
        "choices": task.choices,
        "say": step.say,
        "marks": dict(step.marks),
        "hint": _remark(step.hint),
        "why": _remark(step.why),
        "shown": [answer.name for answer in task.right[: task.needed]],
        "right": [answer.drafts for answer in task.right],
        "wrong": [[each.pattern, _remark(each.reason), int(each.slip)] for each in task.wrong],
    }


def _remark(remark: Remark) -> object:
    """Its text alone, if it lights just the cells that it names."""
    return remark.text if remark == pointing(remark.text) else [remark.text, dict(remark.marks)]
