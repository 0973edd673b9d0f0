"""Worked games, whose every state was computed by a separate program written from the rules."""

import json
from pathlib import Path

import pytest

from spell_lode_widget import IllegalMove, lode

GAMES = json.loads((Path(__file__).parents[1] / "cases/lode.json").read_text("utf-8"))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["title"])
def test_a_worked_game_goes_as_written(game):
    state = lode.new_game(layout=game["layout"], lexicon=game["lexicon"])
    for step in game["steps"]:
        try:
            state = state.play(step["move"])
        except IllegalMove as refusal:
            outcome = {"refused": refusal.code}
        else:
            outcome = {name: getattr(state, name) for name in ("status", "score", "hearts")}
            outcome["open"] = len(state.view().letters)
        assert {"move": step["move"], **outcome} == step
