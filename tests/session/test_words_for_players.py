"""What happened is said in the players' words."""

import pytest

from spell_lode_widget import SpellLode, Spellosion, lode, review
from tests.lode.boards import QUARRY, play
from tests.session.boards import Board, unpacked
from tests.spellosion.games import game


def test_undo_names_the_move_that_it_took_back():
    round_ = SpellLode(play(QUARRY, "dig a7", "dig b7"))
    round_.undo()
    assert round_.view["notice"] == "Took back: dig b7."


def test_undo_does_not_give_away_a_guess():
    duel = Spellosion(game(), opponent="local")
    duel.play("guess bear")
    duel.undo()
    assert duel.view["notice"] == "Took back: guess."


def test_a_review_names_a_word_and_not_its_tiles():
    cleared = play(QUARRY, "dig a1")
    best = lode.best_words(cleared.view())[0]
    board = Board(SpellLode(cleared)._session).play("finish")
    board.do("review")
    while not board.screen["replay"]["summary"]:
        board.do("judge")
    assert unpacked(board.screen["replay"]["review"])["moves"]["2"]["best"] == best.word.upper()
    summary = review(cleared.play("word a1 b1 c1 d1")).summary
    assert "Move 2, MINE: spoiled" in summary


def test_the_list_of_games_has_names_the_winner_and_the_kind():
    duel = Spellosion(opponent=lambda view: "guess wolf", theme="animals", secret="wolf")
    duel.play("pass")
    (row,) = Board(duel._session).do("history")["games"]
    assert (row["names"][row["winner"]], row["chosen"]["theme"]) == ("Your bot", "animals")
    SpellLode(seed=7, deal="classic").flag("h8")
    (row,) = Board(SpellLode()._session).do("history")["games"]
    assert row["chosen"] == {"deal": "classic"}


def test_a_bot_that_raises_says_so_in_the_cell():
    duel = Spellosion(opponent=lambda view: 1 / 0, seed=7)
    with pytest.warns(RuntimeWarning, match="stopped with ZeroDivisionError"):
        duel.play("pass")
