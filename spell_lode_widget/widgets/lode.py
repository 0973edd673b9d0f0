"""The Spell Lode widget."""

from collections.abc import Iterable
from typing import Any

from spell_lode_widget.boards import new_board
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.lode import State
from spell_lode_widget.lode.game import LODE
from spell_lode_widget.lode.solver.hints import Hint
from spell_lode_widget.session.players import Players
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.followed import synced
from spell_lode_widget.widgets.game import GameWidget, checked_state, given


class SpellLode(GameWidget[State, Hint]):
    """A round of Spell Lode: a new `deal` from a `seed`, or a `state` from `lode.new_game`.

    `deal="no-guess"` is Practice, with undo. With `save=False` nothing is written and no best
    score is set. `state`, `moves`, `score`, `hearts` and `status` are traits, to observe or link.

    >>> game = SpellLode(seed=7, deal="classic", save=False)
    >>> game.flag("h8")
    >>> game.state.moves, game.hearts
    (('flag h8',), 3)
    """

    _game = LODE

    def __init__(
        self,
        state: State | None = None,
        *,
        seed: Seed | None = None,
        deal: str | None = None,
        lexicon: Iterable[str] | None = None,
        save: bool = True,
        **traits: Any,
    ) -> None:
        if isinstance(traits.get("layout"), list | tuple):
            raise TypeError(
                "A widget's layout= is ipywidgets' own. "
                "For your own board, use SpellLode(lode.new_game(layout=...))."
            )
        dealing = given(seed=seed, deal=deal, lexicon=lexicon)
        first = LODE.new_game(**dealing) if state is None else checked_state(state, LODE, dealing)
        session = new_board(
            LODE,
            first,
            Players(),
            store=store_if(save),
            options=given(deal=first.deal),
            practice=self._is_practice(first),
            prepared=state is not None,
        )
        super().__init__(session, **traits)

    @synced
    def score(self) -> int:
        return self.state.score

    @synced
    def hearts(self) -> int:
        return self.state.hearts

    def dig(self, cell: str) -> None:
        """Dig a covered tile, such as "d4"."""
        self.play(f"dig {cell}")

    def flag(self, cell: str) -> None:
        """Set a flag on a covered tile, or take it off."""
        self.play(f"flag {cell}")

    def spell(self, word: str | Iterable[str]) -> None:
        """Play a word, given as a list of cells or as letters, which take the first path found."""
        if isinstance(word, Iterable) and not isinstance(word, str):
            self.play(" ".join(["word", *map(str, word)]))
        else:
            self.play(f"spell {word}")

    def finish(self) -> None:
        """Complete a round whose board is cleared."""
        self.play("finish")

    @staticmethod
    def _is_practice(state: State) -> bool:
        return state.deal == "no-guess"
