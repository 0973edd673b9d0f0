from collections import Counter

import pytest

from spell_lode_widget import Lexicon, LexiconError, lode
from tests.lode.boards import QUARRY, WALL

GOLDEN = {
    (7, "random"): ("aisteril tgn*eit* i**oegid *ei*ltir ***dm*p* *aeg*sse ni*im**n ipieanah", ()),
    ("week 3", "random"): (
        "*n*l*pes te***m** aw*sctnp hutu**tg rfae*ng* sunas*ao swam*rmo ct*nfras",
        (),
    ),
    (7, "classic"): (
        "ta**gngf nhpta*or ealih*tf t*frgthr rtt*e**e aer*eze* genl***o *m**agon",
        ("a2",),
    ),
    ("café", "classic"): (
        "ivap*dle rralotge **fo***n *dgfel*d u*iwoane m**nrtmi pwds**ee *oo*is*s",
        ("h6",),
    ),
}


@pytest.mark.parametrize(("seed", "deal"), GOLDEN)
def test_a_seed_deals_the_same_board_for_good(seed, deal):
    state = lode.new_game(seed=seed, deal=deal)
    assert (" ".join(state.layout), state.opening) == GOLDEN[seed, deal]


def test_unseeded_deals_differ():
    assert len({lode.new_game().layout for _ in range(5)}) == 5


def test_a_random_deal_opens_nothing_and_puts_mines_anywhere():
    states = [lode.new_game(seed=seed) for seed in range(200)]
    assert all(state.opening == () and state.view().letters == {} for state in states)
    mines = Counter(n for s in states for n, tile in enumerate("".join(s.layout)) if tile == "*")
    assert len(mines) == 64
    assert 25 < min(mines.values()) <= max(mines.values()) < 75  # 50 expected, give or take 6


@pytest.mark.parametrize("lexicon", [Lexicon.default(), Lexicon(["aaab", "aaac"])], ids=len)
def test_letters_are_drawn_by_their_frequency_in_the_word_list(lexicon):
    listed = Counter("".join(lexicon))
    layouts = (lode.new_game(seed=seed, lexicon=lexicon).layout for seed in range(200))
    dealt = Counter("".join(map("".join, layouts)).replace("*", ""))
    assert set(dealt) <= set(listed)
    for letter, count in listed.items():
        assert dealt[letter] / dealt.total() == pytest.approx(count / listed.total(), abs=0.015)


@pytest.mark.parametrize("seed", range(5))
def test_a_classic_deal_opens_a_zero_and_plants_words(seed):
    words = ["jackdaw", "sphinx", "quartz"]
    state = lode.new_game(seed=seed, deal="classic", lexicon=words)
    (zero,) = state.opening
    assert (state.view().clues[zero], state.moves) == (0, ())
    safe = [
        f"{'abcdefgh'[n % 8]}{n // 8 + 1}" for n, t in enumerate("".join(state.layout)) if t != "*"
    ]
    cleared = lode.new_game(layout=state.layout, opening=safe, lexicon=words)
    assert len({found.word for found in lode.find_words(cleared.view())}) >= 2


def test_a_classic_deal_copes_with_a_list_that_has_nothing_to_plant():
    assert set("".join(lode.new_game(seed=1, deal="classic", lexicon=["ab"]).layout)) == set("ab*")


def test_an_opening_is_no_move_and_skips_cells_that_are_open_already():
    state = lode.new_game(layout=WALL, opening=["H1", "g1"])
    assert (state.moves, len(state.view().letters), state.opening) == ((), 24, ("h1", "g1"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"layout": QUARRY[:7]}, "list of 8 strings"),
        ({"layout": "minerals"}, "list of 8 strings"),
        ({"layout": ["mineral", *QUARRY[1:]]}, "Row 1"),
        ({"layout": ["mineral5", *QUARRY[1:]]}, "Row 1"),
        ({"layout": ["mineral*", *QUARRY[1:]]}, "exactly 16 mines, not 17"),
        ({"layout": QUARRY, "opening": ["a8"]}, "'a8' is a mine"),
        ({"layout": QUARRY, "opening": ["j1"]}, "'j1' is not on the board"),
        ({"layout": QUARRY, "opening": "a1"}, "a list of cells"),
        ({"layout": QUARRY, "seed": 1}, "not both"),
        ({"opening": ["a1"]}, "needs layout="),
        ({"deal": "easy"}, "'random', 'classic' or 'no-guess'"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        lode.new_game(**arguments)


def test_a_path_is_no_word_list():
    with pytest.raises(LexiconError, match=r"Lexicon\.load"):
        lode.new_game(lexicon="words.txt")
