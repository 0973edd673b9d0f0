from collections import Counter
from dataclasses import replace

import pytest

from spell_lode_widget import Record
from spell_lode_widget.spellosion import candidates, choose_move, new_game
from spell_lode_widget.spellosion.tiles import TILES, VOWELS
from tests.spellosion.games import BAG, game, random_game

LOOT = "play d5 across loot"
DEALS = [{}, {"rules": "showdown"}, {"size": 7, "bag": "etaoinsrld" * 8, "secret": "lynx"}]


@pytest.mark.parametrize("options", DEALS)
def test_a_sample_looks_the_same_as_the_game_to_whoever_sampled_it(options):
    for step, state in enumerate(random_game(1, **options)):
        for seat in (0, 1, None):
            assert state.view(seat).sample(step).view(seat) == state.view(seat)


def test_states_with_equal_views_give_equal_samples():
    one, other = game(LOOT), game(LOOT, secret="fowl", bag=BAG[:20] + BAG[:19:-1])
    assert one.view(0) == other.view(0)
    assert one.view(0).sample(3) == other.view(0).sample(3) != one.view(0).sample(4)


def test_each_candidate_is_the_secret_equally_often():
    view = game(LOOT).view(0)
    secrets = Counter(view.sample(seed).secret for seed in range(200))
    assert set(secrets) == {each.word for each in candidates(view)} == {"fowl", "wolf"}
    assert 75 < secrets["wolf"] < 125


def test_the_secret_gave_the_opponent_a_token_for_each_probe():
    view = game(LOOT, "pass", "probe bear").view(1)
    secrets = {view.sample(seed).secret for seed in range(80)}
    assert secrets == {"dove", "fowl", "frog", "goat", "toad", "wolf"}  # LOOT has a green in each


def test_a_hidden_guess_was_wrong_and_was_not_repeated():
    view = game("guess bear", "guess bird", "guess crab", "pass").view(1)
    for seed in range(20):
        sample = view.sample(seed)
        assert len({*sample.view(0).guessed, sample.secret}) == 4


def test_the_unseen_tiles_are_the_rest_of_the_bag_and_the_other_rack_is_balanced():
    view = game(LOOT).view(0)
    samples = [view.sample(seed) for seed in range(30)]
    assert all(sorted(sample.bag) == sorted(TILES) for sample in samples)
    racks = {sample.view(1).rack for sample in samples}
    assert len(racks) > 25
    assert all(2 <= sum(tile in VOWELS for tile in rack) <= 5 for rack in racks)


@pytest.mark.parametrize("rules", ["classic", "showdown"])
def test_a_sample_is_a_game_of_its_own_that_plays_on_and_replays(rules):
    state = new_game(seed=5, rules=rules).play("swap")
    for _ in range(5):
        state = state.play(choose_move(state.view(state.turn), level="easy"))
    sample = state.view(state.turn).sample(0)
    while not sample.over:
        sample = sample.play(choose_move(sample.view(sample.turn), level="normal"))
    assert Record.of(sample).states()[-1].view(0) == sample.view(0)


def test_one_position_reached_in_two_orders_has_one_key():
    one = game("guess bear", "guess bird", "swap", "pass").view(0)
    other = game("guess bird", "guess bear", "swap", "pass").view(0)
    assert one != other
    assert {one.key: "seen"}[other.key] == "seen"


def test_positions_that_differ_have_different_keys():
    views = [state.view(0) for state in random_game(2, rules="showdown")]
    assert len({view.key for view in views}) == len(views)
    assert views[0].key != replace(views[0], rules="classic").key
