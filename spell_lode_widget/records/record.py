"""A record: a deal and its moves, with all else that is worth keeping of a game."""

from __future__ import annotations

import os
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import reduce
from typing import Any, TypeAlias

from spell_lode_widget import files
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import IllegalMove, RecordError, quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named, game_of
from spell_lode_widget.outputs import NamedFile, write_outputs
from spell_lode_widget.records import codes
from spell_lode_widget.records.fields import FORMAT, VERSION, read_fields
from spell_lode_widget.records.lexicons import lexicon_json, read_lexicon
from spell_lode_widget.records.lines import Line, lines_json
from spell_lode_widget.records.notes import Note, Refusal, checked_note, with_note
from spell_lode_widget.records.text import as_text, json_kind, parsed, written
from spell_lode_widget.words.lexicon import Lexicon

__all__ = ["Note", "Record", "Refusal", "noted", "record_json", "require_game", "with_state"]

_last_tick = 0


@dataclass(frozen=True, repr=False, kw_only=True)
class Record:
    """A game that can be kept, sent and replayed, whatever later releases deal or ship.

    >>> from spell_lode_widget import lode
    >>> record = Record.of(lode.new_game(seed=7).play("flag d4"))
    >>> Record.from_code(record.code).replay().moves
    ('flag d4',)
    """

    id: str
    game: str
    deal: Json = field(hash=False)
    lexicon: Lexicon
    date: str
    moves: tuple[str, ...] = ()
    mode: str = "normal"
    players: tuple[str, ...] = ()
    hints: int = 0
    undos: int = 0
    refused: tuple[Refusal, ...] = ()
    notes: tuple[Note, ...] = ()
    lines: tuple[Line, ...] = ()
    parent: str | None = None
    extras: Json = field(default_factory=dict, hash=False)

    @classmethod
    def of(cls, state: State) -> Record:
        """A new record of a state's deal and moves."""
        game = game_of(state)
        return cls(
            id=_new_id(),
            game=game.name,
            deal=game.deal_of(state),
            lexicon=state.lexicon,
            date=datetime.now(UTC).isoformat(timespec="seconds"),
            moves=state.moves,
        )

    def with_note(
        self, step: int, text: str, *, cells: Iterable[str] = (), **drawing: object
    ) -> Record:
        """This record with a note on the position after `step` moves. An empty one is removed.

        It takes `marks`, `heat`, `labels`, `paths` and `caption`, and `cells` are marks too.
        """
        board = game_named(self.game).grid(next(self._played()).view())
        return noted(self, checked_note(step, text, cells, drawing, len(self.moves), board))

    def replay(self) -> Any:
        """The last state."""
        return deque(self._played(), maxlen=1).pop()

    def states(self) -> tuple[Any, ...]:
        """Every state, from before the first move to after the last."""
        return tuple(self._played())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a JSON file. It replaces only a record, and leaves that whole if it fails."""
        file, kind = as_path("path", path), json_kind("a record", FORMAT)
        write_outputs(NamedFile(file, written(self._json()), kind, make_folder=False))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Record:
        """The record in a file, which holds JSON or a code."""
        file = as_path("path", path)
        with _reading(os.fspath(path)):
            text = as_text(files.read_limited(file))
            return cls._read(codes.unpacked(text) if codes.is_code(text) else text)

    def to_json(self) -> str:
        """The text that `save` writes."""
        return written(self._json()).decode("utf-8")

    @classmethod
    def from_json(cls, text: str | bytes) -> Record:
        """The record in JSON text."""
        with _reading("the record"):
            if not isinstance(text, str | bytes):
                raise ValueError(f"JSON is text, not {quoted(text)}.")
            return cls._read(as_text(text))

    @property
    def code(self) -> str:
        """The whole record as one word, to paste into a message or a cell."""
        return codes.packed(self._json())

    @classmethod
    def from_code(cls, text: str) -> Record:
        """The record in a code, even one that an email has wrapped, or a sentence surrounds."""
        with _reading("the code"):
            if not isinstance(text, str):
                raise ValueError(f"a code is text, not {quoted(text)}.")
            return cls._read(codes.unpacked(text))

    def __repr__(self) -> str:
        notes = f", {counted(len(self.notes), 'note')}" if self.notes else ""
        return (
            f"<Record of {game_named(self.game).title}: {counted(len(self.moves), 'move')}{notes}>"
        )

    def _json(self) -> Json:
        if len(self.moves) > limits.RECORD_MOVES:
            raise RecordError(
                f"It has over {limits.RECORD_MOVES:,} moves, and would not open again."
            )
        return record_json(self, lexicon_json(self.lexicon))

    @classmethod
    def _read(cls, content: str | bytes) -> Record:
        data = parsed(content)
        record = cls(**read_fields(data), lexicon=read_lexicon(required(data, "lexicon", dict)))
        return with_playable_lines(with_state(record, record.replay()))

    def _played(self) -> Iterator[State]:
        try:
            state = game_named(self.game).start(self.deal, self.lexicon)
        except ValueError as error:
            raise RecordError(f"The deal is damaged. {error}") from None
        yield state
        for number, move in enumerate(self.moves, 1):
            try:
                state = state.play(move)
            except IllegalMove as error:
                raise RecordError(f"Move {number}, {quoted(move)}, is illegal. {error}") from None
            yield state


Edit: TypeAlias = Callable[[Record], Record]  # which adds or removes a note or a line


def record_json(record: Record, lexicon: Json) -> Json:
    """A record's JSON, around that of its lexicon."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": record.id,
        "game": record.game,
        "date": record.date,
        "mode": record.mode,
        "players": record.players,
        "parent": record.parent,
        "hints": record.hints,
        "undos": record.undos,
        "deal": record.deal,
        "lexicon": lexicon,
        "moves": record.moves,
        "refused": [vars(refusal) for refusal in record.refused],
        "notes": [note.to_json() for note in record.notes],
        **lines_json(record.lines),
        "extras": record.extras,
    }


