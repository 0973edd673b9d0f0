"""The Spellosion widget."""

from collections.abc import Callable, Iterable
from typing import Any

import traitlets

from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.online.network import require_online
from spell_lode_widget.online.rooms import read_code
from spell_lode_widget.online.session import OnlineSession
from spell_lode_widget.session.players import Players
from spell_lode_widget.spellosion import State, View
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.spellosion.solver.hints import Hint
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.game import GameWidget, checked_state, given


class Spellosion(GameWidget[State, Hint]):
    """A game of Spellosion. With no arguments it opens on its start screen.

    `opponent` is "random", "easy", "normal", "hard", "expert", "local" (two people on one device),
    "online", or a function from a view to a move. `join` is the code of a friend's online game.
    `rules` is "classic" or "showdown". It and the other arguments are those of
    `spellosion.new_game`, or give a `state` from it. With `save=False` nothing is written.
    `totals`, `turn` and `status` are read-only traits.

    >>> game = Spellosion(opponent="local", seed=7, save=False)
    >>> game.play("pass")
    >>> game.turn, game.totals
    (1, (0, 0))
    """

    _game = SPELLOSION
    totals = traitlets.Tuple(read_only=True).tag(sync=True)
    turn = traitlets.Int(read_only=True).tag(sync=True)

    def __init__(
        self,
        state: State | None = None,
        *,
        opponent: str | Callable[[View], str] | None = None,
        join: str | None = None,
        seed: Seed | None = None,
        theme: str | Iterable[str] | None = None,
        size: int | None = None,
        orbs_per_tile: int | None = None,
        bag: Iterable[str] | None = None,
        secret: str | None = None,
        lexicon: Iterable[str] | None = None,
        save: bool = True,
        rules: str | None = None,
        **traits: Any,
    ) -> None:
        if isinstance(theme, Iterable) and not isinstance(theme, str):
            theme = tuple(theme)  # every rematch reads it again
        options = given(rules=rules, theme=theme, size=size, orbs_per_tile=orbs_per_tile)
        dealing = options | given(seed=seed, bag=bag, secret=secret, lexicon=lexicon)
        if join is not None:
            if state is not None or dealing or opponent not in (None, "online"):
                raise ValueError(
                    "The host deals an online game, so join= takes no game's arguments."
                )
            opponent = "online"
        if opponent == "online":
            require_online()
        session = OnlineSession.start(
            SPELLOSION,
            SPELLOSION.new_game(**dealing)
            if state is None
            else checked_state(state, SPELLOSION, dealing),
            Players.against(opponent, SPELLOSION),
            store=store_if(save),
            options=options,
            prepared=state is not None,
            starting=state is None and opponent is None and not dealing,
            joining=None if join is None else read_code(join),
        )
        super().__init__(session, **traits)

    def _read_only_traits(self) -> Json:
        state = self._live.match.state
        standing = {"totals": state.view().totals, "turn": state.turn}
        return super()._read_only_traits() | standing
