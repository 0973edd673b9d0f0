"""What a cell can do with a live board of either game."""

import datetime
import warnings
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

import traitlets

from spell_lode_widget.boards import live_game, resumed_board
from spell_lode_widget.core.cells import Grid
from spell_lode_widget.core.json import Json
from spell_lode_widget.features.challenge import challenge_match
from spell_lode_widget.features.daily import TODAY, daily_match
from spell_lode_widget.features.play import Play
from spell_lode_widget.gamekit.daily import read_day
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.followed import Followed, synced
from spell_lode_widget.widgets.noted import NotedWidget

S = TypeVar("S", bound=State)
H = TypeVar("H")


class GameWidget(NotedWidget, Generic[S, H]):
    """A live game. Whatever a cell plays, the board shows, and the other way round."""

    _game: ClassVar[AnyGame]
    _picture_note = (
        "This is only a picture. Run this cell to play, and press Continue for a game in progress."
    )

    def __init__(self, session: Session, **traits: Any) -> None:
        self._play = session.feature(Play)
        self._table = self._play.table
        super().__init__(session, self._game.name, **traits)

    @classmethod
    def resume(cls, saved: Source | None = None, *, save: bool = True, **traits: Any) -> Self:
        """The latest unfinished game, or a `saved` one: a record, its id, a path or a code.

        A game for two also takes `opponent`, such as the bot that it was being played against.
        """
        allowed = ["opponent"] if cls._game.seats > 1 else []
        cls._refuse_unknown(traits, f"{cls.__name__}.resume()", allowed=allowed)
        opponent = traits.pop("opponent", None)
        session, troubles = resumed_board(cls._game, saved, store=store_if(save), opponent=opponent)
        for trouble in troubles:
            warnings.warn(trouble, RuntimeWarning, stacklevel=2)
        return cls._from_session(session, traits)

    @classmethod
    def daily(
        cls, date: datetime.date | str | None = None, *, save: bool = True, **traits: Any
    ) -> Self:
        """The game of the player's today, or of a `date`, which is the same for everyone.

        It carries on from an unfinished try. Only the first try of a day counts.
        """
        cls._refuse_unknown(traits, f"{cls.__name__}.daily()")
        day, store = read_day(date), store_if(save)
        table = Table(daily_match(cls._game, day, store))
        asked = TODAY if date is None else day.isoformat()
        return cls._from_session(live_game(table, store, day=asked, asks_day=date is None), traits)

    @classmethod
    def challenge(cls, source: Source, *, save: bool = True, **traits: Any) -> Self:
        """A friend's deal and their score to beat, from a challenge's code or a finished game."""
        cls._refuse_unknown(traits, f"{cls.__name__}.challenge()")
        store = store_if(save)
        table = Table(challenge_match(cls._game, record_from(source), store))
        return cls._from_session(live_game(table, store), traits)

    @classmethod
    def _from_session(cls, session: Session, traits: Json) -> Self:
        widget = cls.__new__(cls)
        GameWidget.__init__(widget, session, **traits)
        return widget

    @Followed
    def state(self) -> S:
        """The position, secrets included. Set it, and the board plays on from that one."""
        return cast(S, self._match_here().state)

    @state.setter
    def _prepare(self, state: S) -> None:
        table, game = self._table, self._game
        if checked_state(state, game, {}, "state") == self.state:
            return
        players = table.usual.players
        if players.mode == "online":
            players = Players.against(None, game)
        match = Match.begin(game, state, players, practice=self._is_practice(state))
        self._change(lambda: table.put(match))

    @Followed
    def moves(self) -> tuple[str, ...]:
        """The moves so far, whoever made them."""
        return self._match_here().state.moves

    @synced
    def status(self) -> str:
        return self._table.match.state.view().status

    @property
    def record(self) -> Record:
        """The game so far, to save, replay or review."""
        return self._match_here().record

    def play(self, move: str) -> None:
        """Play a move's text, or raise `IllegalMove`. The computer answers before this returns."""
        self._match_here()
        self._let_computer_play()
        self._change(lambda: self._play.move_for_cell(move))
        self._let_computer_play()

    def hint(self) -> H:
        """Advice for the player to move. The board shows it too."""
        return cast(H, self._change(self._play.hint_for_cell))

    def undo(self) -> None:
        """Take back the last move, and the computer's answer to it."""
        self._change(self._play.undo)

    def show(self, result: object) -> None:
        """Draw a solver's result, or with None clear the drawing. In play, it counts as a hint."""
        super().show(result)
        if self.drawing and not self.heat:
            self._count(self._table.match.count_help)

    @traitlets.observe("heat")
    def _count_heat(self, change: object) -> None:
        if self.heat:
            self._count(self._table.match.count_overlay)

    def _count(self, count_help: Callable[[], None]) -> None:
        """The revision stays, so that a click which is already on its way still plays."""
        with self._lock:
            record = self._table.match.record
            count_help()
            if self._table.match.record is not record:
                self._session.save()
                self._show()

    def _grid(self) -> Grid:
        return self._game.grid(self._table.match.state.view())

    def _picture(self) -> str:
        if self._table.replay or not self.drawing:
            return super()._picture()
        return self._game.picture(self._table.match.state.view(), self.drawing)

    def _match_here(self) -> Match:
        """The match on the board, unless it is being played on another machine."""
        return self._table.match

    @staticmethod
    def _is_practice(state: Any) -> bool:
        return False

    def _let_computer_play(self) -> None:
        """Each of its moves is a change of its own, so the board shows yours while it thinks."""
        while self._table.match.computer_to_move:
            self._change(self._play.advance)
            if fault := self._table.match.fault:
                # With no registry, so that it is shown every time and not just the first.
                warnings.warn_explicit(fault, RuntimeWarning, "your opponent", 0)
                return

    def __repr__(self) -> str:
        return repr(self._table.match.state.view())


def checked_state(state: S, game: AnyGame, dealing: Json, name: str = "The first argument") -> S:
    """A state given to a widget, which then takes no arguments for dealing one."""
    if not isinstance(state, game.state_type):
        advice = (
            "A view's sample() is one."
            if hasattr(state, "sample")
            else "Name a deal's arguments, as in seed=7."
        )
        raise TypeError(
            f"{name} must be a state from {game.name}.new_game(), "
            f"not {type(state).__name__}. {advice}"
        )
    if dealing:
        raise ValueError(
            f"A state is dealt already, so {next(iter(dealing))}= cannot be given too."
        )
    return state


def given(**arguments: object) -> Json:
    """The arguments that a user gave."""
    return {name: value for name, value in arguments.items() if value is not None}
