"""A view can be played forward, on mines that fit it and no more than it knows."""

import pickle
from collections import Counter
from itertools import combinations

import pytest
from scipy.stats import chisquare

from spell_lode_widget import Lexicon, Record, lode, simulate
from spell_lode_widget.core.cells import grid
from tests.lode.boards import QUARRY, WALL, play

BOARD = grid(8)


def mines_of(state):
    tiles = zip(BOARD.cells, "".join(state.layout), strict=True)
    return frozenset(cell for cell, tile in tiles if tile == "*")


def positions(seed, deal="random"):
    state = lode.new_game(seed=seed, deal=deal)
    state = state.play(f"flag {min(state.view().covered)}")
    while not state.over:
        yield state
        state = state.play(lode.choose_move(state.view()))
    yield state


@pytest.mark.parametrize(("seed", "deal"), [(1, "random"), (2, "random"), (3, "classic")])
def test_a_sample_has_the_view_that_it_came_from_and_a_record_that_leads_there(seed, deal):
    for number, state in enumerate(positions(seed, deal)):
        sample = state.view().sample(number)
        assert sample.view() == state.view()
        assert Record.from_json(Record.of(sample).to_json()).replay().view() == state.view()
    assert sample.layout == state.layout


def test_states_with_equal_views_give_equal_samples():
    real = play(WALL, "dig a1")
    other = real.view().sample("another")
    assert mines_of(other) != mines_of(real)
    assert other.view().sample(5) == real.view().sample(5) != real.view().sample(6)
    assert pickle.loads(pickle.dumps(real.view())).sample(5) == real.view().sample(5)


def test_every_layout_that_fits_is_as_likely_as_another():
    def fits(view, mines):
        return all(len(mines & set(BOARD.around[c])) == clue for c, clue in view.clues.items())

    views = (state.view() for seed in range(20) for state in positions(seed))
    for view in (view for view in views if len(view.covered) <= 18):
        choices = combinations(view.covered, view.mine_count - len(view.hit))
        layouts = {mines for some in choices if fits(view, mines := frozenset(some) | view.hit)}
        if len(layouts) >= 4:
            break
    drawn = Counter(mines_of(view.sample(seed)) for seed in range(150 * len(layouts)))
    assert len(layouts) >= 4
    assert drawn.keys() == layouts
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_many_samples_match_the_odds():
    view = list(positions(1))[6].view()
    odds, samples = lode.mine_odds(view), 2000
    drawn = Counter(cell for seed in range(samples) for cell in mines_of(view.sample(seed)))
    assert len(set(odds.values())) > 3
    for cell, chance in odds.items():
        error = (chance * (1 - chance) / samples) ** 0.5
        assert abs(drawn[cell] / samples - chance) <= 4 * error


def test_covered_letters_come_from_the_lists_own_alphabet():
    state = lode.new_game(seed=1, lexicon=Lexicon(["кошка", "собака"], keep_accents=True))
    assert set("".join(state.view().sample(1).layout)) <= set("кошасб*")


def test_a_key_ignores_the_order_of_moves_and_nothing_else():
    def key(layout, *moves):
        return play(layout, *moves).view().key

    assert key(WALL, "dig c2", "flag d1", "dig d2") == key(WALL, "dig d2", "dig c2", "flag d1")
    assert key(WALL, "flag a1", "flag a1") == key(WALL)
    mine, gold = "word a1 b1 c1 d1", "word a2 b2 c2 d2"
    assert key(QUARRY, "dig a1", mine, gold) == key(QUARRY, "dig b2", gold, mine)
    moves = [[], ["flag a1"], ["dig a7"], ["dig a1"], ["dig a1", mine], ["dig a1", "finish"]]
    keys = {key(QUARRY, *some) for some in moves} | {key(WALL, "dig a1")}
    assert len(keys) == len(moves) + 1


def test_random_is_a_baseline_that_always_has_a_legal_move():
    results = simulate("lode", ["random", "hard"], games=3, progress=False)
    assert not results.forfeits
    assert [line.policy for line in results.summary] == ["hard", "random"]
    assert lode.choose_move(play(QUARRY, "dig a1").view(), level="random") == "finish"
