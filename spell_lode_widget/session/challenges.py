"""A challenge: a finished game's deal, with no moves, and the score to beat. It is a record."""

import os
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from textwrap import wrap
from urllib.parse import urljoin

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.players import Players

_LONGEST_LINKED_CODE = limits.MESSAGE_CHARACTERS // 2


@dataclass(frozen=True)
class ScoreToBeat:
    score: int
    won: bool

    @classmethod
    def read(cls, extras: Json) -> "ScoreToBeat | None":
        with suppress(ValueError):
            kept = required(extras, "challenge", dict)
            return cls(required(kept, "score", int), required(kept, "won", bool))
        return None


def challenge_of(record: Record) -> Record:
    """The challenge that a finished game sets. A challenge not yet played is its own.

    The friend takes the player's seat. The computer takes that of another person, or of a bot.
    """
    if ScoreToBeat.read(record.extras) and not record.moves:
        return record
    game, states = game_named(record.game), record.states()
    if not states[-1].over:
        raise RecordError("Only a finished game can be a challenge.")
    players = Players.from_json(record.extras, game)
    to_beat = ScoreToBeat(
        states[-1].view(None).totals[players.home], game.winner(states[-1]) == players.home
    )
    extras = against_computer(record).to_json() | {"challenge": asdict(to_beat)}
    if "daily" in record.extras:
        extras["daily"] = record.extras["daily"]
    return replace(Record.of(states[0]), extras=extras)


def against_computer(record: Record) -> Players:
    """A record's players, with the computer in place of any other person."""
    game = game_named(record.game)
    players = Players.from_json(record.extras, game)
    if players.mode in ("local", "online"):
        return replace(Players.against(None, game), home=players.home)
    return players


def ways_to_send(challenge: Record) -> Json:
    """A cell that plays a challenge, and the code for a link unless it is too long for one."""
    widget, code = game_named(challenge.game).title.replace(" ", ""), challenge.code
    lines = "\n".join(f'    "{line}"' for line in wrap(code, 68))
    return {
        "game": challenge.game,
        "cell": f"from spell_lode_widget import {widget}\n\n{widget}.challenge(\n{lines}\n)",
        "code": code if len(code) <= _LONGEST_LINKED_CODE else None,
        "page": site_page(challenge.game),
    }


def site_page(game: str) -> str | None:
    """A game's page on the site that an administrator has named, for links made in a notebook."""
    site = os.environ.get("SPELL_LODE_ONLINE_SITE", "").strip()
    if not site.startswith(("http://", "https://")):
        return None
    return site.partition("#")[0] if game_named(game).seats > 1 else urljoin(site, f"{game}.html")
