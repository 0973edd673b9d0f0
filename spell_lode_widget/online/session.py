"""Online play. The host's referee is the authority, and the host's board relays for the guest."""

import json
from dataclasses import replace
from functools import partial

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.core.shipped import built
from spell_lode_widget.files import digest
from spell_lode_widget.online.network import require_online
from spell_lode_widget.online.rooms import Room, read_code
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.game import Referee
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command, reply_to
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.screens import seen_from

# At the host's board


def peer_module(referee: Referee, command: Command) -> Json:
    """PeerJS, which is too big to save with every board."""
    require_online()
    return {"text": built("peer.js")}


def open_room(referee: Referee, command: Command) -> None:
    require_online()
    match = referee.match
    if match.players.mode != "online":
        raise ValueError("This is not an online game.")
    with referee.changing():
        match.record = (Room.of(match.record) or Room.new()).kept_in(match.record)


def relay(referee: Referee, command: Command) -> Json:
    """The reply to a guest's message, which is still the text that they sent."""
    require_online()
    _admit(referee, required(command.fields, "token", str))
    try:
        message = json.loads(command.text)
    except (ValueError, RecursionError):
        message = None
    reply = reply_to(message, partial(_obey_guest, referee))
    return reply if reply.get("result") else reply | {"scene": _guest_scene(referee)}


def wish_for_rematch(referee: Referee, seat: int) -> None:
    """A rematch starts once both players have asked for it, with the same code and guest."""
    match, room = referee.match, _room(referee)
    if not match.state.over:
        raise IllegalMove("not-allowed", "Finish this game first.")
    with referee.changing():
        match.rematch_wishes.add(seat)
        if len(match.rematch_wishes) == referee.game.seats:
            referee.deal(match.players.swapped(), {})
            room = replace(room, rematches=room.rematches + 1)
            referee.match.record = room.kept_in(referee.match.record)


def _room(referee: Referee) -> Room:
    room = Room.of(referee.match.record)
    if room is None or referee.match.players.mode != "online":
        raise IllegalMove("closed", "The host is no longer in this game.")
    return room


def _admit(referee: Referee, token: str) -> None:
    """The first guest gets the seat, and after that only the same token does."""
    room = _room(referee)
    if room.guest is None:
        with referee.changing():
            referee.match.record = replace(room, guest=digest(token)).kept_in(referee.match.record)
    elif room.guest != digest(token):
        raise IllegalMove("full", "This game is full: it has two players already.")


def _obey_guest(referee: Referee, command: Command) -> Json | None:
    match = referee.match
    seat = _guest_seat(referee)
    match command.kind:
        case "sync":
            return None
        case "preview":
            return referee.game.preview(match.state.view(seat), command.text)
        case "move":
            _move_for_guest(referee, command)
            return None
        case "rematch":
            command.require_revision(_guest_revision(referee))
            wish_for_rematch(referee, seat)
            return None
        case "record" if match.state.over:
            theirs = replace(match.record, extras=match.players.swapped().to_json(), notes=())
            return {"code": theirs.code, "text": theirs.to_json()}
    raise IllegalMove("not-allowed", f"A guest cannot send {quoted(command.kind)} now.")


def _move_for_guest(referee: Referee, command: Command) -> None:
    room, match = _room(referee), referee.match
    if command.id == room.last:
        return  # played already: only the reply was lost
    command.require_revision(_guest_revision(referee))
    with referee.changing():
        match.play(command.text, _guest_seat(referee))
        match.record = replace(room, last=command.id).kept_in(match.record)


def _guest_seat(referee: Referee) -> int:
    return 1 - referee.match.players.home


def _guest_revision(referee: Referee) -> int:
    """Counted from the save alone, so that it means the same after the host's kernel restarts."""
    return _room(referee).rematches * (limits.RECORD_MOVES + 1) + len(referee.match.state.moves)


def _guest_scene(referee: Referee) -> Json:
    """The guest's own view, and nothing of what the host has open or saved."""
    seen = seen_from(referee, _guest_seat(referee))
    shared = ("frame", "names", "seat", "turn", "step", "over", "winner", "rematch")
    revision, number = _guest_revision(referee), _room(referee).rematches
    return {name: seen[name] for name in shared} | {"revision": revision, "match": number}


# At the guest's board, whose own referee takes no part until the game is over


def note_joining(referee: Referee, command: Command) -> None:
    """Remember the game that this board has joined, for after a reload. "" forgets it."""
    with referee.changing(keep=False):
        referee.joining = read_code(command.text) if command.text else None


def adopt(referee: Referee, command: Command) -> None:
    """Take the record of a game played as a guest, to keep it and, with `review`, to replay it."""
    given = Record.from_code(command.text)
    states = given.states()
    if given.game != referee.game.name or not states[-1].over:
        raise ValueError("The host sent a record that is not of a finished game.")
    if referee.match.state != states[-1]:
        players = Players("online", home=1 if given.extras.get("home") == 1 else 0)
        with referee.changing():
            referee.match = Match.begin(referee.game, states[-1], players)
    if command.fields.get("review"):
        referee.show(ReplayModel(referee.match.record))
