"""Lines: other ways that a finished game could have gone.

Each line has all of its moves from the step at which it leaves the game. Where one branches from
another, both hold the moves that they share, and the notes on those.
"""

from dataclasses import dataclass, replace
from typing import TypeAlias

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import whole_number
from spell_lode_widget.core.json import Json, list_of
from spell_lode_widget.records.notes import Note, read_notes, with_note


@dataclass(frozen=True)
class Line:
    """`moves` played from the position after `step` moves. A note's step counts from the deal."""

    step: int
    moves: tuple[str, ...]
    notes: tuple[Note, ...] = ()


Lines: TypeAlias = tuple[Line, ...]


def until(line: Line, step: int | None = None) -> Line:
    """A line's moves as far as a step, or all of them. They name the position there."""
    return Line(line.step, line.moves[: None if step is None else step - line.step])


def leads_through(line: Line, position: Line) -> bool:
    return line.step == position.step and line.moves[: len(position.moves)] == position.moves


def with_line(lines: Lines, new: Line) -> Lines:
    """Lines among which one leads through `new`: the same, one made longer, or one more."""
    if any(leads_through(line, new) for line in lines):
        return lines
    notes = {n for line in lines for n in line.notes if leads_through(new, until(line, n.step))}
    new = replace(new, notes=tuple(sorted(notes, key=lambda note: note.step)))
    longer = tuple(new if leads_through(new, line) else line for line in lines)
    return _within_limits(longer if new in longer else (*lines, new))


def without_line(lines: Lines, gone: Line) -> Lines:
    return tuple(line for line in lines if until(line) != until(gone))


def with_line_note(lines: Lines, position: Line, note: Note) -> Lines:
    """Lines with a note on each that leads through a position."""
    return tuple(
        replace(line, notes=with_note(line.notes, note)) if leads_through(line, position) else line
        for line in lines
    )


def lines_json(lines: Lines) -> Json:
    """The part of a record's JSON that holds its lines. Most records have none."""
    listed = [
        {"step": line.step, "moves": line.moves, "notes": [note.to_json() for note in line.notes]}
        for line in lines
    ]
    return {"lines": listed} if listed else {}


def read_lines(data: Json, last_step: int) -> Lines:
    """What `lines_json` wrote, or a `ValueError`. The moves are not played."""
    lines = []
    for item in list_of(data, "lines", dict):
        step = whole_number("A line's step", item.get("step"), 0, last_step)
        if not (moves := list_of(item, "moves", str)):
            raise ValueError("it has a line with no moves.")
        notes = read_notes(item, step + len(moves))
        if any(note.step <= step for note in notes):
            raise ValueError("it has a line with a note from before its first move.")
        lines.append(Line(step, moves, notes))
    return _within_limits(tuple(lines))


def _within_limits(lines: Lines) -> Lines:
    if len(lines) > limits.LINES or sum(len(line.moves) for line in lines) > limits.RECORD_MOVES:
        most = f"{limits.LINES} lines, of {limits.RECORD_MOVES:,} moves in all"
        raise ValueError(f"A game keeps at most {most}. Delete one first.")
    return lines