def require_game(record: Record, game: AnyGame) -> None:
    if record.game != game.name:
        other = game_named(record.game).title
        raise RecordError(f"That is a record of {other}, not of {game.title}.")


def noted(record: Record, note: Note) -> Record:
    """A record with a note that has been checked, in place of any other at its step."""
    return replace(record, notes=with_note(record.notes, note))


def with_state(record: Record, state: State) -> Record:
    """A record with the moves of a state of its deal. An undone move loses its note and lines."""
    notes = tuple(note for note in record.notes if note.step <= len(state.moves))
    lines = tuple(line for line in record.lines if line.step <= len(state.moves))
    return replace(record, moves=state.moves, notes=notes, lines=lines)


def with_playable_lines(record: Record) -> Record:
    """A record whose lines have been played through, or a `RecordError`."""
    states, lines = record.states() if record.lines else (), []
    for line in record.lines:
        try:
            state = reduce(lambda state, move: state.play(move), line.moves, states[line.step])
        except IllegalMove as error:
            raise RecordError(f"A line from step {line.step} is illegal. {error}") from None
        lines.append(replace(line, moves=state.moves[line.step :]))
    return replace(record, lines=tuple(lines))


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """Turn whatever stops a record being read into a `RecordError`."""
    try:
        yield
    except OSError as error:
        raise RecordError(f"Cannot read {name}: {error.strerror}.") from error
    except ValueError as error:
        raise RecordError(f"Cannot read {name}: {error}") from None


def _new_id() -> str:
    """24 hex digits that sort by age, even where the clock is coarse."""
    global _last_tick
    _last_tick = max(time.time_ns() // 1000, _last_tick + 1)
    return f"{_last_tick:014x}{secrets.token_hex(5)}"
