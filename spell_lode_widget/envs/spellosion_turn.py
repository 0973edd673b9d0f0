"""A turn of Spellosion as arrays, with its move chosen a piece at a time.

There are too many possible moves to number. So a move is a start (a square and a direction, or
probe, guess, swap or pass), then the letters of its word, then a submit. Each action always means
the same, and the mask allows exactly the pieces that lead to a legal move.
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache

import numpy as np

from spell_lode_widget.core.cells import grid
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.envs.episodes import Mask, Observation
from spell_lode_widget.spellosion.clues import GREEN, GREY, SECRET_LENGTH, YELLOW
from spell_lode_widget.spellosion.moves import can_swap, seat_of
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.words.lexicon import Lexicon

_SUBMIT = "submit"
_COLOURS = {GREY: 1, YELLOW: 2, GREEN: 3}


@cache
def actions_for(size: int, letters: str) -> dict[str, int]:
    """Each action's number, by its name."""
    plays = [f"play {cell} {way}" for way in ("across", "down") for cell in grid(size).cells]
    names = [*plays, "probe", "guess", "swap", "pass", *letters, _SUBMIT]
    return {name: number for number, name in enumerate(names)}


class Turn:
    """What one seat observes, and the move that it has chosen so far."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._letters = view.lexicon.alphabet.letters
        self._actions = actions_for(view.size, self._letters)
        self._position = _position(view, self._letters)
        self._starts = _words_by_start(view) if view.turn == view.seat and not view.over else {}
        self._start = self._typed = ""
        self._words: list[str] = []
        self._allowed = set(self._starts)

    def observation(self) -> dict[str, Observation | Mask]:
        mask = np.zeros(len(self._actions), np.int8)
        mask[[self._actions[name] for name in self._allowed]] = 1
        start = np.zeros(len(self._actions) - len(self._letters) - 1, np.uint8)
        if self._start:
            start[self._actions[self._start]] = 1
        typed = np.zeros(self._view.size, np.uint8)
        typed[: len(self._typed)] = [self._letters.index(letter) + 1 for letter in self._typed]
        return {"observation": np.concatenate([self._position, start, typed]), "action_mask": mask}

    def take(self, action: object) -> str | None:
        """Add a piece to the move. Returns the move's text once it is submitted."""
        name = next((name for name in self._allowed if self._actions[name] == action), None)
        if name is None:
            raise IllegalMove("not-allowed", f"The action mask does not allow {quoted(action)}.")
        if name == _SUBMIT:
            return f"{self._start} {self._typed}".strip()
        if self._start:
            self._typed += name
            self._words = [word for word in self._words if word.startswith(self._typed)]
        else:
            self._start, self._words = name, self._starts[name]
        at = len(self._typed)
        self._allowed = {word[at : at + 1] or _SUBMIT for word in self._words}
        return None


def _words_by_start(view: View) -> dict[str, list[str]]:
    """Every legal move, as the words that may follow each start."""
    seat, words = seat_of(view), defaultdict(list)
    for play in legal_plays(view):
        start, _, word = play.move.rpartition(" ")
        words[start].append(word)
    named = _four_letter_words(view.lexicon)
    words["probe"] = named if view.tokens else []
    if view.guesses_left[seat]:
        guessed = view.guessed
        words["guess"] = [word for word in named if word not in guessed] if guessed else named
    words["swap"], words["pass"] = [""] * can_swap(view, seat), [""]
    return {start: some for start, some in words.items() if some}


@lru_cache(maxsize=4)
def _four_letter_words(lexicon: Lexicon) -> list[str]:
    return [word for word in lexicon if len(word) == SECRET_LENGTH]


def _position(view: View, letters: str) -> Observation:
    """The squares, the rack, the clues and the counts, each from this seat's side."""
    seat, number = seat_of(view), {letter: n for n, letter in enumerate(letters, start=1)}
    values: list[int] = []
    for cell in grid(view.size).cells:
        owner = view.owners.get(cell)
        letter = number.get(view.letters.get(cell, ""), 0)
        values += letter, view.orbs.get(cell, 0), owner == seat, owner == 1 - seat
    rack = Counter(view.rack)
    values += [rack[letter] for letter in letters]
    seen = [0] * (SECRET_LENGTH * len(letters))
    for word, colours in view.clues:
        for place, (tile, colour) in enumerate(zip(word, colours, strict=True)):
            at = place * len(letters) + number[tile] - 1
            seen[at] = max(seen[at], _COLOURS[colour])
    values += *seen, view.tokens, view.bag_size
    for counts in (view.totals, view.rack_sizes, view.guesses_left, view.swaps_left):
        values += counts[seat], counts[1 - seat]
    return np.minimum(values, 255).astype(np.uint8)
