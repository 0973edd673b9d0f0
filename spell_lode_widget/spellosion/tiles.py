"""The bag, and how a rack is drawn from it. Both are strings of letters."""

from collections import Counter
from functools import lru_cache

from spell_lode_widget.words.alphabet import VOWELS
from spell_lode_widget.words.lexicon import Lexicon

RACK = 7
TILES = "aaaaabccddeeeeeeeefgghhiiiiklllmmnnnoooopprrrrssssttttuuvwyy"
BALANCE = 2  # a rack wants so many vowels, and as many consonants

_MOST_KINDS = 40  # of tile, in a bag
_RAREST = 40  # a letter gets a tile unless the commonest is used over so many times as often


@lru_cache(maxsize=4)
def standard_bag(lexicon: Lexicon) -> str:
    """`TILES`, or with `keep_accents`, as many in the proportions of the list's short words.

    >>> Counter(standard_bag(Lexicon(["año", "ñoño"], keep_accents=True)))
    Counter({'o': 26, 'ñ': 26, 'a': 8})
    """
    if not lexicon.alphabet.keeps_accents:
        return TILES
    uses = Counter("".join(word for word in lexicon if len(word) <= RACK))
    commonest = uses.most_common(_MOST_KINDS)
    bag = {letter: 1 for letter, count in commonest if count * _RAREST >= commonest[0][1]}
    for _ in range(len(TILES) - len(bag)):
        bag[max(bag, key=lambda letter: uses[letter] / (2 * bag[letter] + 1))] += 1
    return "".join(letter * bag[letter] for letter in sorted(bag))


def refill(rack: str, bag: str) -> tuple[str, str]:
    """The rack, filled and in alphabetical order, and what is left of the bag.

    >>> refill("bcdfg", "hkaet")
    ('abcdefg', 'hkt')
    """
    while bag and len(rack) < RACK:
        place = _next_tile(rack, bag)
        rack, bag = rack + bag[place], bag[:place] + bag[place + 1 :]
    return "".join(sorted(rack)), bag


def without(rack: str, tiles: str) -> str:
    """What is left of a rack once these tiles have gone.

    >>> without("aeloost", "loot")
    'aes'
    """
    for tile in tiles:
        rack = rack.replace(tile, "", 1)
    return rack


def _next_tile(rack: str, bag: str) -> int:
    """The front of the bag, unless the rack needs its last places to stay balanced."""
    vowels = sum(map(VOWELS.__contains__, rack))
    lacks_vowels, lacks_consonants = max(0, BALANCE - vowels), max(0, BALANCE - len(rack) + vowels)
    if RACK - len(rack) <= lacks_vowels + lacks_consonants:
        for place, tile in enumerate(bag):
            if lacks_vowels if tile in VOWELS else lacks_consonants:
                return place
    return 0
