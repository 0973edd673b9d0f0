"""A view as the JSON that the board draws."""

from collections.abc import Sequence
from functools import cache

from spell_lode_widget.core.json import Json
from spell_lode_widget.spellosion.clues import alphabet
from spell_lode_widget.spellosion.moves import can_swap
from spell_lode_widget.spellosion.narration import said, why
from spell_lode_widget.spellosion.picture import Square
from spell_lode_widget.spellosion.plays import centre
from spell_lode_widget.spellosion.tiles import standard_bag
from spell_lode_widget.spellosion.view import (
    SEATS,
    Event,
    View,
    board_of,
    clued_events,
    squares_of,
)
from spell_lode_widget.words.lexicon import Lexicon

_MOST_SHOWN = 52  # letters, under the clues


def frame(view: View, names: Sequence[str]) -> Json:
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
        "cracked": [{"seat": e.seat, "word": e.word} for e in view.history if e.cracked],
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
def _drawn(square: Square) -> Json:
    return {key: value for key, value in square._asdict().items() if value is not None}


def _own_letters(lexicon: Lexicon) -> str | None:
    """The alphabet of a list that keeps its accents. Of a very long one, the letters in a bag."""
    if not lexicon.alphabet.keeps_accents:
        return None
    letters = lexicon.alphabet.letters
    return letters if len(letters) <= _MOST_SHOWN else "".join(dict.fromkeys(standard_bag(lexicon)))


def _seat(view: View, seat: int) -> Json:
    rack = view.racks[seat]
    return {
        "points": view.points[seat],
        "squares": view.squares[seat],
        "bonus": view.bonuses[seat],
        "total": view.totals[seat],
        "tiles": view.rack_sizes[seat],
        "swaps": view.swaps_left[seat],
        "guesses": view.guesses_left[seat],
        **({} if rack is None else {"rack": rack}),
    }


def _can(view: View) -> Json:
    if view.seat is None or view.over:
        return {"probe": False, "guess": False, "swap": False}
    return {
        "probe": view.tokens > 0,
        "guess": view.guesses_left[view.seat] > 0,
        "swap": can_swap(view, view.seat),
    }


def _logged(event: Event) -> Json:
    entry = {"seat": event.seat, "kind": event.kind, "word": event.word, "points": event.points}
    crosses = [run.word for run in event.runs[1:]]
    return entry | {"crosses": crosses} if crosses else entry


def _last(event: Event) -> Json:
    stages = [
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
