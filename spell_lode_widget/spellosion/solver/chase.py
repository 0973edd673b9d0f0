"""The race to the secret as one seat sees it, and what a move's colours would do for that seat."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import fsum

from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.showdown import Rules
from spell_lode_widget.spellosion.solver.forecasts import Turn
from spell_lode_widget.spellosion.solver.hunt import index_of, suspects
from spell_lode_widget.spellosion.solver.probes import split_by_colour
from spell_lode_widget.spellosion.solver.race import Case, Cracks, Hunter, hunter, naming, race
from spell_lode_widget.spellosion.solver.rivals import Rival, open_theme, rivals
from spell_lode_widget.spellosion.view import GUESSES, View
from spell_lode_widget.spellosion.word_index import WordIndex

_TRIED = 64  # candidates that stand for all


@dataclass(frozen=True)
class Chase:
    """A seat's `candidates`, as a mask of the `index`, and its rival were each of some the secret.

    `theme` is the words that a later secret could be.
    """

    rules: Rules
    theme: tuple[str, ...]
    index: WordIndex
    candidates: int
    rivals: dict[str, Rival]
    guesses: int
    tokens: int
    _cracks: dict[object, Cracks] = field(init=False, default_factory=dict)
    _cases: dict[tuple[tuple[str, ...], bool], list[Case]] = field(init=False, default_factory=dict)

    @classmethod
    def of(cls, view: View) -> "Chase":
        words = suspects(view)
        index, tried = index_of(words), _some(words)
        others = dict(zip(tried, rivals(view, tried), strict=True))
        guesses = view.guesses_left[seat_of(view)]
        theme = open_theme(view)
        return cls(view.rules, theme, index, index.everything, others, guesses, view.tokens)

    @cached_property
    def rival_tokens(self) -> int:
        """About how many the rival has."""
        held = [rival.hunter.tokens * rival.likelihood for rival in self.rivals.values()]
        return round(fsum(held) / self._likelihood)

    @cached_property
    def renewed(self) -> "Chase":
        """The race for a Showdown's next secret."""
        rival = Rival(hunter(len(self.theme), GUESSES, self.rival_tokens), 1.0)
        index = index_of(self.theme)
        others = dict.fromkeys(_some(self.theme), rival)
        return Chase(self.rules, self.theme, index, index.everything, others, GUESSES, self.tokens)

    @cached_property
    def likeliest(self) -> list[str]:
        """The words to try first: the likeliest, and those that the rival is about to name."""

        def urgency(word: str) -> float:
            seat, likelihood = self.rivals[word]
            return likelihood * (1 + naming(seat, ("unknown", "unknown"), self.rules)[0])

        return sorted(self.rivals, key=urgency, reverse=True)

    def chance_of(self, word: str) -> float:
        """The chance that a word is the secret."""
        if word not in self.rivals:
            return bool(self._mask(word)) / self.candidates.bit_count()
        standing_for = self.candidates.bit_count() / len(self.rivals)
        return self.rivals[word].likelihood / self._likelihood / standing_for

    def without(self, word: str) -> "Chase":
        """The race once a word is known to be wrong. It must not be the last candidate."""
        others = {other: rival for other, rival in self.rivals.items() if other != word}
        return replace(self, candidates=self.candidates & ~self._mask(word), rivals=others)

    def guessed(self, word: str) -> "Chase":
        """The race after a wrong guess."""
        return replace(self.without(word), guesses=self.guesses - 1)

    def cracks(self, words: tuple[str, ...], turns: tuple[Turn, ...], *, probed: bool) -> Cracks:
        """How the seat fares if it sees the colours of these words, and then these turns follow."""
        if (words, probed) not in self._cases:
            self._cases[words, probed] = self._cases_after(words, probed=probed)
        if (key := (words, probed, turns)) not in self._cracks:
            self._cracks[key] = race(self._cases[words, probed], turns, self.rules, len(self.theme))
        return self._cracks[key]

    def _cases_after(self, words: tuple[str, ...], *, probed: bool) -> list[Case]:
        green = 0
        for word in () if probed else words:
            for having, letter in zip(self.index.places, word, strict=True):
                green |= having[letter]
        seats: dict[Hunter, dict[Hunter, float]] = defaultdict(lambda: defaultdict(float))
        for group in split_by_colour(self.index, words, self.candidates):
            tokens = self.tokens - probed + bool(group & green)
            seat = hunter(group.bit_count(), self.guesses, tokens)
            for (rival, likelihood), secrets in self._alike.items():
                if shared := group & secrets:
                    seats[rival][seat] += likelihood * shared.bit_count()
        cases = []
        for rival, weights in seats.items():
            total = fsum(weights.values())
            shares = [(seat, weight / total) for seat, weight in weights.items()]
            cases.append(Case(total / self._likelihood, shares, rival))
        return cases

    @cached_property
    def _alike(self) -> dict[Rival, int]:
        """The secrets that would make each rival."""
        masks: dict[Rival, int] = defaultdict(int)
        for word, rival in self.rivals.items():
            masks[rival] |= self._mask(word)
        return masks

    @cached_property
    def _likelihood(self) -> float:
        return fsum([rival.likelihood for rival in self.rivals.values()])

    def _mask(self, word: str) -> int:
        return self.index.matching(word) & self.candidates


def _some(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[:: -(-len(words) // _TRIED)]
