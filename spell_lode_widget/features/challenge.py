"""A challenge: a finished game's deal, with no moves, and the score to beat. It is a record."""

from contextlib import suppress
from dataclasses import replace
from textwrap import wrap
from typing import NotRequired, TypedDict

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import required
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.features.daily import daily_match
from spell_lode_widget.features.daily_results import site_page
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.games import DAILIES, game_named
from spell_lode_widget.records.record import Record, require_game
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change, query
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.daily_tries import DailyMark, results, saved_tries
from spell_lode_widget.storage.store import Store

_LONGEST_LINKED_CODE = limits.MESSAGE_CHARACTERS // 2


class ScoreToBeat(TypedDict):
    score: int
    won: bool


class ChallengeScreen(TypedDict):
    challenge: ScoreToBeat | None
    score: NotRequired[int]  # the player's own, to set beside it


class WaysToSend(TypedDict):
    """A cell that plays a challenge, and the code for a link unless it is too long for one."""

    game: str
    cell: str
    code: str | None
    page: str | None


class Challenges(Feature):
    """Sends a finished deal to a friend, and opens one that was sent."""

    def __init__(self, table: Table, autosave: Autosave) -> None:
        self._table, self._autosave = table, autosave
        self._compare_with_first_try()

    @query
    def challenge(self, saved: str | None = None) -> WaysToSend:
        """Ways to send the game on the board, or the saved game whose id is given."""
        played = self._autosave.required_store().open(saved) if saved else self._table.match.record
        challenge = challenge_of(played)
        widget, code = game_named(challenge.game).title.replace(" ", ""), challenge.code
        lines = "\n".join(f'    "{line}"' for line in wrap(code, 68))
        return {
            "game": challenge.game,
            "cell": f"from spell_lode_widget import {widget}\n\n{widget}.challenge(\n{lines}\n)",
            "code": code if len(code) <= _LONGEST_LINKED_CODE else None,
            "page": site_page(challenge.game),
        }

    @change
    def accept(self, text: str) -> None:
        table = self._table
        table.put(challenge_match(table.match.game, Record.from_code(text), self._autosave.store))
        self._compare_with_first_try()

    def screen(self, *, private: bool) -> ChallengeScreen:
        match = self._table.match
        if not (to_beat := _score_to_beat(match.record)):
            return {"challenge": None}
        return {"challenge": to_beat, "score": match.state.view().totals[match.players.home]}

    def _compare_with_first_try(self) -> None:
        """A friend who has played that day's game has a score to compare already."""
        match = self._table.match
        if not (match.daily and (to_beat := _score_to_beat(match.record))):
            return
        theirs = f"Your friend scored {counted(to_beat['score'], 'point')}."
        finished = results(saved_tries(self._autosave.store, match.game.name))
        if first := finished.get(match.daily.day):
            mine = f"You scored {first.saved.totals[0]}, and only that first try counts."
            self._table.notify(f"{theirs} {mine}")
        elif not match.daily.first:
            self._table.notify(f"{theirs} You have seen this deal, so this try does not count.")
        elif match.state.moves:
            self._table.notify(f"{theirs} Here is your game so far.")


def challenge_match(game: AnyGame, record: Record, store: Store | None) -> Match:
    """A challenge's deal, or the player's unfinished try at it. A daily one is their daily game."""
    require_game(record, game)
    challenge = challenge_of(record)
    state = challenge.replay()
    if (mark := DailyMark.read(challenge.extras)) and game.name in DAILIES:
        match = daily_match(game, mark.day, store)
    elif (
        (latest := store and store.unfinished(game.name, seed=state.seed))
        and latest.deal == challenge.deal
        and "challenge" in latest.extras
    ):
        match = Match.carry_on(latest)
    else:
        match = Match.begin(game, state, _against_computer(challenge))
    match.keep_extra("challenge", challenge.extras["challenge"])
    return match


def challenge_of(record: Record) -> Record:
    """The challenge that a finished game sets. A challenge not yet played is its own.

    The friend takes the player's seat. The computer takes that of another person, or of a bot.
    """
    if _score_to_beat(record) and not record.moves:
        return record
    game, states = game_named(record.game), record.states()
    if not states[-1].over:
        raise RecordError("Only a finished game can be a challenge.")
    players = Players.from_json(record.extras, game)
    to_beat = ScoreToBeat(
        score=states[-1].view().totals[players.home], won=game.winner(states[-1]) == players.home
    )
    extras = _against_computer(record).to_json() | {"challenge": to_beat}
    if "daily" in record.extras:
        extras["daily"] = record.extras["daily"]
    return replace(Record.of(states[0]), extras=extras)


def _against_computer(record: Record) -> Players:
    """A record's players, with the computer in place of any other person."""
    game = game_named(record.game)
    players = Players.from_json(record.extras, game)
    if players.mode in ("local", "online"):
        return replace(Players.against(None, game), home=players.home)
    return players


def _score_to_beat(record: Record) -> ScoreToBeat | None:
    if "challenge" in record.extras:
        with suppress(ValueError):
            kept = required(record.extras, "challenge", dict)
            return {"score": required(kept, "score", int), "won": required(kept, "won", bool)}
    return None
