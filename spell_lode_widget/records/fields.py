"""Reading a record's fields from JSON. `record.schema.json` describes the same format."""

from typing import Any

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, count_in, list_of, optional, required
from spell_lode_widget.games import game_named
from spell_lode_widget.records.lines import read_lines
from spell_lode_widget.records.notes import Refusal, read_notes
from spell_lode_widget.records.text import NewerFormat, check_version

FORMAT = "spell-lode-record"
VERSION = 1


def read_fields(data: Json) -> dict[str, Any]:
    """Every field of a `Record` but its lexicon, or a `ValueError`. The moves are not played."""
    _check_format(data)
    moves = _read_moves(data)
    return {
        "id": required(data, "id", str),
        "game": _read_game(data),
        "date": required(data, "date", str),
        "mode": optional(data, "mode", str) or "normal",
        "players": list_of(data, "players", str),
        "parent": optional(data, "parent", str),
        "hints": count_in(data, "hints"),
        "undos": count_in(data, "undos"),
        "deal": required(data, "deal", dict),
        "moves": moves,
        "refused": tuple(
            Refusal(count_in(refusal, "step"), required(refusal, "word", str))
            for refusal in list_of(data, "refused", dict)
        ),
        "notes": read_notes(data, len(moves)),
        "lines": read_lines(data, len(moves)),
        "extras": optional(data, "extras", dict) or {},
    }


def _check_format(data: Json) -> None:
    if data.get("format") != FORMAT:
        raise ValueError(f'it is not a record of a game, which has "format": "{FORMAT}".')
    check_version(data, VERSION)


def _read_game(data: Json) -> str:
    name = required(data, "game", str)
    try:
        return game_named(name).name
    except ValueError:
        raise NewerFormat(f"it is of an unknown game, {quoted(name)}.") from None


def _read_moves(data: Json) -> tuple[str, ...]:
    moves = required(data, "moves", list)
    if len(moves) > limits.RECORD_MOVES:
        raise ValueError(f"it has more than {limits.RECORD_MOVES:,} moves.")
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise ValueError(f"Move {number} must be text, not {quoted(move)}.")
    return tuple(moves)
