"""Questions about a chance, whose answer key is the solver."""

import re
from fractions import Fraction

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, optional
from spell_lode_widget.display.heat import percent
from spell_lode_widget.lessons.fields import sentences, texts
from spell_lode_widget.lessons.setting import Setting

_ROUNDING = 0.005 + 1e-9  # an answer is right to the nearest per cent
_APART = 0.08  # between the choices that are made up for a step
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
_CHANCE = re.compile(rf"(?:about )?{_NUMBER} ?(?:(%)|(?:/|in|out of) ?([1-9]\d{{0,8}}))?")


def as_question(step: Json, setting: Setting) -> Json:
    """A step that asks for a "chance", with its choices, its answer and its reasons filled in."""
    truth = setting.coach.chance(setting.view, sentences(step, "chance").lower())
    choices = texts(step, "choices") or _choices_around(truth)
    right = [choice for choice in choices if _is_right(choice, truth)]
    told = f"The solver makes that chance {percent(truth)}"
    for answer in texts(step, "answer"):
        if not _is_right(answer, truth):
            raise ValueError(f"{told}, so the answer {quoted(answer)} is wrong.")
    if not right:
        raise ValueError(f"{told}, and none of the choices is that.")
    wrong = {
        choice: f"The chance is {'lower' if read_chance(choice) > truth else 'higher'} than that."
        for choice in choices
        if choice not in right and "otherwise" not in step
    }
    wrong |= optional(step, "wrong", dict) or {}
    filled = {"choices": choices, "answer": right, "wrong": wrong}
    return {"why": f"The chance is {percent(truth)}."} | step | filled


def read_chance(text: str) -> float:
    """A chance as people write it.

    >>> [read_chance(text) for text in ("1/4", "1 in 4", "25%", "0.25")]
    [0.25, 0.25, 0.25, 0.25]
    """
    found = _CHANCE.fullmatch(text.lower())
    if not found or (chance := Fraction(found[1]) / int(found[3] or (100 if found[2] else 1))) > 1:
        raise ValueError(f'{quoted(text)} is no chance. Write it as "3/7", "3 in 7" or "43%".')
    return float(chance)


def _is_right(choice: str, truth: float) -> bool:
    """Only a certainty is 0 or 1."""
    chance = read_chance(choice)
    if {chance, truth} & {0, 1}:
        return chance == truth
    return abs(chance - truth) <= _ROUNDING or choice == percent(truth)


def _choices_around(truth: float) -> list[str]:
    """The truth among three tempting figures, from lowest to highest."""
    chosen = [truth]
    for other in (1 / 2, 1 - truth, 1 / 3, 1 / 4, 2 / 3, 1 / 8, 3 / 4):
        if all(abs(other - each) >= _APART for each in chosen):
            chosen.append(other)
    return [percent(chance) for chance in sorted(chosen[:4])]
