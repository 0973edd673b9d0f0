"""A step as SVG, for a page that runs no scripts: the board, with the words beneath it."""

from spell_lode_widget.display.figure import captioned
from spell_lode_widget.lessons.model import Lesson


def step_picture(lesson: Lesson, number: int) -> str:
    step = lesson.steps[number]
    return captioned(
        lesson.game.picture(step.view, step.drawing),
        step.say,
        *(f"○ {choice}" for choice in step.task.choices),
        heading=f"{lesson.title}: step {number + 1} of {len(lesson.steps)}",
    )
