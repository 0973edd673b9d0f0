"""What the two environments share: dealing an episode, showing it, and keeping its record."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spell_lode_widget.core.arguments import one_of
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
        self.first = self._deal(0, options)
        self._options = {**options, "lexicon": self.first.lexicon}

    def deal(self, seed: int | None) -> Any:
        if seed is None:
            return self._deal(int(self._seeds.integers(2**62)), self._options)
        self._seeds = np.random.default_rng(seed)
        return self._deal(seed, self._options)

    def _deal(self, seed: int, options: Mapping[str, Any]) -> Any:
        if "seed" in options:
            raise TypeError("An environment takes its seed from reset(seed=...).")
        return self._game.new_game(seed=None if "layout" in options else seed, **options)


def checked_mode(mode: str | None) -> str | None:
    return one_of("render_mode", mode, [None, *RENDER_MODES])


def rendered(game: AnyGame, view: object, mode: str | None) -> str | None:
    """A view as text or as SVG. For a human, it is shown as a notebook or a terminal can."""
    if mode == "human":
        from IPython.display import display

        display(view)  # type: ignore[no-untyped-call]
    return repr(view) if mode == "ansi" else game.picture(view) if mode == "svg" else None
