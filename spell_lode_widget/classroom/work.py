"""One pupil's work on one assignment, and the locker that keeps it between sittings."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from spell_lode_widget.classroom.formats import MOST_LESSONS
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, count_in, list_of, optional, required
from spell_lode_widget.records.record import Record, Refusal
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.store import Store
from spell_lode_widget.words.spelling import is_letters

MOST_ROUNDS = 500


@dataclass(frozen=True)
class Round:
    """One try at a board. Boards are numbered from 1."""

    board: int
    moves: tuple[str, ...] = ()
    hints: int = 0
    undos: int = 0
    refused: tuple[Refusal, ...] = ()

    @classmethod
    def of(cls, board: int, record: Record) -> Round:
        return cls(board, record.moves, record.hints, record.undos, record.refused)

    def record(self, spec: AssignmentSpec) -> Record:
        """This round as a record, whose moves are not yet checked."""
        dealt = Record.of(spec.boards[self.board - 1].state)
        return replace(
            dealt, moves=self.moves, hints=self.hints, undos=self.undos, refused=self.refused
        )

    def to_json(self) -> Json:
        return vars(self) | {"refused": [vars(refusal) for refusal in self.refused]}

    @classmethod
    def from_json(cls, data: Json, boards: int) -> Round:
        if not 1 <= (board := required(data, "board", int)) <= boards:
            raise ValueError(f'"board" must be from 1 to {boards}, not {quoted(board)}.')
        required(data, "moves", list)
        refused = tuple(map(_refusal, list_of(data, "refused", dict)))
        moves = list_of(data, "moves", str)
        return cls(board, moves, count_in(data, "hints"), count_in(data, "undos"), refused)


@dataclass(frozen=True)
class Work:
    """`rounds` are in the order of their starts, and `lessons` holds progress by lesson's name."""

    id: str = field(default_factory=lambda: secrets.token_hex(12))
    name: str = ""
    date: datetime = field(default_factory=lambda: datetime.now(UTC))
    board: int = 1
    rounds: tuple[Round, ...] = ()
    lessons: Mapping[str, Json] = field(default_factory=dict)

    def latest(self, board: int) -> Round:
        return next((r for r in reversed(self.rounds) if r.board == board), Round(board))

    def with_round(self, played: Round) -> Work:
        """This work with a board's latest try brought up to date."""
        places = [n for n, earlier in enumerate(self.rounds) if earlier.board == played.board]
        at = places[-1] if places else len(self.rounds)
        return replace(self, rounds=(*self.rounds[:at], played, *self.rounds[at + 1 :]))

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "date": self.date.isoformat(),
            "board": self.board,
            "rounds": [played.to_json() for played in self.rounds],
            "lessons": dict(self.lessons),
        }

    @classmethod
    def from_json(cls, data: Json, spec: AssignmentSpec) -> Work:
        """Raises `ValueError`. The moves are not played."""
        rounds, lessons = list_of(data, "rounds", dict), optional(data, "lessons", dict) or {}
        if len(required(data, "rounds", list)) > MOST_ROUNDS or len(lessons) > MOST_LESSONS:
            raise ValueError(f"it has more than {MOST_ROUNDS} rounds or {MOST_LESSONS} lessons.")
        boards = len(spec.boards)
        return cls(
            id=required(data, "id", str),
            name=one_line(required(data, "name", str))[: limits.NAME_CHARACTERS],
            date=_date(required(data, "date", str)),
            board=min(max(count_in(data, "board"), 1), boards),
            rounds=tuple(Round.from_json(played, boards) for played in rounds),
            lessons={name: required(lessons, name, dict) for name in lessons},
        )


class WorkStore:
    """All the work on one assignment that a store holds, apart from its saved games."""

    def __init__(self, store: Store | None, spec: AssignmentSpec) -> None:
        self._spec = spec
        self._folder = store and JsonFolder(store.folder / "assignments" / spec.id)

    def keep(self, work: Work) -> None:
        """Raises `OSError` if the disk refuses."""
        if self._folder:
            self._folder.put(work.id, work.to_json())

    def everything(self) -> list[Work]:
        """The work that can be read, the latest first."""
        found = []
        for data in self._folder.everything().values() if self._folder else ():
            with suppress(ValueError):
                found.append(Work.from_json(data if isinstance(data, dict) else {}, self._spec))
        return sorted(found, key=lambda work: work.date, reverse=True)


def _refusal(data: Json) -> Refusal:
    word = required(data, "word", str)
    if not is_letters(word) or len(word) > limits.NAME_CHARACTERS:
        raise ValueError(f"A refused word has only the letters a to z, unlike {quoted(word)}.")
    return Refusal(count_in(data, "step"), word)


def _date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text)
        return (date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(f'"date" must be an ISO 8601 date, not {quoted(text)}.') from None
