"""The bag, and how a rack is drawn from it. Both are strings of letters."""

RACK = 7
VOWELS = frozenset("aeiou")
TILES = "aaaaabccddeeeeeeeefgghhiiiiklllmmnnnoooopprrrrssssttttuuvwyy"
BALANCE = 2  # a rack wants so many vowels, and as many consonants


def is_tile(text: object) -> bool:
    """Whether a user's value is one letter from a to z, in either case."""
    return isinstance(text, str) and len(text) == 1 and text.isascii() and text.isalpha()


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
