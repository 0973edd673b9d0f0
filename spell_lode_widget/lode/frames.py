"""A view, or a word in the making, as the JSON that the board draws."""

from functools import cache
from typing import Literal, NotRequired, TypeAlias, TypedDict

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.game import Frame
from spell_lode_widget.gamekit.moves import read_word
from spell_lode_widget.lode.picture import Tile
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.scoring import MOVE_CAP, hearts_for
from spell_lode_widget.lode.spelling import no_path, paths_of
from spell_lode_widget.lode.view import Status, View, safe_tiles, tiles_of, word_along
from spell_lode_widget.words.spelling import capitals

_ENDINGS = {
    "digging": "",
    "cleared": "The board is cleared: spell what you can, then finish.",
    "complete": "The round is complete.",
    "lost": "The round is over.",
    "capped": f"That was move {MOVE_CAP:,}, so the round is over.",
}


class LodeTile(TypedDict):
    look: Literal["covered", "open", "used", "hit", "mine", "buried"]
    letter: NotRequired[str]
    clue: NotRequired[int]
    flag: NotRequired[bool]


class LodeWord(TypedDict):
    word: str
    path: list[Cell]
    points: int


class LodeMove(TypedDict):
    kind: Literal["open", "mine", "flag", "unflag", "word", "finish"]
    cells: list[Cell]


class LodeFrame(Frame):
    tiles: dict[Cell, LodeTile]
    status: Status
    score: int
    hearts: int
    safeLeft: int
    minesLeft: int
    words: list[LodeWord]
    last: LodeMove | None


class PlayableWord(TypedDict):
    paths: list[list[Cell]]
    valid: Literal[True]
    points: int
    hearts: int


class RefusedWord(TypedDict):
    paths: list[list[Cell]]
    valid: Literal[False]
    code: str
    reason: str


WordPreview: TypeAlias = PlayableWord | RefusedWord


class LodeOverlay(TypedDict):
    odds: dict[Cell, float]


def frame(view: View) -> LodeFrame:
    return {
        "tiles": {cell: _drawn(tile) for cell, tile in tiles_of(view).items()},
        "status": view.status,
        "over": view.over,
        "step": len(view.moves),
        "score": view.score,
        "hearts": view.hearts,
        "safeLeft": safe_tiles(view) - len(view.clues),
        "minesLeft": view.mine_count - len(view.hit) - len(view.flags),
        "words": [{"word": w.word, "path": list(w.path), "points": w.points} for w in view.words],
        "last": {"kind": view.last.kind, "cells": list(view.last.cells)} if view.last else None,
        "said": f"{_told(view)} {_ENDINGS[view.status]}".strip(),
    }


def preview(view: View, draft: str) -> WordPreview:
    """The paths, validity and worth of a `word a1 b1 …` move, or of typed letters: `spell lode`."""
    shown: list[list[Cell]] = []
    try:
        if draft.startswith("spell "):
            typed = read_word(draft.removeprefix("spell "), view.lexicon.alphabet)
            paths = paths_of(view, typed)
            if not paths:
                raise no_path(typed)
        else:
            verb, cells = read_move(draft)
            paths = [cells if verb == "word" else ()]
        shown = [list(path) for path in paths if path]
        found = word_along(view, paths[0])
    except IllegalMove as refusal:
        return {"paths": shown, "valid": False, "code": refusal.code, "reason": refusal.reason}
    return {"paths": shown, "valid": True, "points": found.points, "hearts": hearts_for(found.word)}


@cache  # a kernel keeps every board's last frame, and this way they share their tiles
def _drawn(tile: Tile) -> LodeTile:
    drawn: LodeTile = {"look": tile.look}
    if tile.letter is not None:
        drawn["letter"] = tile.letter
    if tile.clue is not None:
        drawn["clue"] = tile.clue
    if tile.flag:
        drawn["flag"] = True
    return drawn


def _told(view: View) -> str:
    """What the last move did."""
    if view.last is None:
        return ""
    cells = view.last.cells
    match view.last.kind:
        case "open" if len(cells) > 1:
            return f"{cells[0]} has no mines around it, and {len(cells)} tiles open."
        case "open":
            mines = counted(view.clues[cells[0]], "mine")
            return f"{cells[0]} is {capitals(view.letters[cells[0]])}, with {mines} around it."
        case "mine":
            return f"{cells[0]} was a mine! You have {counted(view.hearts, 'heart')} left."
        case "flag":
            return f"Flag set on {cells[0]}."
        case "unflag":
            return f"Flag taken off {cells[0]}."
        case "word":
            found = view.words[-1]
            hearts = counted(hearts_for("".join(view.letters[cell] for cell in cells)), "heart")
            return f"{capitals(found.word)} earns {found.points} points and {hearts}."
        case "finish":
            return f"You finish with {counted(view.score, 'point')}."
