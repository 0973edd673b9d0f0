"""What the two environments share: dealing an episode, showing it, and keeping its record."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spell_lode_widget.core.arguments import one_of, reusable
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.game import AnyGame

Observation: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.int8]

RENDER_MODES = ["ansi", "human", "svg"]


class Dealer:
    """A seed gives that seed's deal, and settles the deals of the unseeded episodes after it."""

    def __init__(self, game: AnyGame, options: Mapping[str, Any]) -> None:
        self._game = game
        self._seeds = np.random.default_rng()
        # A first deal finds a bad option at once, and reads the word list once for every episode.
        options = reusable(options)
        self.first = self._deal(0, options)
        self._options = {**options, "lexicon": self.first.lexicon}

    def deal(self, seed: int | None, options: Mapping[str, Any] | None) -> Any:
        """An episode's first state. Its own `options` take the place of the environment's."""
        if not isinstance(options, Mapping | None):
            raise TypeError(f"options must be a dict of new_game's, not {quoted(options)}.")
        number = int(self._seeds.integers(2**62)) if seed is None else seed
        state = self._deal(number, {**self._options, **(options or {})})
        if options and self._shape(state) != self._shape(self.first):
            raise ValueError(
                "An environment's spaces are fixed, so reset cannot change the size of its board "
                "or its alphabet. Give that option to the environment itself."
            )
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        return state

    def _deal(self, seed: int, options: Mapping[str, Any]) -> Any:
        if "seed" in options:
            raise TypeError("An environment takes its seed from reset(seed=...).")
        is_dealt = options.get("layout") is not None
        return self._game.new_game(seed=None if is_dealt else seed, **options)

    def _shape(self, state: Any) -> object:
        return self._game.grid(state.view()).size, state.lexicon.alphabet.letters


def checked_seed(seed: object) -> int | None:
    """Unlike a game's, an environment's seed goes to NumPy too."""
    if seed is None:
        return None
    if not isinstance(seed, Integral) or isinstance(seed, bool) or int(seed) < 0:
        raise ValueError(f"An environment's seed is a whole number from 0, not {quoted(seed)}.")
    return int(seed)


def checked_mode(mode: str | None) -> str | None:
    return one_of("render_mode", mode, [None, *RENDER_MODES])


def rendered(game: AnyGame, view: object, mode: str | None) -> str | None:
    """A view as text or as SVG. For a human, it is shown as a notebook or a terminal can."""
    if mode == "human":
        from IPython.display import display

        display(view)  # type: ignore[no-untyped-call]
    return repr(view) if mode == "ansi" else game.picture(view) if mode == "svg" else None
