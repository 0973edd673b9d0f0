"""A step as SVG, for a page that runs no scripts: the board, with the words beneath it."""

import re
from textwrap import wrap

from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.gamekit.coach import PUPIL
from spell_lode_widget.lessons.model import Lesson

_LINE = 20
_MARGIN = 12
_CHARACTER = 7.6  # wide enough for any of the fonts, at 14 units


def step_picture(lesson: Lesson, number: int) -> str:
    step = lesson.steps[number]
    board = lesson.game.picture(step.state.view(PUPIL), step.marks)
    box = re.search(r'viewBox="0 0 (\S+) (\S+)"', board)
    assert box, "every picture is a document"
    width, height = float(box[1]), float(box[2])
    heading = f"{lesson.title}: step {number + 1} of {len(lesson.steps)}"
    paragraphs = [step.say, *(f"○ {choice}" for choice in step.task.choices)]
    columns = int((width - 2 * _MARGIN) / _CHARACTER)
    lines = [(line, 700) for line in wrap(heading, columns - 4)]
    lines += [(line, 400) for paragraph in paragraphs for line in wrap(paragraph, columns)]
    words = (
        text(line, _MARGIN, height + _LINE * n, 14, font_weight=weight)
        for n, (line, weight) in enumerate(lines, start=1)
    )
    whole = height + _LINE * (len(lines) + 1)
    return document(
        width,
        whole,
        f"{heading}. {' '.join(paragraphs)}",
        element("rect", width=width, height=whole, rx=12, fill="#f3f4f8"),
        board.replace(' style="max-width:100%;height:auto"', "", 1),
        element("g", *words, fill="#20222b", text_anchor="start"),
    )
