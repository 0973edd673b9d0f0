import pytest

from spell_lode_widget import lode
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.dealers import mines_around_a_zero
from spell_lode_widget.lode.solver.provable import is_provable
from tests.lode.solver.peers import AROUND, clears_without_a_guess

GOLDEN = {
    0: ("e6", "tmdia*c* oo**ovas ro*apke* ia*s*rv* w*sriie* **ueuo*s nsusleo* tm*ddhtu"),
    7: ("d6", "*tught*i *a*c*i*r *eron**t mup*ps** nstei**n owareeo* chesrawe dmo*gerh"),
    2026: ("b3", "*y*sawo* ncytknn* foonad** dld**f*e *ea*etd* ouenicr* ntghsai* rig*tt*c"),
    "week 3": ("e6", "**reenc* **csnire ***sm*ac idsaierl hs*nfe*v n*iicc*n s*nccsod db*hoai*"),
}


@pytest.mark.parametrize("seed", GOLDEN)
def test_a_seed_deals_the_same_board_for_good(seed):
    state = lode.new_game(seed=seed, deal="no-guess")
    assert (*state.opening, " ".join(state.layout)) == GOLDEN[seed]


def test_a_no_guess_deal_opens_on_a_zero_and_never_needs_a_guess():
    for seed in range(25):
        state = lode.new_game(seed=seed, deal="no-guess")
        (zero,) = state.opening
        assert state.view().clues[zero] == 0
        assert clears_without_a_guess(state)


def test_a_layout_is_accepted_exactly_when_the_odds_clear_it():
    answers = set()
    for seed in range(80):
        zero, mines = mines_around_a_zero(SeededRandom(seed, "test"))
        tiles = "".join("*" if cell in mines else "x" for cell in AROUND)
        state = lode.new_game(layout=[tiles[n : n + 8] for n in range(0, 64, 8)], opening=[zero])
        answers.add((is_provable(mines, zero), clears_without_a_guess(state)))
    assert answers == {(True, True), (False, False)}


def test_a_list_with_no_word_long_enough_still_deals():
    assert clears_without_a_guess(lode.new_game(seed=1, deal="no-guess", lexicon=["ox"]))
