"""Seeded damage to text, bytes and JSON, and a watch for hangs."""

from random import Random

import pytest

from spell_lode_widget.simulation.clock import Clock

ODD_TEXT = [
    *["", " ", "\n", "\r", "\t", "\0", '"', "\\", ",", ";", ":", "-", "=", "(", "*", "#", "1."],
    *["é", "\u0130", "\u212a", "²", "\ud800", "\ufeff", "\u2028", "🐺", "<b>", "../x", "x" * 2_001],
    *["a1", "h8", "i9", "a0", "e05", "wolf", "word", "across", "online", "local", "lode", "en-1"],
]
ODD_VALUES = [None, True, False, 0, 1, -1, 9, 2**31, 2**64, 0.5, [], {}, [[]], [None], {"a1": 1}]


def rounds(quick):
    """A fuzz test takes a `seed` and its `tries`. The slow tests try a hundred times as many."""
    slow = pytest.param(1, quick * 100, marks=pytest.mark.slow, id="long")
    return pytest.mark.parametrize(("seed", "tries"), [pytest.param(0, quick, id="short"), slow])


def fuzz(seed, tries, make, read, error=()):
    """Read what `make` makes: each gives a result or `error`. Returns how many gave a result."""
    dice, results = Random(seed), 0
    with Clock(seconds=60) as clock:
        for _ in range(tries):
            given = make(dice)
            try:
                clock.timed(read, given)
                results += 1
            except error as refusal:
                assert 10 < len(str(refusal)) < 1_000, ascii(given)
            except BaseException as other:
                other.add_note(f"The input was {given!a:.3000}")
                raise
    return results


def damaged(dice, whole):
    """Text or bytes with a few stretches cut, repeated or replaced."""
    for _ in range(dice.choice([1, 1, 2, 5])):
        start = dice.randint(0, len(whole))
        end = start + dice.choice([0, 0, 1, 1, 3, 20])
        odd = dice.choice(ODD_TEXT)
        if isinstance(whole, bytes):
            odd = dice.choice([odd.encode("utf-8", "surrogatepass"), dice.randbytes(1)])
        whole = whole[:start] + dice.choice([odd, odd, whole[start:end] * 2]) + whole[end:]
    return whole


def altered(dice, value):
    """JSON with one part, at any depth, changed or taken out."""
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        copy = value.copy()
        key = dice.choice([*value] if isinstance(value, dict) else range(len(value)))
        if dice.random() < 0.15:
            del copy[key]
        else:
            copy[key] = altered(dice, value[key])
        return copy
    if isinstance(value, str) and dice.random() < 0.4:
        return damaged(dice, value)
    return dice.choice(dice.choice([ODD_VALUES, ODD_TEXT]))
