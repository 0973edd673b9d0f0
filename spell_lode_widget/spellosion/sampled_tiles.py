"""Racks and a bag that fit a view, and an order of dealing that would have led to them.

The present is drawn first. The moves are then taken back one by one, each returning to the front
of the bag some tiles that could have been drawn after it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion.setups import Setup, first_racks, rack_sizes
from spell_lode_widget.spellosion.tiles import BALANCE, RACK, refill, standard_bag, without
from spell_lode_widget.spellosion.view import Event, View
from spell_lode_widget.words.alphabet import VOWELS

_ATTEMPTS = 12


class SampledTiles(NamedTuple):
    dealt: str
    racks: tuple[str, ...]
    bag: str


def sample_tiles(view: View, rng: SeededRandom) -> SampledTiles:
    """The first attempt whose deal leads back to it, or else the last.

    Every attempt fits the view. A deal can be out of reach once swapped tiles are drawn again,
    since they come in alphabetical order.
    """
    turns = [(e, _laid(view, e)) for e in view.history if e.kind in ("play", "swap")]
    for _ in range(_ATTEMPTS):
        racks, bag = _present(view, turns, rng)
        dealt = _taken_back(turns, list(racks), bag, view._setup, rng)
        if _played_out(turns, dealt, view._setup) == (racks, bag):
            break
    return SampledTiles(dealt, racks, bag)


def _laid(view: View, event: Event) -> str:
    return "".join([view.letters[cell] for cell in event.cells])


def _present(
    view: View, turns: Sequence[tuple[Event, str]], rng: SeededRandom
) -> tuple[tuple[str, ...], str]:
    """The unseen tiles of the standard bag, shared out. A larger bag is made up from more bags."""
    seen = "".join([*(laid for _, laid in turns), *(rack or "" for rack in view.racks)])
    hidden = [size for size, rack in zip(view.rack_sizes, view.racks, strict=True) if rack is None]
    standard = standard_bag(view.lexicon)
    wanted, unseen = view.bag_size + sum(hidden), without(standard, seen)
    while len(unseen) < wanted:
        unseen += standard
    bag, racks = "".join(rng.shuffled(unseen)[:wanted]), []
    for size, rack in zip(view.rack_sizes, view.racks, strict=True):
        if rack is None:
            rack, bag = refill("", bag) if size == RACK else (bag[:size], bag[size:])
        racks.append("".join(sorted(rack)))
    swapped = ""  # racks that were swapped lie at the back of the bag, until they are drawn
    for _ in range(min(sum(event.kind == "swap" for event, _ in turns), len(bag) // RACK)):
        rack, bag = refill("", bag)
        swapped += rack
    return tuple(racks), bag + swapped


def _taken_back(
    turns: Sequence[tuple[Event, str]],
    racks: list[str],
    bag: str,
    setup: Setup | None,
    rng: SeededRandom,
) -> str:
    """The bag as it may have been dealt."""
    on_board = sum(len(laid) for _, laid in turns)
    held = list(rack_sizes(setup))
    in_bag = on_board + len(bag) + sum(map(len, racks)) - sum(held)
    draws = []
    for event, laid in turns:
        draws.append(min(RACK - held[event.seat] + len(laid), in_bag))
        held[event.seat] += draws[-1] - len(laid)
        in_bag -= draws[-1]
    for (event, laid), count in zip(reversed(turns), reversed(draws), strict=True):
        rack = racks[event.seat]
        if event.kind == "swap":
            bag = rack + bag
            had = len(rack) - count
            racks[event.seat], bag = bag[-had:], bag[:-had]
        else:
            drawn = _drawn(rack, laid, count, rng)
            racks[event.seat], bag = without(rack, drawn) + laid, drawn + bag
    return "".join(racks) + bag


def _drawn(rack: str, laid: str, count: int, rng: SeededRandom) -> str:
    """Which of a rack's tiles came after a play, so that the rack before it was balanced too."""
    kept, shuffled = len(rack) - count, "".join(rng.shuffled(rack))
    vowels = sum(tile in VOWELS for tile in laid)
    keeping = [
        *[tile for tile in shuffled if tile in VOWELS][: max(0, BALANCE - vowels)],
        *[tile for tile in shuffled if tile not in VOWELS][: max(0, BALANCE - len(laid) + vowels)],
    ]
    return without(shuffled, "".join(keeping[:kept]))[:count]


def _played_out(
    turns: Sequence[tuple[Event, str]], bag: str, setup: Setup | None
) -> tuple[tuple[str, ...], str] | None:
    """The racks and the bag that a deal leads to, unless a play finds its tiles missing."""
    first, bag = first_racks(bag, setup)
    racks = list(first)
    for event, laid in turns:
        rack = racks[event.seat]
        if without(laid, rack):
            return None
        kept, bag = ("", bag + rack) if event.kind == "swap" else (without(rack, laid), bag)
        racks[event.seat], bag = refill(kept, bag)
    return tuple(racks), bag
