"""A lesson as a table of frames and verdicts, so that a page can run it with no Python.

`js/lesson/table.ts` reads what is written here.
"""

from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.coach import PUPIL
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.lessons.model import NAMES, Lesson, Step


def compiled(lesson: Lesson) -> Json:
    return {
        "name": lesson.name,
        "title": lesson.title,
        "game": lesson.game.name,
        "edition": lesson.outline.edition,
        "fingerprints": lesson.outline.fingerprints,
        "names": NAMES,
        "frames": [_frame(lesson.game, step.state) for step in lesson.steps],
        "steps": [_step(lesson.game, step) for step in lesson.steps],
    }


def _frame(game: AnyGame, state: State) -> Json:
    return game.frame(state.view(PUPIL), NAMES)


def _step(game: AnyGame, step: Step) -> Json:
    task = step.task
    # Only a move's answers lead to different places.
    leading = task.right if task.kind == "move" else task.right[:1]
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
        "after": [_frame(game, answer.after) for answer in leading],
        "wrong": [[each.pattern, _remark(each.reason), int(each.slip)] for each in task.wrong],
    }


def _remark(remark: Remark) -> object:
    """Its text alone, if it lights just the cells that it names."""
    return remark.text if remark == pointing(remark.text) else [remark.text, dict(remark.marks)]
