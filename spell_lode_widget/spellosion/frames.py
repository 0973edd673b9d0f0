"""A view as the JSON that the board draws."""

from collections.abc import Sequence
from functools import cache
from typing import NotRequired, TypedDict

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.gamekit.game import Frame
from spell_lode_widget.spellosion.clues import alphabet
from spell_lode_widget.spellosion.moves import can_swap
from spell_lode_widget.spellosion.narration import said, why
from spell_lode_widget.spellosion.picture import Square
from spell_lode_widget.spellosion.plays import centre
from spell_lode_widget.spellosion.showdown import Rules
from spell_lode_widget.spellosion.tiles import standard_bag
from spell_lode_widget.spellosion.view import (
    SEATS,
    Ending,
    Event,
    Kind,
    View,
    board_of,
    clued_events,
    squares_of,
)
from spell_lode_widget.words.lexicon import Lexicon

_MOST_SHOWN = 52  # letters, under the clues


class SpellosionSquare(TypedDict):
    slots: int
    orbs: int
    owner: NotRequired[int]
    letter: NotRequired[str]
    colour: NotRequired[str]


class SpellosionSeat(TypedDict):
    """`bonus` is a Showdown's points for cracked secrets, and its head start."""

    points: int
    squares: int
    bonus: int
    total: int
    tiles: int
    swaps: int
    guesses: int
    rack: NotRequired[str]


class ColouredWord(TypedDict):
    word: str
    colours: str
    probe: bool


class CrackedSecret(TypedDict):
    seat: int
    word: str


class TurnOptions(TypedDict):
    probe: bool
    guess: bool
    swap: bool


class LoggedMove(TypedDict):
    """`crosses` are the other words that a play formed."""

    seat: int
    kind: Kind
    word: str | None
    crosses: NotRequired[list[str]]
    points: int


class OwnedOrbs(TypedDict):
    orbs: int
    owner: int


class ChainStage(TypedDict):
    """The squares that changed as a play landed, or in one wave of pops."""

    popped: list[Cell]
    squares: dict[Cell, OwnedOrbs]


class SpellosionMove(TypedDict):
    seat: int
    kind: Kind
    cells: list[Cell]
    points: int
    meltdown: bool
    stages: list[ChainStage]


class SpellosionFrame(Frame):
    """`alphabet` has each letter's best colour. `letters` is None for a game in a to z."""

    rules: Rules
    size: int
    centre: Cell
    theme: str
    status: str
    turn: int
    seat: int | None
    squares: dict[Cell, SpellosionSquare]
    seats: list[SpellosionSeat]
    bag: int
    rack: str | None
    tokens: int | None
    clues: list[ColouredWord]
    cracked: list[CrackedSecret]
    guessed: list[str]
    alphabet: dict[str, str]
    letters: str | None
    can: TurnOptions
    log: list[LoggedMove]
    marked: list[Cell]
    last: SpellosionMove | None
    ending: Ending | None
    winner: int | None
    secret: str | None
    why: str


def frame(view: View, names: Sequence[str]) -> SpellosionFrame:
    seated = view.seat is not None
    return {
        "rules": view.rules,
        "size": view.size,
        "centre": centre(board_of(view)),
        "theme": view.theme,
        "step": len(view.history),
        "status": view.status,
        "over": view.over,
        "turn": view.turn,
        "seat": view.seat,
        "squares": {cell: _drawn(square) for cell, square in squares_of(view).items()},
        "seats": [_seat(view, seat) for seat in SEATS],
        "bag": view.bag_size,
        "rack": view.rack if seated else None,
        "tokens": view.tokens if seated else None,
        "clues": [
            {"word": word, "colours": colours, "probe": event.kind == "probe"}
            for event in clued_events(view)
            for word, colours in event.clues
        ],
        "cracked": [{"seat": e.seat, "word": e.word or ""} for e in view.history if e.cracked],
        "guessed": list(view.guessed),
        "alphabet": alphabet(view.clues),
        "letters": _own_letters(view.lexicon),
        "can": _can(view),
        "log": [_logged(event) for event in view.history],
        "marked": next((list(event.cells) for event in view.history[::-1] if event.cells), []),
        "last": _last(view.history[-1]) if view.history else None,
        "ending": view.ending,
        "winner": view.winner,
        "secret": view.secret,
        "why": why(view, names),
        "said": said(view, names),
    }


@cache  # a kernel keeps every board's last frame, and this way they share their squares
def _drawn(square: Square) -> SpellosionSquare:
    drawn: SpellosionSquare = {"slots": square.slots, "orbs": square.orbs}
    if square.owner is not None:
        drawn["owner"] = square.owner
    if square.letter:
        drawn["letter"] = square.letter
    if square.colour:
        drawn["colour"] = square.colour
    return drawn


def _own_letters(lexicon: Lexicon) -> str | None:
    """The alphabet of a list that keeps its accents. Of a very long one, the letters in a bag."""
    if not lexicon.alphabet.keeps_accents:
        return None
    letters = lexicon.alphabet.letters
    return letters if len(letters) <= _MOST_SHOWN else "".join(dict.fromkeys(standard_bag(lexicon)))


def _seat(view: View, seat: int) -> SpellosionSeat:
    rack = view.racks[seat]
    shown: SpellosionSeat = {
        "points": view.points[seat],
        "squares": view.squares[seat],
        "bonus": view.bonuses[seat],
        "total": view.totals[seat],
        "tiles": view.rack_sizes[seat],
        "swaps": view.swaps_left[seat],
        "guesses": view.guesses_left[seat],
    }
    return shown if rack is None else shown | {"rack": rack}


def _can(view: View) -> TurnOptions:
    if view.seat is None or view.over:
        return {"probe": False, "guess": False, "swap": False}
    return {
        "probe": view.tokens > 0,
        "guess": view.guesses_left[view.seat] > 0,
        "swap": can_swap(view, view.seat),
    }


def _logged(event: Event) -> LoggedMove:
    entry: LoggedMove = {
        "seat": event.seat,
        "kind": event.kind,
        "word": event.word,
        "points": event.points,
    }
    crosses = [run.word for run in event.runs[1:]]
    return entry | {"crosses": crosses} if crosses else entry


def _last(event: Event) -> SpellosionMove:
    stages: list[ChainStage] = [
        {
            "popped": list(stage.popped),
            "squares": {cell: {"orbs": orbs, "owner": event.seat} for cell, orbs in stage.squares},
        }
        for stage in (event.explosion.stages if event.explosion else ())
    ]
    return {
        "seat": event.seat,
        "kind": event.kind,
        "cells": list(event.cells),
        "points": event.points,
        "meltdown": bool(event.explosion and event.explosion.meltdown),
        "stages": stages,
    }
