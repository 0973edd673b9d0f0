"""The best words that a finished round left on the board."""

from spell_lode_widget import Lexicon, SpellLode
from spell_lode_widget.lode.solver.missed import missed_words
from tests.lode.boards import QUARRY, play

WORDS = Lexicon(["mine", "miner", "mineral", "minerals", "gold"])
MINERALS = "word a1 b1 c1 d1 e1 f1 g1 h1"


def after(*moves):
    return play(QUARRY, *moves, lexicon=WORDS)


def test_the_best_come_first_with_their_tiles_and_without_the_words_inside_them():
    best, second = missed_words(after("dig a1", "finish").view())
    assert (best.text, best.move, second.text) == ("MINERALS 180", MINERALS, "GOLD 40")
    assert list(best.marks) == MINERALS.split()[1:]


def test_a_word_that_was_played_was_not_missed():
    missed = missed_words(after("dig a1", "word a3 b2 c3 d3", "finish").view())
    assert [each.text for each in missed] == ["MINERALS 180"]


def test_nor_was_a_word_inside_it():
    missed = missed_words(after("dig a1", MINERALS, "finish").view())
    assert [each.text for each in missed] == ["GOLD 40"]


def test_a_lost_round_shows_the_words_that_were_never_dug():
    assert missed_words(after("dig a7", "dig b7", "dig c7").view())[0].move == MINERALS


def test_a_board_is_told_only_once_the_round_is_over():
    board = SpellLode(after("dig a1"), save=False)
    assert "missed" not in board._session.screen()
    board.play("finish")
    assert board._session.screen()["missed"][0]["move"] == MINERALS
