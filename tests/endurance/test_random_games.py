"""Random games, played to the end, keep every invariant and replay to the same state."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from spell_lode_widget import Record, lode
from tests.lode import invariants as lode_invariants
from tests.spellosion import invariants as spellosion_invariants
from tests.spellosion.games import random_game

BATCHES = [
    pytest.param(range(12), id="a few"),
    *(
        pytest.param(range(first, first + 1_000), id=f"from {first}", marks=pytest.mark.slow)
        for first in range(0, 10_000, 1_000)
    ),
]


def endings_of(games, check):
    endings = Counter()
    for states in games:
        for before, after in pairwise(states):
            check(before, after)
        record = Record.of(states[-1])
        assert replace(record, deal=json.loads(record.to_json())["deal"]).replay() == states[-1]
        endings[states[-1].status] += 1
    print(dict(endings))
    return set(endings)


def lode_round(seed):
    deal = "no-guess" if seed % 20 == 0 else ("random", "classic")[seed % 2]
    first = lode.new_game(seed=seed, deal=deal)
    return [first, *lode_invariants.random_states(first, Random(seed), 10**6)]


def duel(seed):
    return list(random_game(seed, size=(7, 9, 11)[seed % 3], orbs_per_tile=1 + seed % 2))


@pytest.mark.parametrize("seeds", BATCHES)
def test_rounds_of_spell_lode(seeds):
    endings = endings_of(map(lode_round, seeds), lode_invariants.check)
    assert {"complete"} <= endings <= {"complete", "lost"}


@pytest.mark.parametrize("seeds", BATCHES)
def test_games_of_spellosion(seeds):
    endings = endings_of(map(duel, seeds), spellosion_invariants.check)
    assert {"passes", "no-words"} <= endings <= {"secret", "rack-empty", "passes", "no-words"}
