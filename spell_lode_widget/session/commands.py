"""What each command does. A change needs the current revision, and a query changes nothing."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeAlias

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.online import session as online
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session import screens
from spell_lode_widget.session.autosave import SETTINGS
from spell_lode_widget.session.game import Referee
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command, reply_to
from spell_lode_widget.session.players import Players, middle_level
from spell_lode_widget.storage.store import Store

Handler: TypeAlias = Callable[[Referee, Command], Json | None]

_PAGE = 20  # saved games


def answer(referee: Referee, message: object) -> Json:
    """The reply to a message, with the scene unless it answers a query."""
    revision = referee.revision
    reply = reply_to(message, partial(_obey, referee))
    queried = isinstance(message, dict) and reply["ok"] and message["kind"] in QUERIES
    if queried and referee.revision == revision:
        return reply
    return reply | {"scene": screens.private_scene(referee)}


def _obey(referee: Referee, command: Command) -> Json | None:
    if command.kind == "sync":
        return None
    if command.kind in QUERIES:
        return QUERIES[command.kind](referee, command)
    if command.kind not in CHANGES:
        raise ValueError(f"{quoted(command.kind)} is not a command.")
    command.require_revision(referee.revision)
    return CHANGES[command.kind](referee, command)


# Playing


def _move(referee: Referee, command: Command) -> None:
    referee.play(command.text, referee.match.shown)


def _preview(referee: Referee, command: Command) -> Json:
    match = referee.match
    return referee.game.preview(match.state.view(match.shown), command.text)


def _advance(referee: Referee, command: Command) -> None:
    """One move of the computer's. With `standIn`, it moves once for a function that has failed."""
    game = referee.game
    stand_in = Players(middle_level(game)).policy(game) if command.fields.get("standIn") else None
    with referee.changing():
        referee.match.advance(stand_in)


def _undo(referee: Referee, command: Command) -> None:
    referee.undo()


def _hint(referee: Referee, command: Command) -> None:
    referee.hint()


def _overlay(referee: Referee, command: Command) -> None:
    referee.require_hints()
    with referee.changing():
        referee.match.toggle_overlay()


def _hand_over(referee: Referee, command: Command) -> None:
    with referee.changing(keep=False):
        referee.match.hand_over()


def _sit(referee: Referee, command: Command) -> None:
    with referee.changing(keep=False):
        referee.match.sit()


def _set(referee: Referee, command: Command) -> None:
    name = one_of("setting", command.text, SETTINGS)
    with referee.changing(keep=False):
        referee.keeper.remember(name, required(command.fields, "value", bool))


# Starting


def _deal(referee: Referee, command: Command) -> None:
    """A new game. What the command leaves out stays as it was, and null leaves it to chance."""
    _require(referee.allowed.deal, "This board keeps to its own deal.")
    offered = referee.game.choices()
    choices = optional(command.fields, "choices", dict) or {}
    for name, value in choices.items():
        one_of(name, value, [*offered[one_of("option", name, offered)], None])
    opponent = optional(command.fields, "opponent", str)
    players = Players.against(opponent or referee.match.players.opponent, referee.game)
    referee.deal(players, choices, practice=bool(command.fields.get("practice")))


def _rematch(referee: Referee, command: Command) -> None:
    _require(referee.allowed.deal, "This board keeps to its own deal.")
    match = referee.match
    _require(match.state.over, "Finish this game first.")
    if match.players.mode == "online":
        online.wish_for_rematch(referee, match.players.home)
    else:
        referee.deal(match.players.swapped(), {}, practice=match.practice)


def _decline(referee: Referee, command: Command) -> None:
    with referee.changing(keep=False):
        referee.offer = None


# Saved games


def _history(referee: Referee, command: Command) -> Json:
    offset = max(0, optional(command.fields, "offset", int) or 0)
    rows = _store(referee).history(referee.game.name, limit=_PAGE + 1, offset=offset)
    return {"games": [asdict(row) for row in rows[:_PAGE]], "more": len(rows) > _PAGE}


def _open(referee: Referee, command: Command) -> None:
    """Continue a saved game, or replay it if it is finished."""
    record = _store(referee).open(command.text)
    _require(record.game == referee.game.name, "That is a save of another game.")
    if record.replay().over:
        referee.show(ReplayModel(record))
    else:
        referee.host(Match.carry_on(record))


def _export(referee: Referee, command: Command) -> Json:
    record = _store(referee).open(command.text)
    return {
        "name": f"{record.game}-{record.date[:10]}-{record.id[-6:]}.json",
        "text": record.to_json(),
    }


def _delete(referee: Referee, command: Command) -> None:
    with referee.changing(keep=False):
        _store(referee).delete(command.text)
        if referee.offer and referee.offer.id == command.text:
            referee.offer = None


# Replays


def _review(referee: Referee, command: Command) -> None:
    """Replay the finished game, or go back to the replay that a practice game came from."""
    _require(referee.allowed.review, "Reviews are turned off for this game.")
    if command.fields.get("back"):
        referee.show(referee.require_screening())
    else:
        _require(referee.match.state.over, "Finish this game first.")
        referee.show(ReplayModel(referee.match.record, seat=referee.match.shown))


def _judge(referee: Referee, command: Command) -> None:
    referee.judge_some()


def _note(referee: Referee, command: Command) -> None:
    step = required(command.fields, "step", int)
    referee.annotate(step, command.text, list_of(command.fields, "cells", str))


def _cell(referee: Referee, command: Command) -> Json:
    return {"text": referee.require_screening().as_cell()}


def _try(referee: Referee, command: Command) -> None:
    referee.host(referee.require_screening().practice_at(required(command.fields, "step", int)))


def _leave(referee: Referee, command: Command) -> None:
    with referee.changing(keep=False):
        referee.replaying = False


def _store(referee: Referee) -> Store:
    if referee.keeper.store is None:
        raise ValueError("This board keeps no saved games.")
    return referee.keeper.store


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalMove("not-allowed", reason)


QUERIES: dict[str, Handler] = {
    "preview": _preview,
    "history": _history,
    "export": _export,
    "cell": _cell,
    "peer-module": online.peer_module,
    "guest": online.relay,  # the guest's own command inside it carries the revision
}

CHANGES: dict[str, Handler] = {
    "move": _move,
    "advance": _advance,
    "undo": _undo,
    "hint": _hint,
    "overlay": _overlay,
    "hand-over": _hand_over,
    "sit": _sit,
    "set": _set,
    "deal": _deal,
    "rematch": _rematch,
    "decline": _decline,
    "open": _open,
    "delete": _delete,
    "review": _review,
    "judge": _judge,
    "note": _note,
    "try": _try,
    "leave": _leave,
    "host": online.open_room,
    "join": online.note_joining,
    "adopt": online.adopt,
}
