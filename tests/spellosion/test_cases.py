"""The worked games, whose states a separate program computed from the rules."""

import json
from pathlib import Path

import pytest

from spell_lode_widget import IllegalMove
from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion import new_game

CASES = json.loads((Path(__file__).parents[1] / "cases" / "spellosion.json").read_text("utf-8"))


def summary(state):
    views = [state.view(0), state.view(1)]

    def rows(by_cell, nothing):
        board = grid(views[0].size)
        return " ".join("".join(str(by_cell.get(c, nothing)) for c in row) for row in board.rows)

    return {
        "turn": state.turn,
        "racks": [view.rack for view in views],
        "points": list(views[0].points),
        "tokens": [view.tokens for view in views],
        "clues": [[" ".join(clue) for clue in view.clues] for view in views],
        "orbs": rows(views[0].orbs, 0),
        "owners": rows(views[0].owners, "."),
        "ending": state.ending,
        "winner": state.winner,
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_a_worked_game_has_the_right_state_after_every_move(case):
    state = new_game(**{key: case[key] for key in case.keys() - {"title", "steps"}})
    for step in case["steps"]:
        if "refused" in step:
            with pytest.raises(IllegalMove) as refusal:
                state.play(step["move"])
            assert refusal.value.code == step["refused"], step["move"]
        else:
            state = state.play(step["move"])
            assert {"move": step["move"], **summary(state)} == step
