"""What a teacher's position gives one seat before the first move."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from spell_lode_widget.core.arguments import one_of, whole_number
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.spellosion.clues import COLOUR_NAMES, Clue, clue_for, four_letters
from spell_lode_widget.spellosion.tiles import RACK, refill
from spell_lode_widget.words.alphabet import Alphabet
from spell_lode_widget.words.spelling import capitals

_MOST = 99  # clues, or tokens


@dataclass(frozen=True)
class Setup:
    """This `seat` moves first, holding so many `tiles`, with `clues` to the first secret."""

    seat: int
    tiles: int
    clues: tuple[Clue, ...]
    tokens: int

    def to_json(self) -> Json:
        return vars(self) | {"clues": [list(clue) for clue in self.clues]}

    @classmethod
    def from_json(cls, stored: Json, secret: str, alphabet: Alphabet) -> "Setup":
        clues = read_clues(required(stored, "clues", list), alphabet)
        for clue in clues:
            if clue != clue_for(clue.word, secret):
                raise ValueError(f"The colours of {capitals(clue.word)} do not fit the secret.")
        seat = one_of("seat", stored.get("seat"), (0, 1))
        tiles = whole_number("tiles", stored.get("tiles"), 1, RACK)
        return cls(seat, tiles, clues, read_tokens(stored.get("tokens")))


def rack_sizes(setup: Setup | None) -> tuple[int, int]:
    """How many tiles each seat starts with."""
    if setup is None:
        return RACK, RACK
    return (RACK, setup.tiles) if setup.seat else (setup.tiles, RACK)


def first_racks(bag: str, setup: Setup | None) -> tuple[tuple[str, ...], str]:
    """Both racks, and the rest of the bag. A position's are as written, balanced or not."""
    racks = []
    for size in rack_sizes(setup):
        rack, bag = ("".join(sorted(bag[:size])), bag[size:]) if setup else refill("", bag)
        racks.append(rack)
    return tuple(racks), bag


def read_tokens(tokens: object) -> int:
    return whole_number("tokens", tokens, 0, _MOST)


def read_clues(given: object, alphabet: Alphabet) -> tuple[Clue, ...]:
    """Words and their colours, as a mapping or as pairs."""
    pairs = given.items() if isinstance(given, Mapping) else given
    listed = list(islice(pairs, _MOST + 1)) if isinstance(pairs, Iterable) else [pairs]
    if len(listed) > _MOST:
        raise ValueError(f"A position has at most {_MOST} clues.")
    return tuple(_read_clue(pair, given, alphabet) for pair in listed)


def _read_clue(pair: object, given: object, alphabet: Alphabet) -> Clue:
    match pair:
        case (text, str(colours)):
            word = four_letters("word of a clue", text, alphabet.keeps_accents)
            if len(colours) != len(word) or not set(colours.upper()) <= COLOUR_NAMES.keys():
                raise ValueError(
                    f"{capitals(word)} needs four colours, each G (green), Y (yellow) or - (grey), "
                    f"not {quoted(colours)}."
                )
            return Clue(word, colours.upper())
    raise ValueError(
        f'clues are words and their colours, as in {{"loot": "YG--"}}, not {quoted(given)}.'
    )
