"""What a cell can do with a live board of either game."""

import datetime
import warnings
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

import traitlets

from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.online.session import live_session_type
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.game import GameSession
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.board import BoardWidget

S = TypeVar("S", bound=State)
H = TypeVar("H")


class GameWidget(BoardWidget, Generic[S, H]):
    """A live game. Whatever a cell plays, the board shows, and the other way round."""

    _game: ClassVar[AnyGame]
    status = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self, session: GameSession, **traits: Any) -> None:
        self._live = session
        super().__init__(session, self._game.name, **traits)

    @classmethod
    def resume(cls, saved: Source | None = None, *, save: bool = True, **traits: Any) -> Self:
        """The latest unfinished game, or a `saved` one: a record, its id, a path or a code."""
        session = live_session_type(cls._game).resume(cls._game, saved, store=store_if(save))
        return cls._showing(session, traits)

    @classmethod
    def daily(
        cls, date: datetime.date | str | None = None, *, save: bool = True, **traits: Any
    ) -> Self:
        """The game of today, or of a `date`, which is the same for everyone.

        It carries on from an unfinished try. Only the first try of a day counts.
        """
        session = live_session_type(cls._game).daily(cls._game, date, store=store_if(save))
        return cls._showing(session, traits)

    @classmethod
    def challenge(cls, source: Source, *, save: bool = True, **traits: Any) -> Self:
        """A friend's deal and their score to beat, from a challenge's code or a finished game."""
        kind, record = live_session_type(cls._game), record_from(source)
        return cls._showing(kind.challenge(cls._game, record, store=store_if(save)), traits)

    @classmethod
    def _showing(cls, session: GameSession, traits: Json) -> Self:
        widget = cls.__new__(cls)
        GameWidget.__init__(widget, session, **traits)
        return widget

    @property
    def state(self) -> S:
        """The position, secrets included."""
        self._live.require_here()
        return cast(S, self._live.match.state)

    @property
    def record(self) -> Record:
        """The game so far, to save, replay or review. Trying a move again leaves it as it is."""
        self._live.require_here()
        return self._live.original.record

    def play(self, move: str) -> None:
        """Play a move's text, or raise `IllegalMove`. The computer answers before this returns."""
        self._let_computer_play()
        self._change(lambda: self._live.play(move))
        self._let_computer_play()

    def hint(self) -> H:
        """Advice for the player to move. The board shows it too."""
        return cast(H, self._change(lambda: self._live.hint(whole=True)))

    def undo(self) -> None:
        """Take back the last move, and the computer's answer to it."""
        self._change(self._live.undo)

    def _let_computer_play(self) -> None:
        """Each of its moves is a change of its own, so the board shows yours while it thinks."""
        while self._live.match.computer_to_move:
            self._change(self._live.match.advance)
            if fault := self._live.match.fault:
                # With no registry, so that it is shown every time and not just the first.
                warnings.warn_explicit(fault, RuntimeWarning, "your opponent", 0)
                return

    def _read_only_traits(self) -> Json:
        return super()._read_only_traits() | {"status": self._live.match.state.view().status}

    def __repr__(self) -> str:
        return repr(self._live.match.state.view())


def checked_state(state: S, game: AnyGame, dealing: Json) -> S:
    """A state given to a widget, which then takes no arguments for dealing one."""
    if not isinstance(state, game.state_type):
        raise TypeError(
            f"The first argument must be a state from {game.name}.new_game(), "
            f"not {type(state).__name__}. Name the other arguments, as in seed=7."
        )
    if dealing:
        raise ValueError(
            f"A state is dealt already, so {next(iter(dealing))}= cannot be given too."
        )
    return state


def given(**arguments: object) -> Json:
    """The arguments that a user gave."""
    return {name: value for name, value in arguments.items() if value is not None}
