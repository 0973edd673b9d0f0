"""A lesson as a table of frames and verdicts, so that a page can run it with no Python."""

from collections.abc import Sequence
from typing import TypeAlias, TypedDict

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.drawing import DrawingJson, Mark
from spell_lode_widget.gamekit.game import AnyGame, Frame
from spell_lode_widget.lessons.model import Lesson, Step, TaskKind

Feedback: TypeAlias = str | tuple[str, dict[Cell, Mark]]  # text alone lights the cells it names


class StepTable(TypedDict):
    """A `Step` and its `Task`. `shown` is what "Show me" calls the answer.

    `right` has the drafts of each right answer, and `wrong` each pattern, reason and slip.
    """

    kind: TaskKind
    verb: str
    needed: int
    choices: Sequence[str]
    say: str
    names: Sequence[str]
    drawing: DrawingJson
    ending: DrawingJson
    hint: Feedback
    why: Feedback
    shown: list[str]
    right: list[Sequence[str]]
    wrong: list[tuple[str, Feedback, bool]]


class LessonTable(TypedDict):
    """`frames` has each step's, then the one after each right answer, or one for them all."""

    name: str
    title: str
    game: str
    edition: str
    version: str
    frames: list[list[Frame]]
    steps: list[StepTable]


def compiled(lesson: Lesson) -> LessonTable:
    return {
        "name": lesson.name,
        "title": lesson.title,
        "game": lesson.game.name,
        "edition": lesson.outline.edition,
        "version": lesson.outline.version,
        "frames": [_frames(lesson.game, step) for step in lesson.steps],
        "steps": [_step(step) for step in lesson.steps],
    }


def _frames(game: AnyGame, step: Step) -> list[Frame]:
    leading = step.task.right if step.task.kind == "move" else step.task.right[:1]
    states = [step.state, *(answer.after for answer in leading)]
    return [step.frame(game, state) for state in states]


def _step(step: Step) -> StepTable:
    task = step.task
    return {
        "kind": task.kind,
        "verb": task.verb,
        "needed": task.needed,
        "choices": task.choices,
        "say": step.say,
        "names": step.names,
        "drawing": step.drawing.to_json(),
        "ending": step.ending.to_json(),
        "hint": _feedback(step.hint),
        "why": _feedback(step.why),
        "shown": [answer.name for answer in task.right[: task.needed]],
        "right": [answer.drafts for answer in task.right],
        "wrong": [(each.pattern, _feedback(each.reason), each.slip) for each in task.wrong],
    }


def _feedback(remark: Remark) -> Feedback:
    return remark.text if remark == pointing(remark.text) else (remark.text, dict(remark.marks))
