"""One pupil's work on one assignment: their tries at its boards, and their stars in its lessons."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from unicodedata import normalize

from spell_lode_widget.classroom.lessons import MOST_LESSONS, lesson_outlines
from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.spec import AssignmentSpec, accepted_words, one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, count_in, list_of, optional, required
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.lode.rules import State
from spell_lode_widget.lode.spelling import paths_of
from spell_lode_widget.records import codes
from spell_lode_widget.records.record import Record, Refusal
from spell_lode_widget.records.text import parsed
from spell_lode_widget.words.spelling import fault_in_target

MOST_ROUNDS = 500
MOST_TRIES = 450  # that a pupil may start, which leaves room for those of a second window


@dataclass(frozen=True)
class Round:
    """One try at a board, which it holds itself so as to outlast any edit of the assignment.

    `undone` has a fingerprint of the moves as they stood before each undo. It tells a try that
    was taken back on purpose from an out-of-date copy of it. `borrowed` are the words of
    other boards that it has spelled.
    """

    board: Plan
    moves: tuple[str, ...] = ()
    hints: int = 0
    undos: int = 0
    refused: tuple[Refusal, ...] = ()
    undone: tuple[str, ...] = ()
    borrowed: tuple[str, ...] = ()

    @property
    def targets(self) -> tuple[str, ...]:
        return self.board.words

    def number(self, spec: AssignmentSpec) -> int:
        """Its board's place in a version of the assignment, from 1, or 0 if it has none there."""
        return spec.plans.index(self.board) + 1 if self.board in spec.plans else 0

    def updated(self, record: Record, spec: AssignmentSpec) -> Round:
        """This try after one more command, which left `record`."""
        undone = self.undone + (self._fingerprint,) * (record.undos > self.undos)
        played = Round(self.board, record.moves, record.hints, record.undos, record.refused, undone)
        return played._borrowing({*self.borrowed, *spec.words})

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
        if (number := self.number(spec)) and {*self.borrowed} <= {*spec.words}:
            board = spec.boards[number - 1]
        else:  # its filler may have letters that the list has lost
            letters = (tile for tile in self.board.tiles if tile.isalpha() and not tile.isascii())
            words = frozenset((*spec.words, *self.targets, *self.borrowed, *letters))
            board = self.board.board(accepted_words(spec.shipped, words))
        dealt = Record.of(board.state)
        return replace(
            dealt, moves=self.moves, hints=self.hints, undos=self.undos, refused=self.refused
        )

    def found(self, spec: AssignmentSpec) -> frozenset[str]:
        return _found_in(spec, self)

    def to_json(self, plans: Sequence[Plan]) -> Json:
        refused = [vars(refusal) for refusal in self.refused]
        return vars(self) | {"board": plans.index(self.board) + 1, "refused": refused}

    @classmethod
    def from_json(cls, data: Json, plans: Sequence[Plan]) -> Round:
        if not 1 <= (board := required(data, "board", int)) <= len(plans):
            raise ValueError(f'"board" must be from 1 to {len(plans)}, not {quoted(board)}.')
        required(data, "moves", list)
        refused = tuple(map(_refusal, list_of(data, "refused", dict)))
        moves = list_of(data, "moves", str)
        hints, undos = count_in(data, "hints"), count_in(data, "undos")
        played = cls(plans[board - 1], moves, hints, undos, refused, list_of(data, "undone", str))
        listed = (word for plan in plans for word in plan.words)
        return played._borrowing({*list_of(data, "borrowed", str), *listed})

    def _borrowing(self, listed: Collection[str]) -> Round:
        paths = (move.split()[1:] for move in self.moves if move.startswith("word "))
        others = (word for word in map(self.board.word_along, paths) if word not in self.targets)
        return replace(self, borrowed=tuple(word for word in others if word in listed))


@dataclass(frozen=True)
class Work:
    """The `id` stands for the pupil, through any number of `renames`.

    `rounds` are in the order of their starts, and `lessons` holds stars by the lesson's name.
    """

    id: str = field(default_factory=lambda: secrets.token_hex(12))
    name: str = ""
    renames: int = 0
    date: datetime = field(default_factory=lambda: datetime.now(UTC))
    board: int = 1
    rounds: tuple[Round, ...] = ()
    lessons: Mapping[str, Json] = field(default_factory=dict)

    @property
    def begun(self) -> bool:
        return bool(self.rounds or self.lessons)

    def is_called(self, name: str) -> bool:
        """
        >>> Work(name="Zoë").is_called("ZOE\u0308"), Work(name="Zoë").is_called("Zoe")
        (True, False)
        """
        return normalize("NFKC", self.name).casefold() == normalize("NFKC", name).casefold()

    def latest(self, board: Plan) -> Round:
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
        """This version's words that any try has spelled. An illegal move is a `ValueError`."""
        return {word for played in self.rounds for word in played.found(spec)}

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

    def to_json(self, known: Sequence[Plan] = ()) -> Json:
        """Its boards are packed in with it, unless they are all `known` to whoever reads it."""
        plans = list(dict.fromkeys([*known, *(played.board for played in self.rounds)]))
        boards = {"boards": [plan.text for plan in plans]}
        return vars(self) | {
            "date": self.date.isoformat(),
            "rounds": [played.to_json(plans) for played in self.rounds],
            "lessons": dict(self.lessons),
            **({"boards": codes.packed(boards)} if len(plans) > len(known) else {}),
        }

    @classmethod
    def from_json(cls, data: Json, spec: AssignmentSpec, known: Sequence[Plan] = ()) -> Work:
        """Raises `ValueError`. The moves are not played."""
        rounds, lessons = list_of(data, "rounds", dict), optional(data, "lessons", dict) or {}
        if len(required(data, "rounds", list)) > MOST_ROUNDS or len(lessons) > MOST_LESSONS:
            raise ValueError(f"it has more than {MOST_ROUNDS} rounds or {MOST_LESSONS} lessons.")
        plans = known or spec.older.plans or spec.plans
        if packed := optional(data, "boards", str):
            plans = [*map(Plan.read, list_of(parsed(codes.unpacked(packed)), "boards", str))]
        return cls(
            id=required(data, "id", str),
            name=one_line(required(data, "name", str))[: limits.NAME_CHARACTERS],
            date=_date(required(data, "date", str)),
            board=min(max(count_in(data, "board"), 1), len(spec.boards)),
            rounds=tuple(Round.from_json(played, plans) for played in rounds),
            lessons={name: required(lessons, name, dict) for name in lessons},
            renames=count_in(data, "renames"),
        )


@lru_cache(maxsize=2 * MOST_ROUNDS)  # every screen asks about every round
def _found_in(spec: AssignmentSpec, played: Round) -> frozenset[str]:
    return found_along(spec, played, played.record(spec).states())


def found_along(spec: AssignmentSpec, played: Round, states: Sequence[State]) -> frozenset[str]:
    """A word that was refused counts if its tiles were there, or if the list had misspelt it."""
    mended = {spec.corrections.get(word) for word in played.targets}
    tried = [each for each in played.refused if spec.current(each.word)]
    words = [found.word for found in states[-1].view().words] + [
        each.word
        for each in tried
        if each.word in mended
        or paths_of(states[min(each.step, len(states) - 1)].view(), each.word)
    ]
    own = (*played.targets, *played.borrowed)
    listed = (spec.current(word) if word in own else word for word in words)
    return frozenset(word for word in listed if word and word in spec.words)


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
