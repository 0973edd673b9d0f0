"""A view, or a word in the making, as the JSON that the board draws."""

from functools import cache

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.moves import read_word
from spell_lode_widget.lode.picture import Tile
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.scoring import MOVE_CAP, hearts_for
from spell_lode_widget.lode.spelling import no_path, paths_of
from spell_lode_widget.lode.view import View, safe_tiles, tiles_of, word_along
from spell_lode_widget.words.spelling import capitals

_ENDINGS = {
    "digging": "",
    "cleared": "The board is cleared: spell what you can, then finish.",
    "complete": "The round is complete.",
    "lost": "The round is over.",
    "capped": f"That was move {MOVE_CAP:,}, so the round is over.",
}


def frame(view: View) -> Json:
    return {
        "tiles": {cell: _drawn(tile) for cell, tile in tiles_of(view).items()},
        "status": view.status,
        "over": view.over,
        "step": len(view.moves),
        "score": view.score,
        "hearts": view.hearts,
        "safeLeft": safe_tiles(view) - len(view.letters),
        "minesLeft": view.mine_count - len(view.hit) - len(view.flags),
        "words": [{"word": w.word, "path": list(w.path), "points": w.points} for w in view.words],
        "last": view.last and {"kind": view.last.kind, "cells": list(view.last.cells)},
        "said": f"{_told(view)} {_ENDINGS[view.status]}".strip(),
    }


def preview(view: View, draft: str) -> Json:
    """The paths, validity and worth of a `word a1 b1 …` move, or of typed letters: `spell lode`."""
    answer: Json = {"paths": []}
    try:
        if draft.startswith("spell "):
            typed = read_word(draft.removeprefix("spell "), view.lexicon.alphabet)
            paths = paths_of(view, typed)
            if not paths:
                raise no_path(typed)
        else:
            verb, cells = read_move(draft)
            paths = [cells if verb == "word" else ()]
        answer["paths"] = [list(path) for path in paths if path]
        found = word_along(view, paths[0])
    except IllegalMove as refusal:
        return answer | {"valid": False, "code": refusal.code, "reason": refusal.reason}
    return answer | {"valid": True, "points": found.points, "hearts": hearts_for(found.word)}


@cache  # a kernel keeps every board's last frame, and this way they share their tiles
def _drawn(tile: Tile) -> Json:
    facts = vars(tile).items()
    return {key: value for key, value in facts if value is not None and value is not False}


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
