"""The Spellosion widget."""

from collections.abc import Callable, Iterable
from typing import Any

from spell_lode_widget.boards import new_board
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.online.joining import Joining
from spell_lode_widget.online.network import require_online
from spell_lode_widget.online.rooms import read_code
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Opponent, Players
from spell_lode_widget.spellosion import State, View
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.spellosion.solver.hints import Hint
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.followed import Followed, synced
from spell_lode_widget.widgets.game import GameWidget, checked_state, given


class Spellosion(GameWidget[State, Hint]):
    """A game of Spellosion. With no arguments it opens on its start screen.

    `opponent` is "random", "easy", "normal", "hard", "expert", "local" (two people on one device),
    "online", or a function from a view to a move. `join` is the code of a friend's online game.
    `rules` is "classic" or "showdown". It and the other arguments are those of
    `spellosion.new_game`, or give a `state` from it. With `save=False` nothing is written.
    `state`, `moves`, `opponent`, `totals`, `turn` and `status` are traits, to observe or link.

    >>> game = Spellosion(opponent="local", seed=7, save=False)
    >>> game.play("pass")
    >>> game.turn, game.totals
    (1, (0, 0))
    """

    _game = SPELLOSION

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
        session = new_board(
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

    @synced
    def totals(self) -> tuple[int, ...]:
        return self._table.match.state.view().totals

    @synced
    def turn(self) -> int:
        return self._table.match.state.turn

    @Followed
    def opponent(self) -> Opponent | None:
        """Who has the other seat. Set it, and they play on from here."""
        return self._table.match.players.opponent

    @opponent.setter
    def _seat_opponent(self, opponent: object) -> None:
        players = Players.against(opponent, SPELLOSION)
        if players.opponent != self.opponent or self._table.match.players.stand_in:
            self._change(lambda: self._play.seat_opponent(players))

    def _match_here(self) -> Match:
        self._session.feature(Joining).require_here()
        return self._table.match
