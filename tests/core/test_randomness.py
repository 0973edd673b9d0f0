from collections import Counter

import pytest

from spell_lode_widget.core.randomness import SeededRandom


def test_the_generator_is_splitmix64():
    dice = SeededRandom(0, "")
    dice._state = 1234567  # the published test vector's seed
    assert [dice.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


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
