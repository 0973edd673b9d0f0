"""What a step draws on its board, while its task is open and once it is done."""

from dataclasses import replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.display.markup import plain
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.drawing import BLANK, MARKS, Drawing, read_drawing
from spell_lode_widget.lessons.fields import cells_in, texts
from spell_lode_widget.lessons.setting import Setting

PARTS = ("marks", "heat", "labels", "paths", "caption")


def step_drawings(step: Json, say: str, setting: Setting) -> tuple[Drawing, Drawing]:
    """With no marks of the author's, the cells that the step names are lit."""
    board = setting.board
    named = {cell: mark for cell, mark in lighting(say).marks.items() if cell in board}
    parts = {name: step.get(name) for name in PARTS}
    parts["marks"] = _marks(required(step, "marks", dict), board) if "marks" in step else named
    own = read_drawing(parts, board)
    # A question about chance would be given away by the odds, and is explained by them.
    about_chance = setting.coach.has_odds and ("chance" in step or step.get("pick") == "safest")
    when = one_of('"odds"', step.get("odds", about_chance and "after"), (True, False, "after"))
    if when and own.heat and "odds" in step:
        raise ValueError('A step has "heat" or "odds", since one would hide the other.')
    odds = setting.coach.odds(setting.view) if when else BLANK
    drawing = odds | own if when is True else own
    if "move" not in step and "then" not in step:
        return drawing, replace(own, marks={}) | odds
    if step.get("odds") == "after":
        raise ValueError('After a move these "odds" would be wrong. Show them in the next step.')
    return drawing, BLANK


def lighting(text: str) -> Remark:
    """An author's text, with the cells that it names lit. A link's address names none."""
    return Remark(text, pointing(plain(text)).marks)


def _marks(given: Json, board: Grid) -> dict[Cell, object]:
    """Cells under each kind of mark, or a kind of mark for each cell."""
    marks: dict[Cell, object] = {}
    for key, value in given.items():
        if key.isalpha():
            cells = cells_in(" ".join(texts(given, one_of("A kind of mark", key, MARKS))), board)
            marks |= dict.fromkeys(cells, key)
        else:
            marks |= dict.fromkeys(cells_in(key, board), value)
    return marks
