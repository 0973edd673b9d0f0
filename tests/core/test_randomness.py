from collections import Counter
from itertools import islice

import pytest

from spell_lode_widget.core.randomness import SeededRandom, splitmix


def test_the_generator_is_splitmix64():
    draws = splitmix(1234567)  # the published test vector's seed
    assert [next(draws), next(draws)] == [6457827717110365317, 3203168211198807973]


def test_each_draw_is_the_first_of_a_later_state():
    step = 0x9E3779B97F4A7C15
    later = [next(splitmix((2**64 - 5 + n * step) % 2**64)) for n in range(200)]
    assert list(islice(splitmix(2**64 - 5), 200)) == later


def test_each_purpose_has_a_stream_of_its_own():
    assert SeededRandom(7, "bag").shuffled(range(20)) != SeededRandom(7, "secret").shuffled(
        range(20)
    )


def test_every_order_is_as_likely_as_any_other():
    dice = SeededRandom(1, "test")
    orders = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


@pytest.mark.parametrize("seed", [1.5, True, b"7", [7]])
def test_a_seed_is_a_whole_number_or_text(seed):
    with pytest.raises(TypeError, match="whole number or text"):
        SeededRandom(seed, "test")
