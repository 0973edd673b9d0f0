"""The referee of one board: the match on it, the replay over it, and the revision of both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from spell_lode_widget.core.errors import IllegalMove, RecordError
from spell_lode_widget.gamekit.advice import Hint
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import Store, home_store


@dataclass(frozen=True)
class Allowed:
    """What a board's player may do besides play. A teacher can turn each off."""

    hints: bool = True
    undo: bool = True
    deal: bool = True
    review: bool = True


EVERYTHING = Allowed()


class Referee:
    """Runs the games on one board.

    `options` are the arguments of `new_game` that every later deal keeps, such as house rules.
    The `revision` rises at every change, so that a command made for an older board never plays.
    """

    def __init__(
        self,
        match: Match,
        *,
        store: Store | None = None,
        options: Mapping[str, Any] | None = None,
        allowed: Allowed = EVERYTHING,
    ) -> None:
        self.game = match.game
        self.match = match
        self.keeper = Autosave(match.game, store)
        self.options = dict(options or {})
        self.allowed = allowed
        self.revision = 0
        self.matches = 0  # how many came before this one
        self.starting = False  # whether the start screen is up
        self.offer: Record | None = None  # an unfinished game to continue instead
        self.notice: str | None = None
        self.joining: str | None = None  # the code of a game elsewhere that this board plays in
        self.rung = 0  # of the hint's ladder, where the board should open it
        self.screening: ReplayModel | None = None
        self.screenings = 0
        self.replaying = False

    @classmethod
    def dealing(
        cls,
        game: AnyGame,
        state: State,
        players: Players,
        *,
        store: Store | None,
        options: Mapping[str, Any] | None = None,
        practice: bool = False,
        prepared: bool = False,
    ) -> Referee:
        """A referee of a new game. It offers an unfinished one, unless the state was `prepared`."""
        # A seed that was played before has known mines.
        known = prepared or (
            store and state.seed is not None and store.has_dealt(game.name, state.seed)
        )
        match = Match.begin(game, state, players, practice=practice, fresh=not known)
        referee = cls(match, store=store, options=options)
        if store and not prepared:
            referee.offer = store.unfinished(game.name, seed=state.seed)
        return referee

    @classmethod
    def resuming(cls, game: AnyGame, saved: Source | None, *, store: Store | None) -> Referee:
        """A referee of a saved game: the latest unfinished one, unless another is given."""
        record = (
            (store or home_store()).unfinished(game.name) if saved is None else record_from(saved)
        )
        if record is None:
            referee = cls.dealing(game, game.new_game(), Players.against(None, game), store=store)
            referee.notice = "There is no unfinished game to resume, so this is a new one."
            return referee
        if record.game != game.name:
            other = game_named(record.game).title
            raise RecordError(f"That is a record of {other}, not of {game.title}.")
        referee = cls(Match.carry_on(record), store=store)
        if record.extras.get("opponent") == "function":
            referee.notice = "A function cannot be saved, so the computer has taken its seat."
        return referee

    @classmethod
    def replaying_only(cls, screening: ReplayModel) -> Referee:
        """A referee of a replay, and of any practice game tried from it. It saves nothing."""
        players = Players.from_json(screening.record.extras, screening.game)
        referee = cls(Match(screening.game, screening.record, screening.states, players))
        referee.show(screening)
        return referee

    @property
    def replay(self) -> ReplayModel | None:
        """The replay, while it is on the screen."""
        return self.screening if self.replaying else None

    def play(self, draft: str, seat: int | None) -> None:
        with self.changing():
            self.match.play(draft, seat)
            self.starting = self.replaying = False
            self.offer = self.notice = None

    def play_here(self, draft: str) -> None:
        """A move from a cell, for whichever person at this device has the turn."""
        if self.joining:
            raise IllegalMove("elsewhere", "This game is on the host's machine. Play on the board.")
        self.let_computer_play()
        self.play(draft, self._seat_here())
        self.match.hand_over()

    def let_computer_play(self) -> None:
        while self.match.computer_to_move:
            with self.changing():
                self.match.advance()
            if self.match.fault:
                return

    def undo(self) -> None:
        if not self.allowed.undo or self.match.players.mode == "online":
            raise IllegalMove("undo-off", "Undo is turned off for this game.")
        with self.changing():
            self.match.undo()
            self.replaying = False

    def hint(self, *, whole: bool = False) -> Hint:
        """Advice for the seat to move. The board opens it at the last rung if `whole`."""
        self.require_hints()
        with self.changing():
            advice = self.match.hint(self._seat_here() if whole else self.match.shown)
            self.rung = len(advice.ladder) - 1 if whole else 0
            self.starting = False
            self.offer = None
        return advice

    @property
    def gives_hints(self) -> bool:
        return self.allowed.hints and self.match.players.mode != "online"

    def require_hints(self) -> None:
        if not self.gives_hints:
            raise IllegalMove("hints-off", "Hints are turned off for this game.")

    def deal(self, players: Players, choices: Mapping[str, Any], *, practice: bool = False) -> None:
        """Replace the match with a fresh deal."""
        state = self.game.new_game(**{**self.options, **choices}, lexicon=self.match.state.lexicon)
        self.options.update(choices)
        self.host(Match.begin(self.game, state, players, practice=practice, fresh=True))

    def host(self, match: Match) -> None:
        """Put another match on the board."""
        with self.changing(keep=False):
            self.match = match
            self.matches += 1
            self.starting = self.replaying = False
            self.offer = self.notice = None

    def show(self, screening: ReplayModel) -> None:
        """Put a replay over the board."""
        with self.changing(keep=False):
            self.screenings += screening is not self.screening
            self.screening = screening
            self.replaying = True

    def require_screening(self) -> ReplayModel:
        if self.screening is None:
            raise ValueError("No replay is open.")
        return self.screening

    def judge_some(self) -> None:
        """Carry the replay's review a little further."""
        with self.changing(keep=False):
            self.require_screening().judge_some()

    def annotate(self, step: int, text: str, cells: Iterable[str]) -> None:
        """Write a note into the record being replayed, and into the match's if it is the same."""
        screening = self.require_screening()
        with self.changing(keep=False):
            record = screening.annotate(step, text, cells)
            if record.id == self.match.record.id and record.moves == self.match.record.moves:
                self.match.record = replace(self.match.record, notes=record.notes)
            self.keeper.keep_notes(record, screening.states[-1])

    @contextmanager
    def changing(self, *, keep: bool = True) -> Iterator[None]:
        """Around any change. It is saved before anyone hears of it, and so is a refused word."""
        try:
            yield
            self.revision += 1
        finally:
            if keep:
                self.keeper.keep(self.match)

    def _seat_here(self) -> int:
        players = self.match.players
        return self.match.state.turn if players.mode == "local" else players.home
