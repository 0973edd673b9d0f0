"""Scenes: everything that a board shows at one revision, as JSON."""

from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.online.network import network_settings, online_is_on
from spell_lode_widget.online.rooms import Room
from spell_lode_widget.session.game import Referee


def public_scene(referee: Referee) -> Json:
    """A spectator's scene. It holds no secret, and nothing from the player's saved games."""
    return seen_from(referee, None)


def private_scene(referee: Referee) -> Json:
    """The scene for the person at the board, with their own seat's secrets."""
    match, keeper = referee.match, referee.keeper
    seat = None if referee.replay else match.shown
    scene = seen_from(referee, seat) | {
        "private": True,
        "best": keeper.best,
        "newBest": keeper.best_setter == match.record.id,
        "settings": keeper.settings,
        "warning": keeper.warning,
        "saves": keeper.store is not None,
    }
    if referee.game.seats > 1:
        room = Room.of(match.record)
        scene["online"] = network_settings() | {
            "hosting": room and room.code,
            "guest": bool(room and room.guest),
            "joining": referee.joining,
        }
    if offer := referee.offer:
        scene["offer"] = {
            "id": offer.id,
            "date": offer.date,
            "moves": counted(len(offer.moves), "move"),
        }
    if match.advice and seat == match.state.turn:
        ladder = [[remark.to_json() for remark in rung] for rung in match.advice.ladder]
        scene["hint"] = {"ladder": ladder, "rung": referee.rung}
    if match.overlaid and seat is not None and not match.state.over:
        scene["overlay"] = referee.game.overlay(match.state.view(seat))
    return scene


def seen_from(referee: Referee, seat: int | None) -> Json:
    """What every scene has, as one seat sees it."""
    game, match, allowed = referee.game, referee.match, referee.allowed
    state, players = match.state, match.players
    names = players.names(seat)
    return {
        "revision": referee.revision,
        "match": referee.matches,
        "game": game.name,
        "screen": _screen(referee),
        "frame": game.frame(state.view(seat), names),
        "mode": players.mode,
        "opponent": players.to_json().get("opponent"),
        "practice": match.practice,
        "names": list(names),
        "seat": seat,
        "turn": state.turn,
        "step": len(state.moves),
        "over": state.over,
        "winner": game.winner(state),
        "thinking": match.computer_to_move and not match.fault,
        "fault": match.fault,
        "replay": referee.replay and referee.replay.to_json() | {"id": referee.screenings},
        "notice": referee.notice,
        "rematch": sorted(match.rematch_wishes),
        "choices": game.choices(),
        "chosen": _chosen(referee),
        "allow": {
            "hints": referee.gives_hints,
            "undo": allowed.undo and match.practice and match.can_undo,
            "deal": allowed.deal,
            "review": allowed.review,
            "online": online_is_on(),
            "back": referee.screening is not None and match.practice,
        },
    }


def _screen(referee: Referee) -> str:
    if referee.replaying:
        return "replay"
    if referee.starting:
        return "start"
    return "handover" if referee.match.shown is None and not referee.match.state.over else "play"


def _chosen(referee: Referee) -> Json:
    """The start screen's settings. One that it has no choice for, like a user's theme, is "own"."""
    offered = referee.game.choices()
    given = {name: referee.options[name] for name in offered if name in referee.options}
    return {
        name: value if isinstance(value, str | int | None) else "own"
        for name, value in given.items()
    }
