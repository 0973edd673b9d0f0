"""How much a word's colours would tell, in bits. One bit halves the candidates."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log2

from spell_lode_widget.display.table import Findings
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.solver.hunt import index_of, suspects
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.spellosion.word_index import WordIndex, indexes_of
from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.suggesting import vocabulary_of

_KEPT = 10
_WORDS_SEEN = 4_000  # the shipped list has fewer four-letter words, so it is searched in full
_STEPS = 1_000_000  # weighing one word takes a step for each candidate, and 250 to begin
_DECIMALS = 6  # so that a tie is a tie, whichever machine takes the logarithms


@dataclass(frozen=True)
class Probe:
    """A word to probe: what it tells on average, its chance of winning, and the most it leaves."""

    word: str
    bits: float
    chance: float
    worst: int


def best_probes(view: View) -> Findings[Probe]:
    """The ten probes that would tell most, whether or not the seat has a token to spend."""
    return _best_probes(suspects(view), view.lexicon, suggested=False)


def suggested_probes(view: View) -> Findings[Probe]:
    """The best probes to offer a player: candidates, and familiar words that are not withheld."""
    return _best_probes(suspects(view), view.lexicon, suggested=True)


def groups_by_colour(index: WordIndex, words: Iterable[str]) -> list[int]:
    """The sizes of the groups of an index's words that would colour these words alike.

    >>> sorted(groups_by_colour(WordIndex(["flow", "fowl", "wolf"], 4), ["loot"]))
    [1, 2]
    """
    return [group.bit_count() for group in split_by_colour(index, words, index.everything)]


def split_by_colour(index: WordIndex, words: Iterable[str], among: int) -> list[int]:
    """Those groups as masks, of the words in the mask `among`."""
    groups = [among]
    for word in words:
        for question in _questions(index, word):
            if question:
                groups = [
                    part
                    for group in groups
                    for part in (group & question, group & ~question)
                    if part
                ]
    return groups


def bits_in(groups: Sequence[int]) -> float:
    """What is learnt, on average, by finding out which group holds the secret.

    >>> bits_in([5, 5]), bits_in([10])
    (1.0, 0.0)
    """
    total = sum(groups)
    return round(
        sum(size * log2(total / size) for size in groups if size) / (total or 1), _DECIMALS
    )


def weigh(index: WordIndex, word: str) -> Probe:
    groups = groups_by_colour(index, [word])
    spelt = index.everything
    for place, letter in enumerate(word):
        spelt &= index.places[place][letter]
    return Probe(word, bits_in(groups), 1 / sum(groups) if spelt else 0.0, max(groups, default=0))


def _questions(index: WordIndex, word: str) -> Iterator[int]:
    """Masks for all that a word's colours tell: each letter's place, and its number of copies."""
    for place, letter in enumerate(word):
        yield index.places[place][letter]
        yield index.with_copies(letter, word.count(letter, 0, place + 1))


@lru_cache(maxsize=64)
def _best_probes(words: tuple[str, ...], lexicon: Lexicon, *, suggested: bool) -> Findings[Probe]:
    """Words are weighed in order of a cheap upper bound, until no other could make the list."""
    index, listed = index_of(words), indexes_of(lexicon)[SECRET_LENGTH].words
    if suggested:
        known = vocabulary_of(lexicon)
        listed = tuple(w for w in listed if known.is_familiar([w]) and known.allows([w]))
    pool = dict.fromkeys([*_thinned(words), *_thinned(listed)])
    bounds = _upper_bounds(index, pool)
    order = sorted(pool, key=lambda word: -bounds[word])
    allowed = _STEPS // (len(words) + 250)
    best: list[Probe] = []
    exact = max(len(words), len(listed)) < _WORDS_SEEN
    for weighed, word in enumerate(order):
        if len(best) == _KEPT and bounds[word] <= best[-1].bits:
            break
        if weighed == allowed:
            exact = False
            break
        best = sorted([*best, weigh(index, word)], key=lambda p: (-p.bits, -p.chance))[:_KEPT]
    return Findings(best, exact)


def _thinned(words: Sequence[str]) -> Sequence[str]:
    return words[:: 1 + len(words) // _WORDS_SEEN]


def _upper_bounds(index: WordIndex, words: Collection[str]) -> dict[str, float]:
    """No word tells more than its letters would one by one, or than naming the secret would."""
    count = len(index.words)
    everything = bits_in([1] * count)
    first, again = {}, {}
    for letter in set("".join(words)):
        present = index.with_copies(letter, 1).bit_count()
        repeats = [index.with_copies(letter, n).bit_count() for n in range(2, SECRET_LENGTH + 1)]
        for place in range(SECRET_LENGTH):
            here = index.places[place][letter].bit_count()
            first[place, letter] = bits_in([here, present - here, count - present])
        again[letter] = sum(bits_in([some, count - some]) for some in repeats)

    def bound(word: str) -> float:
        bits = sum(map(first.__getitem__, enumerate(word)))
        if len(set(word)) < SECRET_LENGTH:
            bits += sum(again[letter] for letter in word if word.count(letter) > 1)
        return min(everything, round(bits + 1e-5, _DECIMALS))  # clear of the terms' rounding

    return {word: bound(word) for word in words}
