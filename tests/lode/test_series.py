import pytest

from spell_lode_widget import Lexicon
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.series import series
from tests.lode.solver.peers import cleared, clears_without_a_guess

ENGLISH = [word for word in Lexicon.default() if len(word) >= 4]
WEEK = Lexicon(["because", "friend", "island", "necessary", "rhythm", "separate", "zzyzx"])
LONGEST = [letter * 12 + "z" * 12 for letter in "abcdef"]


def sample(count):
    dice = SeededRandom(count, "test")
    return [dice.choice(ENGLISH) for _ in range(count)]


@pytest.mark.parametrize("words", [sample(20), sample(200), LONGEST, ["lode"]], ids=len)
def test_every_word_is_on_one_board_and_all_of_a_board_can_be_played(words):
    played = []
    for board in series(Lexicon(words), seed=1).boards:
        assert clears_without_a_guess(board.state)
        state = cleared(board.state)
        for target in board.targets:
            state = state.play(target.move)
        assert state.view().words == board.targets
        played += [target.word for target in board.targets]
    assert sorted(played) == sorted(set(words))


def test_twenty_words_share_a_few_boards():
    words = Lexicon(sample(20))
    assert len(series(words, seed=1).boards) <= sum(map(len, words)) // 32 + 1


def test_a_seed_fixes_the_series():
    assert series(WEEK, seed=3) == series(WEEK, seed="3") != series(WEEK, seed=4)


def test_a_seed_deals_the_same_series_for_good():
    assert [" ".join(board.state.layout) for board in series(WEEK, seed=3).boards] == [
        "*elomn*e inneer** rd*egoee fdcei*to e*nerd*m bcaau*h* **u*lty* *seis*hr",
        "ne**z*ra *cidzeap esrizyte s*scx**s srcc**** ay***neg noi*elie ilt*rgsf",
    ]


def test_the_boards_accept_the_list_and_english():
    lexicon = series(WEEK, seed=1).boards[0].state.lexicon
    assert "zzyzx" in lexicon
    assert "gold" in lexicon


def test_words_that_cannot_be_spelled_are_named_with_the_reason():
    made = series(Lexicon(["ox", "gold", "zzyzx"]), seed=1, lexicon=["gold", "ox"])
    assert repr(made).splitlines() == [
        "1 word on 1 board",
        "1. gold",
        "Left out: ox has 2 letters, and a word needs 4 to 24.",
        "Left out: zzyzx is not in the word list that the boards accept.",
    ]


def test_a_list_with_nothing_to_spell_has_no_boards():
    made = series(Lexicon(["ox"]), seed=1)
    assert (made.boards, list(made.left_out)) == ((), ["ox"])
