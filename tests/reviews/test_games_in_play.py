"""A review of a game in play tells nothing that a spectator could not know, and gives no advice."""

from dataclasses import asdict

import pytest

from spell_lode_widget import Record, lode, review, spellosion
from spell_lode_widget.cli import main


def told(state):
    """All that a review shows. A row's `record` is the game's id, which tells nothing of it."""
    reviewed = review(state)
    rows = [asdict(row) | {"record": ""} for row in reviewed]
    return rows, repr(reviewed), reviewed._repr_html_(), reviewed.summary


def begun(game, state, level, moves):
    for _ in range(moves):
        after = state.play(game.choose_move(state.view(state.turn), level=level))
        if after.over:
            break
        state = after
    return state


@pytest.mark.parametrize("rules", ["classic", "showdown"])
@pytest.mark.parametrize("seed", range(4))
def test_other_racks_guesses_and_secrets_give_the_same_review(rules, seed):
    state = begun(spellosion, spellosion.new_game(seed=seed, rules=rules), "normal", 10)
    twin = state.view().sample(seed)
    assert twin.view() == state.view()
    assert twin.view(0) != state.view(0)
    assert told(twin) == told(state)


@pytest.mark.parametrize("seed", range(4))
def test_other_mines_give_the_same_review(seed):
    state = begun(lode, lode.new_game(seed=seed, deal="classic"), "hard", 6)
    twin = state.view().sample(seed)
    assert twin.layout != state.layout
    assert told(twin) == told(state)


def test_a_round_in_play_has_verdicts_and_no_advice():
    state = lode.new_game(seed=7, deal="no-guess").play("dig b3").play("dig d4")
    assert [(row.verdict, row.best, row.why) for row in review(state)] == [
        ("proven dig", None, ""),
        ("needless risk", None, ""),
    ]


def test_the_command_names_no_guess_and_no_secret(capsys):
    state = spellosion.new_game(seed=1, theme=["lamp", "sofa"], secret="lamp")
    state = state.play("guess sofa").play("pass").play("pass").play("pass")
    assert main(["review", Record.of(state).code]) == 0
    printed = capsys.readouterr().out.lower()
    assert "lamp" not in printed
    assert "sofa" not in printed
