"""A computer that plays like a person, with everyday words and a fallible memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.moves import can_swap, explosion_of, seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.solver.hunt import fitting
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.spellosion.word_index import indexes_of
from spell_lode_widget.words.lexicon import Lexicon, is_dictionary, shipped_id
from spell_lode_widget.words.suggesting import vocabulary_of, withheld_words


@dataclass(frozen=True)
class Person:
    vocabulary: tuple[str, ...]
    """The shipped lists whose words it knows."""
    notices: int
    """How many plays it looks at before it picks one."""
    curiosity: int
    """The points that it would give up to play a new four-letter word."""
    memory: int
    """How many of its latest clues it bears in mind."""
    hunch: int
    """It tries to name the secret once no more than so many words that it knows fit those clues."""
    recall: int
    """The chance, as a percentage, that such a word on the theme comes to mind in one turn."""

    def choose_move(self, view: View) -> str:
        seat, ideas = seat_of(view), self._ideas(view)
        # One guess a turn: after a wrong one, a person goes back to gathering clues.
        guessed = view.history and view.history[-1].kind == "guess"
        if ideas and view.guesses_left[seat] and not guessed:
            return f"guess {ideas[0]}"
        if ideas and view.tokens:
            return f"probe {ideas[0]}"
        plays = self._noticed(view)
        if view.tokens and self._wants_clue(view, plays) and (known := self._fitting(view)):
            return f"probe {_random(view, 'probe').choice(known)}"
        if plays:
            return max(plays, key=lambda play: self._appeal(view, play)).move
        return "swap" if can_swap(view, seat) else "pass"

    def _fitting(self, view: View) -> list[str]:
        """The untried words, on the theme or off it, that fit the clues in its mind."""
        known = _four_letter_words(self.vocabulary, view.theme_words, view.lexicon)
        tried = {
            *view.guessed,
            *view.cracked,
            *(clue.word for clue in view.clues if clue.colours != "GGGG"),
        }
        return [word for word in fitting(known, view.clues[-self.memory :]) if word not in tried]

    def _ideas(self, view: View) -> list[str]:
        """The words that it thinks of as the secret this turn."""
        if plain := [clue.word for clue in view.clues if clue.colours == "GGGG"]:
            return plain
        words = self._fitting(view)
        if not view.clues or len(words) > self.hunch:
            return []
        themed = [word for word in words if word in view.theme_words]
        return [word for word in themed if _random(view, word).below(100) < self.recall]

    def _noticed(self, view: View) -> list[Play]:
        """Some plays of words that it knows. A user's own list may leave it no such choice."""
        offered, known = vocabulary_of(view.lexicon), _known_words(self.vocabulary)
        plays = [play for play in legal_plays(view) if offered.allows(play.words)]
        english = is_dictionary(view.lexicon) or not view.lexicon.alphabet.keeps_accents
        everyday = [play for play in plays if english and known.issuperset(play.words)]
        usable = everyday if everyday or shipped_id(view.lexicon) else plays
        return _random(view, "plays").shuffled(usable)[: self.notices]

    def _wants_clue(self, view: View, plays: Sequence[Play]) -> bool:
        """Whether it would sooner probe: it has no play, or none for a clue that it still needs."""
        if not plays:
            return True
        stuck = not any(_gives_clue(view, play) for play in plays)
        return self.curiosity > 0 and stuck and len(self._fitting(view)) > self.hunch

    def _appeal(self, view: View, play: Play) -> int:
        """A play's points and squares gained, plus `curiosity` if it gives a new clue."""
        reached = explosion_of(view, play.cells).squares
        gained = sum(view.owners.get(cell) != view.seat for cell in reached)
        return play.points + gained + self.curiosity * _gives_clue(view, play)


def _gives_clue(view: View, play: Play) -> bool:
    seen = {clue.word for clue in view.clues}
    return any(len(word) == SECRET_LENGTH and word not in seen for word in play.words)


def _random(view: View, purpose: str) -> SeededRandom:
    """A random stream seeded by the view. It is the same for all the guesses of one turn."""
    turns = sum(event.kind != "guess" for event in view.history)
    return SeededRandom(f"{turns} {view.rack}", f"spellosion/person/{purpose}")


@cache
def _known_words(vocabulary: tuple[str, ...]) -> frozenset[str]:
    listed = frozenset(word for name in vocabulary for word in shipped_lines(name))
    return listed - withheld_words()


@lru_cache(maxsize=16)
def _four_letter_words(
    vocabulary: tuple[str, ...], theme: tuple[str, ...], lexicon: Lexicon
) -> tuple[str, ...]:
    """Everyday words and the theme's, mixed, since a person cannot list a theme."""
    everyday = _known_words(vocabulary).intersection(indexes_of(lexicon)[SECRET_LENGTH].words)
    return tuple(sorted(everyday.union(theme)))
