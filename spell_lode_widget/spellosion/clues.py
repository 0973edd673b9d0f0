"""The colours that a four-letter word takes against the secret."""

from collections.abc import Iterable
from typing import NamedTuple

from spell_lode_widget.core.arguments import yes_or_no
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.words.spelling import capitals, fault_in, fold, lower_case

SECRET_LENGTH = 4
GREEN, YELLOW, GREY = "G", "Y", "-"
COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}


class Clue(NamedTuple):
    """A word and its colours: G for green, Y for yellow and - for grey."""

    word: str
    colours: str

    def __repr__(self) -> str:
        return repr(tuple(self))


def four_letters(name: str, text: object, keep_accents: bool) -> str:
    """A user's four-letter word, as tiles spell it."""
    word = (lower_case if keep_accents else fold)(text) if isinstance(text, str) else ""
    if len(word) != SECRET_LENGTH or fault_in(word, keep_accents=keep_accents):
        raise ValueError(f"The {name} must be a four-letter word, not {quoted(text)}.")
    return word


def colours(word: str, secret: str, *, keep_accents: bool = False) -> str:
    """Greens first, then yellows from left to right while the secret has that letter left over.

    >>> colours("loot", "wolf")
    'YG--'
    """
    tried = four_letters("word", word, yes_or_no("keep_accents", keep_accents))
    return clue_for(tried, four_letters("secret", secret, keep_accents)).colours


def clue_for(word: str, secret: str) -> Clue:
    pairs = list(zip(word, secret, strict=True))
    left_over = [hidden for letter, hidden in pairs if letter != hidden]
    given = ""
    for letter, hidden in pairs:
        if letter == hidden:
            given += GREEN
        elif letter in left_over:
            left_over.remove(letter)
            given += YELLOW
        else:
            given += GREY
    return Clue(word, given)


def alphabet(clues: Iterable[Clue]) -> dict[str, str]:
    """The best colour that each letter has had. A letter stays grey only if the secret lacks it.

    >>> alphabet([Clue("loot", "YG--")])
    {'l': 'Y', 'o': 'G', 't': '-'}
    """
    seen = {pair for clue in clues for pair in zip(*clue, strict=True)}
    return dict(sorted(seen, key=lambda pair: (pair[0], (GREY, YELLOW, GREEN).index(pair[1]))))


def spoken(clue: Clue) -> str:
    """A clue in words.

    >>> spoken(Clue("loot", "YG--"))
    'L yellow, O green, O grey, T grey'
    """
    pairs = zip(*clue, strict=True)
    return ", ".join(f"{capitals(letter)} {COLOUR_NAMES[colour]}" for letter, colour in pairs)
