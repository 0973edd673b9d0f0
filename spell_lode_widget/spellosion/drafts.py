"""Drafts: a move, or the board's gesture `place e5=w f5=o`, which names new tiles by cell."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NotRequired, TypedDict

from spell_lode_widget.core.cells import Cell, Cells, place_of
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.gamekit.moves import malformed, read_cell, split_move
from spell_lode_widget.spellosion.moves import FORMS, Move, new_tiles, read_move
from spell_lode_widget.spellosion.plays import (
    STEPS,
    Direction,
    Run,
    bonus_for,
    centre,
    points_for,
    run_through,
    runs_formed,
)
from spell_lode_widget.spellosion.previews import preview
from spell_lode_widget.spellosion.view import View, board_of

_GESTURE = '"place e5=w f5=e"'


class FormedWord(TypedDict):
    word: str
    cells: list[Cell]
    valid: bool
    points: int


class PlayPreview(TypedDict):
    """What a draft would do. One that is not `valid` has the refusal's `code` and `reason`."""

    tiles: dict[Cell, str]
    words: list[FormedWord]
    valid: bool
    code: NotRequired[str]
    reason: NotRequired[str]
    points: int
    bonus: int
    pops: list[Cell]
    gained: list[Cell]


def move_for(view: View, draft: str) -> str:
    """The play that a gesture means. Any other text is returned as it is."""
    if not _is_gesture(draft):
        return draft
    tiles = _placed(view, draft)
    direction = _direction(view, tiles)
    main = runs_formed(board_of(view), view.letters, tiles, direction)[0]
    if not tiles.keys() <= set(main.cells):
        gap = board_of(view).step(main.cells[-1], *STEPS[direction])
        raise IllegalMove("gap", f"Your word has a gap at {gap}. Fill it, or close the tiles up.")
    if len(main.word) == 1:
        star = f"through the star on {centre(board_of(view))}"
        where = "that touches a tile on the board" if view.letters else star
        raise IllegalMove("lone-letter", f"Add more tiles, to make a word {where}.")
    return str(Move("play", main.word, main.cells[0], direction))


def draft_preview(view: View, draft: str) -> PlayPreview:
    """What the board shows of a draft, valid or not."""
    tiles = _tiles_in(view, draft)
    words: list[FormedWord] = [
        {
            "word": run.word,
            "cells": list(run.cells),
            "valid": run.word in view.lexicon,
            "points": points_for(run.word),
        }
        for run in _runs_touching(view, tiles)
    ]
    answer: PlayPreview = {
        "tiles": tiles,
        "words": words,
        "valid": False,
        "points": 0,
        "bonus": 0,
        "pops": [],
        "gained": [],
    }
    try:
        if view.seat is None:
            raise IllegalMove("spectator", "Only a player can make a move.")
        shown = preview(view, move_for(view, draft))
    except IllegalMove as refusal:
        return answer | {"code": refusal.code, "reason": refusal.reason}
    return answer | {
        "valid": True,
        "points": shown.points,
        "bonus": bonus_for(len(tiles)),
        "pops": list(shown.pops),
        "gained": list(shown.gained),
    }


def _is_gesture(draft: object) -> bool:
    return isinstance(draft, str) and draft.lower().split(maxsplit=1)[:1] == ["place"]


def _placed(view: View, gesture: str) -> dict[Cell, str]:
    """A gesture's tiles, in reading order."""
    tiles: dict[Cell, str] = {}
    for part in split_move(gesture, FORMS)[1:]:
        name, _, typed = part.partition("=")
        if not (letter := view.lexicon.alphabet.tile(typed)):
            raise malformed(gesture, _GESTURE)
        cell = read_cell(name, board_of(view))
        if cell in view.letters or cell in tiles:
            raise IllegalMove("square-taken", f"{cell} has a tile already. Choose an empty square.")
        tiles[cell] = letter
    if not tiles:
        raise IllegalMove("no-tiles", "Put some of your tiles on the board first.")
    return {cell: tiles[cell] for cell in Cells(tiles)}


def _direction(view: View, tiles: Mapping[Cell, str]) -> Direction:
    columns, rows = map(set, zip(*map(place_of, tiles), strict=True))
    if len(columns) > 1 and len(rows) > 1:
        raise IllegalMove("not-in-line", "Put all your tiles in one row or in one column.")
    if len(tiles) > 1:
        return "across" if len(rows) == 1 else "down"
    across = runs_formed(board_of(view), view.letters, tiles, "across")[0]
    return "across" if len(across.word) > 1 else "down"


def _tiles_in(view: View, draft: str) -> dict[Cell, str]:
    """The new tiles of a draft, if they can be told."""
    with suppress(IllegalMove):
        if _is_gesture(draft):
            return _placed(view, draft)
        if (move := read_move(draft, board_of(view), view.lexicon.alphabet)).kind == "play":
            return new_tiles(view, move)
    return {}


def _runs_touching(view: View, tiles: Mapping[Cell, str]) -> list[Run]:
    """Every run of two or more letters that has a new tile, those with the most new tiles first."""
    board, laid = board_of(view), {**view.letters, **tiles}
    runs = dict.fromkeys(run_through(board, laid, cell, way) for way in STEPS for cell in tiles)
    words = [run for run in runs if len(run.word) > 1]
    return sorted(words, key=lambda run: -len(tiles.keys() & run.cells))
