"""What a record keeps beside the moves. A `step` is the number of moves made so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import whole_number
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.gamekit.drawing import BLANK, PARTS, Drawing, read_drawing


@dataclass(frozen=True)
class Note:
    """A remark on a position, with a drawing."""

    step: int
    text: str
    drawing: Drawing = field(default=BLANK, hash=False)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that it marks."""
        return tuple(self.drawing.marks)

    def to_json(self) -> Json:
        """The `cells` say all that there is to say of a drawing that only points at them."""
        plain = self.drawing == Drawing(dict.fromkeys(self.cells, "look"))
        drawn = {} if plain else {"drawing": self.drawing.to_json()}
        return {"step": self.step, "text": self.text, "cells": list(self.cells), **drawn}


@dataclass(frozen=True)
class Refusal:
    """A word that was tried and is not in the list."""

    step: int
    word: str = field(repr=False)  # a refused probe or guess is its seat's secret


def read_note(stored: Json, last_step: int) -> Note:
    """What `Note.to_json` wrote."""
    parts = {k: v for k, v in (optional(stored, "drawing", dict) or {}).items() if k in PARTS}
    cells = list_of(stored, "cells", str)
    return checked_note(stored.get("step"), stored.get("text"), cells, parts, last_step)


def read_notes(data: Json, last_step: int) -> tuple[Note, ...]:
    """The `notes` of a record or a line."""
    notes: dict[int, Note] = {}
    for item in list_of(data, "notes", dict):
        note = read_note(item, last_step)
        if notes.setdefault(note.step, note) is not note:
            raise ValueError(f"it has two notes at step {note.step}.")
    return tuple(notes[step] for step in sorted(notes))


def with_note(notes: tuple[Note, ...], note: Note) -> tuple[Note, ...]:
    """Notes with this one in place of any other at its step. An empty one only removes that."""
    kept = [other for other in notes if other.step != note.step]
    if note.text.strip() or note.drawing:
        kept.append(note)
    return tuple(sorted(kept, key=lambda each: each.step))


def checked_note(
    step: object,
    text: object,
    cells: object,
    parts: Mapping[str, object],
    last_step: int,
    board: Grid | None = None,
) -> Note:
    """A user's note, or a `ValueError` that says what is allowed. `cells` are marks too."""
    index = whole_number("A note's step", step, 0, last_step)
    if not isinstance(text, str) or len(text) > limits.NOTE_CHARACTERS:
        raise ValueError(f"A note is text of at most {limits.NOTE_CHARACTERS:,} characters.")
    if isinstance(cells, str) or not isinstance(cells, Iterable):
        raise ValueError(f'A note\'s cells are a list such as ["d4", "e5"], not {quoted(cells)}.')
    return Note(index, text, read_drawing({"marks": cells}, board) | read_drawing(parts, board))
