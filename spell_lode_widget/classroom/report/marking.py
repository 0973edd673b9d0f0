"""One pupil's marks, all worked out by playing their moves again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.core import limits
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import count_in
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import State, read_move
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.masks import BIT
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.view import View
from spell_lode_widget.records.record import Record

GUESSED = "guessed, when the clues proved another tile safe"
DUG_A_MINE = "dug a tile that the clues proved to be a mine"
WRONG_FLAG = "flagged a safe tile"
WORDS_LEFT = "finished a board with a word still to find"
LOST = "ran out of hearts"

_LIKENESS = 0.7  # of a refused word to a target, to count as a try at spelling it


class Slip(NamedTuple):
    """A mistake, and where it is: `round` counts from 0 in the pupil's records."""

    kind: str
    round: int
    step: int


class LessonResult(NamedTuple):
    steps: int
    done: int
    score: int
    out_of: int


@dataclass(frozen=True)
class Marks:
    """`score` adds up the best try at each board. `accuracy` is the share of digs proved safe."""

    spec: AssignmentSpec
    work: Work
    records: tuple[Record, ...]
    found: frozenset[str]
    score: int
    accuracy: float | None
    slips: tuple[Slip, ...]
    misspellings: Mapping[str, tuple[str, ...]]
    lessons: Mapping[str, LessonResult]


def mark(handed: HandIn) -> Marks:
    """Raises `RecordError` if a move is illegal, or a lesson's result is damaged."""
    spec, work = handed.spec, handed.work
    records = tuple(replace(r.record(spec), players=(work.name,)) for r in work.rounds)
    best: dict[int, int] = {}
    found: set[str] = set()
    slips: list[Slip] = []
    for n, (played, record) in enumerate(zip(work.rounds, records, strict=True)):
        try:
            states = record.states()
        except RecordError as error:
            raise RecordError(f"on board {played.board}: {error}") from None
        targets = {target.word for target in spec.boards[played.board - 1].targets}
        found |= targets & {spelled.word for spelled in states[-1].view().words}
        best[played.board] = max(best.get(played.board, 0), states[-1].score)
        slips += (Slip(kind, n, step) for kind, step in _mistakes(states, targets - found))
    digs = sum(read_move(move)[0] == "dig" for record in records for move in record.moves)
    unproved = sum(slip.kind in (GUESSED, DUG_A_MINE) for slip in slips)
    return Marks(
        spec,
        work,
        records,
        found=frozenset(found),
        score=sum(best.values()),
        accuracy=1 - unproved / digs if digs else None,
        slips=tuple(slips),
        misspellings=_misspellings(handed),
        lessons=_lessons(work),
    )


def _mistakes(states: Sequence[State], unfound: set[str]) -> Iterator[tuple[str, int]]:
    mines = Minefield(states[0].layout).mines
    for step, (before, after) in enumerate(pairwise(states), start=1):
        verb, cells = read_move(after.moves[-1])
        if verb == "dig" and (fault := _fault_in_digging(before.view(), cells[0])):
            yield fault, step
        elif verb == "flag" and cells[0] not in mines and cells[0] in after.view().flags:
            yield WRONG_FLAG, step
        elif verb == "finish" and unfound:
            yield WORDS_LEFT, step
    if states[-1].status == "lost":
        yield LOST, len(states) - 1


def _fault_in_digging(view: View, cell: Cell) -> str | None:
    """These boards never need a guess, so any dig that was not proved safe is a mistake."""
    evidence = evidence_in(view)
    if BIT[cell] & evidence.plain()[0] or BIT[cell] & tally(evidence).safe:
        return None
    return DUG_A_MINE if mine_odds(view)[cell] == 1 else GUESSED


def _misspellings(handed: HandIn) -> dict[str, tuple[str, ...]]:
    """Each refused word, under the target of its board that it is most like."""
    spec = handed.spec
    tried = dict.fromkeys((r.board, no.word) for r in handed.work.rounds for no in r.refused)
    found: dict[str, tuple[str, ...]] = {}
    for board, word in tried:
        targets = [target.word for target in spec.boards[board - 1].targets]
        if word not in spec.words:
            for target in get_close_matches(word, targets, n=1, cutoff=_LIKENESS):
                found[target] = (*found.get(target, ()), word)
    return found


def _lessons(work: Work) -> dict[str, LessonResult]:
    """Lessons keep no moves, so these are as the file states them."""
    try:
        return {
            one_line(name[: limits.NAME_CHARACTERS]): LessonResult(
                *(count_in(progress, key) for key in LessonResult._fields)
            )
            for name, progress in work.lessons.items()
        }
    except ValueError as error:
        raise RecordError(f"in a lesson: {error}") from None
