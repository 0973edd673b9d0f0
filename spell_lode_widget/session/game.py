"""A live board: one game after another, with saved games and best scores."""

from collections.abc import Mapping
from typing import Any, Self

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, optional
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.games_list import as_choices, games_page
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.replay import ReplaySession
from spell_lode_widget.session.subclassed import Handlers, require
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import Store, home_store

_NOT_SAVED = "This game is not being saved: {}. You can still play on."


class GameSession(ReplaySession):
    """`options` are the house rules that a cell asked for, which name a published board's saves.

    With `starting`, the board opens on its start screen. With no `store`, nothing is written.
    """

    def __init__(
        self,
        match: Match,
        *,
        store: Store | None = None,
        options: Mapping[str, Any] | None = None,
        starting: bool = False,
        settings: Store | None = None,
    ) -> None:
        super().__init__(match, Autosave(store, _NOT_SAVED), settings=settings)
        self._game = match.game
        self._options = dict(options or {})
        self._starting = starting
        self._offer: Record | None = None  # an unfinished game to continue instead
        self._saved: Record | None = match.record
        self._best = store.best_scores(match.game.name) if store else {}
        self._best_setter: str | None = None  # the id of the record that set a best score here

    @classmethod
    def start(
        cls,
        game: AnyGame,
        state: State,
        players: Players,
        *,
        store: Store | None,
        practice: bool = False,
        prepared: bool = False,
        options: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> Self:
        """Start a session on a new deal, or on a state that a cell has `prepared`.

        With a new deal, the screen offers to continue any unfinished game that is saved.
        """
        # A seed that was played before has known mines.
        repeated = store and state.seed is not None and store.has_dealt(game.name, state.seed)
        fresh = not (prepared or repeated)
        asked = None if prepared else dict(options or {})
        match = Match.begin(game, state, players, practice=practice, fresh=fresh, asked=asked)
        session = cls(match, store=store, options=options, **settings)
        if store and not prepared:
            session.offer(store.worth_continuing(game.name, seed=state.seed))
        return session

    @classmethod
    def resume(cls, game: AnyGame, saved: Source | None, *, store: Store | None) -> Self:
        """Start a session on a saved game: the latest unfinished one, unless another is given."""
        record = (
            (store or home_store()).unfinished(game.name) if saved is None else record_from(saved)
        )
        if record is None:
            session = cls.start(game, game.new_game(), Players.against(None, game), store=store)
            session.notify("There is no unfinished game to resume, so this is a new one.")
            return session
        require_game(record, game)
        session = cls(Match.carry_on(record), store=store)
        if record.extras.get("opponent") == "function":
            session.notify("A function cannot be saved, so the computer has taken its seat.")
        return session

    def setup(self) -> Json:
        """How this board was asked for, apart from its match."""
        saves = self._autosave.store is not None
        return {"options": dict(self._options), "starting": self._starting, "saves": saves}

    def offer(self, unfinished: Record | None) -> None:
        """Offer to continue a saved game, or withdraw the offer."""
        self._offer = unfinished

    def carry_on(self, unfinished: Record) -> None:
        self._start(Match.carry_on(unfinished))

    def changes(self) -> Handlers:
        return super().changes() | {
            "deal": self._deal,
            "rematch": self._rematch,
            "decline": lambda _: self.offer(None),
            "open": self._open,
            "delete": self._delete,
        }

    def queries(self) -> Handlers:
        return super().queries() | {"history": self._history, "export": self._export}

    def screen(self) -> Json:
        match, saves = self.match, self._autosave.store is not None
        ranked = saves and match.score_table
        screen = super().screen() | {
            "best": self._best,
            "newBest": self._best_setter == match.record.id,
            "saves": saves,
            "ranking": ("voided" if match.aided else "counts") if ranked else None,
        }
        if match.state.over and not screen["replay"]:
            screen["missed"] = [each.to_json() for each in match.game.missed(match.state.view())]
        if (offer := self._offer) and not match.state.over:
            moves = counted(len(offer.moves), "move")
            screen["offer"] = {"id": offer.id, "date": offer.date, "moves": moves}
        return screen

    def screen_for(self, seat: int | None) -> Json:
        screen = super().screen_for(seat)
        screen["chosen"] = as_choices(self._usual().options)
        return screen | {"screen": "start"} if self._starting and not screen["replay"] else screen

    def _allowed(self) -> dict[str, bool]:
        return super()._allowed() | {"deal": True}

    def _usual(self) -> Match:
        """The match whose words, rules and players a new deal takes after."""
        return self.original

    def _start(self, match: Match, *, saved: bool = True) -> None:
        super()._start(match)
        self._saved = match.record if saved else None
        self._offer = None

    def _return_to_play(self) -> None:
        super()._return_to_play()
        self._starting = False

    def _save(self) -> None:
        """A match that nobody has touched leaves no file."""
        record = self.match.record
        if record is not self._saved and (record.moves or record.undos or "room" in record.extras):
            self._autosave.write(self._write_match)

    def _write_match(self, store: Store) -> None:
        record, state = self.match.record, self.match.state
        store.save(record, state)
        self._saved = record
        if state.over and not self.match.aided and (table := self.match.score_table):
            score = state.view(0).totals[0]
            if score and store.submit_score(record.game, table, score, record.id):
                self._best_setter = record.id
            self._best = store.best_scores(record.game)

    def _deal(self, command: Command) -> None:
        """A new game. What the command leaves out stays as it was, and null leaves it to chance."""
        offered, choices = self._game.choices(), optional(command.fields, "choices", dict) or {}
        for name, value in choices.items():
            one_of(name, value, [*offered[one_of("option", name, offered)], None])
        opponent = optional(command.fields, "opponent", str) or self._usual().players.opponent
        players = Players.against(opponent, self._game)
        self._new_deal(players, choices, practice=bool(command.fields.get("practice")))

    def _rematch(self, command: Command) -> None:
        require(self.match.state.over, "Finish this game first.")
        self._new_deal(self._usual().players.swapped(), {}, practice=self._usual().practice)

    def _new_deal(self, players: Players, choices: Json, *, practice: bool = False) -> None:
        options = self._usual().options | choices
        state = self._game.new_game(**options, lexicon=self._usual().state.lexicon)
        self._start(
            Match.begin(self._game, state, players, practice=practice, fresh=True, asked=options)
        )

    def _history(self, command: Command) -> Json:
        offset = max(0, optional(command.fields, "offset", int) or 0)
        return games_page(self._store(), self._game, offset)

    def _open(self, command: Command) -> None:
        """Continue a saved game, or replay it if it is finished."""
        record = self._store().open(command.text)
        require(record.game == self._game.name, "That is a save of another game.")
        if record.replay().over:
            self._open_replay(ReplayModel(record))
        else:
            self.carry_on(record)

    def _export(self, command: Command) -> Json:
        record = self._store().open(command.text)
        name = f"{record.game}-{record.date[:10]}-{record.id[-6:]}.json"
        return {"name": name, "text": record.to_json()}

    def _delete(self, command: Command) -> None:
        """A deleted game leaves the board too, or its next move would save it again."""
        store, deleted = self._store(), command.text
        store.delete(deleted)
        if self._offer and self._offer.id == deleted:
            self._offer = None
        for match in (self.match, self.original):
            unsaved_parent = None if store.has(match.record.id) else match.record.parent
            if deleted in (match.record.id, unsaved_parent):
                self._new_deal(self._usual().players, {}, practice=self._usual().practice)
                self.notify("The game on this board was deleted, so here is a new one.")
                return

    def _store(self) -> Store:
        if self._autosave.store is None:
            raise ValueError("This board keeps no saved games.")
        return self._autosave.store


def require_game(record: Record, game: AnyGame) -> None:
    if record.game != game.name:
        other = game_named(record.game).title
        raise RecordError(f"That is a record of {other}, not of {game.title}.")
