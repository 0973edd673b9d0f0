"""One pupil's work on one assignment: their tries at its boards, and their stars in its lessons."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from unicodedata import normalize

from spell_lode_widget.classroom.lessons import MOST_LESSONS, lesson_outlines
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, count_in, list_of, optional, required
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.records.record import Record, Refusal
from spell_lode_widget.words.spelling import fault_in_target

MOST_ROUNDS = 500
MOST_TRIES = 450  # that a pupil may start, which leaves room for those of a second window


@dataclass(frozen=True)
class Round:
    """One try at a board. Boards are numbered from 1.

    `undone` has a fingerprint of the moves as they stood before each undo. It tells a try that
    was taken back on purpose from an out-of-date copy of it.
    """

    board: int
    moves: tuple[str, ...] = ()
    hints: int = 0
    undos: int = 0
    refused: tuple[Refusal, ...] = ()
    undone: tuple[str, ...] = ()

    def updated(self, record: Record) -> Round:
        """This try after one more command, which left `record`."""
        undone = self.undone + (self._fingerprint,) * (record.undos > self.undos)
        return Round(self.board, record.moves, record.hints, record.undos, record.refused, undone)

    def continues(self, other: Round) -> bool:
        """Whether this try has passed through the position at which the other stands."""
        return (
            self.board == other.board
            and self.undos >= other.undos
            and self.undone[: len(other.undone)] == other.undone
            and (
                self.moves[: len(other.moves)] == other.moves
                or other._fingerprint in self.undone[len(other.undone) :]
            )
        )

    def merged(self, other: Round) -> Round | None:
        """The further of two copies of one try, with the help of both. None if they differ."""
        ahead, behind = (self, other) if self.continues(other) else (other, self)
        if not ahead.continues(behind):
            return None
        known = {refusal.word for refusal in ahead.refused}
        refused = (*ahead.refused, *(each for each in behind.refused if each.word not in known))
        return replace(ahead, hints=max(self.hints, other.hints), refused=refused)

    @property
    def _fingerprint(self) -> str:
        return digest(",".join(self.moves))[:8]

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
        hints, undos = count_in(data, "hints"), count_in(data, "undos")
        return cls(board, moves, hints, undos, refused, list_of(data, "undone", str))


@dataclass(frozen=True)
class Work:
    """The `id` stands for the pupil, through any number of `renames`.

    `rounds` are in the order of their starts, and `lessons` holds stars by the lesson's name.
    """

    id: str = field(default_factory=lambda: secrets.token_hex(12))
    name: str = ""
    date: datetime = field(default_factory=lambda: datetime.now(UTC))
    board: int = 1
    rounds: tuple[Round, ...] = ()
    lessons: Mapping[str, Json] = field(default_factory=dict)
    renames: int = 0

    @property
    def begun(self) -> bool:
        return bool(self.rounds or self.lessons)

    def is_called(self, name: str) -> bool:
        """
        >>> Work(name="Zoë").is_called("ZOE\u0308"), Work(name="Zoë").is_called("Zoe")
        (True, False)
        """
        return normalize("NFKC", self.name).casefold() == normalize("NFKC", name).casefold()

    def replaces(self, earlier: Work) -> bool:
        """Whether an earlier hand-in is the same pupil's.

        Two names with no rename between them may be two pupils, in a file of the first release.
        """
        return self.id == earlier.id and (
            self.renames > earlier.renames or self.is_called(earlier.name)
        )

    def latest(self, board: int) -> Round:
        return next((r for r in reversed(self.rounds) if r.board == board), Round(board))

    def with_round(self, played: Round) -> Work:
        """This work with a board's latest try brought up to date."""
        places = [n for n, earlier in enumerate(self.rounds) if earlier.board == played.board]
        at = places[-1] if places else len(self.rounds)
        return replace(self, rounds=(*self.rounds[:at], played, *self.rounds[at + 1 :]))

    def stars(self, lesson: Outline) -> Stars:
        return Stars.read(self.lessons.get(lesson.name, {}), lesson)

    def with_stars(self, stars: Stars) -> Work:
        """This work with what a board has done in a lesson."""
        merged = self.stars(stars.outline).merged(stars)
        return replace(self, lessons={**self.lessons, stars.outline.name: merged.to_json()})

    def found(self, spec: AssignmentSpec) -> set[str]:
        """The targets that any try has spelled. Raises `RecordError` for an illegal move."""
        return {word for played in self.rounds for word in _targets_in(spec, played)}

    def merged(self, saved: Work, spec: AssignmentSpec) -> Work:
        """All that is in either copy of one pupil's work. Tries that went two ways both stay."""
        rounds, unmatched = [], list(self.rounds)
        for theirs in saved.rounds:
            mine = next((played for played in unmatched if played.merged(theirs)), None)
            rounds.append((mine and mine.merged(theirs)) or theirs)
            if mine:
                unmatched.remove(mine)
        named = max(saved, self, key=lambda work: (work.renames, bool(work.name)))
        work = replace(
            named,
            date=max(self.date, saved.date),
            board=self.board,
            rounds=(*rounds, *unmatched),
            lessons={**self.lessons, **saved.lessons},
        )
        for lesson in lesson_outlines(spec):
            if self.lessons.get(lesson.name, {}) not in ({}, work.lessons.get(lesson.name)):
                work = work.with_stars(self.stars(lesson))
        return work

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "renames": self.renames,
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
            renames=count_in(data, "renames"),
        )


@lru_cache(maxsize=2 * MOST_ROUNDS)  # every screen asks about every round
def _targets_in(spec: AssignmentSpec, played: Round) -> frozenset[str]:
    targets = spec.boards[played.board - 1].targets
    spelled = played.record(spec).replay().view().words
    return frozenset(found.word for found in spelled) & {target.word for target in targets}


def _refusal(data: Json) -> Refusal:
    word = required(data, "word", str)
    if fault_in_target(word):
        raise ValueError(f"A refused word is a few letters, unlike {quoted(word)}.")
    return Refusal(count_in(data, "step"), word)


def _date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text)
        return (date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(f'"date" must be an ISO 8601 date, not {quoted(text)}.') from None
