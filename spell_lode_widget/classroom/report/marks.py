"""One pupil's marks, all worked out by playing their moves again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.misspellings import meant
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.classroom.work import Round, Work, found_along
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import count_in
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import State, read_move
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.masks import BIT, Mask
from spell_lode_widget.lode.view import View
from spell_lode_widget.records.record import Record

GUESSED = "guessed, when the clues proved another tile safe"
DUG_A_MINE = "dug a tile that the clues proved to be a mine"
WRONG_FLAG = "flagged a safe tile"
WORDS_LEFT = "finished a board with a word still to find"
LOST = "ran out of hearts"


class Slip(NamedTuple):
    """A mistake, with the number of its board and of its move."""

    kind: str
    board: int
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
    tries: list[tuple[Round, State]] = []
    found: set[str] = set()
    slips: list[Slip] = []
    misspellings: dict[str, dict[str, None]] = {}
    for played, record in zip(work.rounds, records, strict=True):
        board = played.number(spec)
        try:
            states = record.states()
        except RecordError as error:
            raise RecordError(f"on board {board}: {error}") from None
        found |= found_along(spec, played, states)
        targets = set(filter(None, map(spec.current, played.targets)))
        tries.append((played, states[-1]))
        slips += (Slip(kind, board, step) for kind, step in _mistakes(states, targets - found))
        for target, word in _misspellings(spec, played, states[-1]):
            misspellings.setdefault(target, {})[word] = None
    digs = sum(read_move(move)[0] == "dig" for record in records for move in record.moves)
    unproved = sum(slip.kind in (GUESSED, DUG_A_MINE) for slip in slips)
    return Marks(
        spec,
        work,
        records,
        found=frozenset(found),
        score=_score(spec, tries),
        accuracy=1 - unproved / digs if digs else None,
        slips=tuple(slips),
        misspellings={target: tuple(words) for target, words in misspellings.items()},
        lessons=_lessons(work),
    )


def _score(spec: AssignmentSpec, tries: Iterable[tuple[Round, State]]) -> int:
    """The best try at each board, added up. A word that an edit dealt again scores only once."""
    best = {played.board: last for played, last in sorted(tries, key=lambda pair: pair[1].score)}
    points: dict[object, int] = {}
    for board, last in best.items():
        for found in last.view().words:
            own = found.word in board.words and spec.current(found.word)
            points[own or (board, found.word)] = found.points
    return sum(points.values())


def _mistakes(states: Sequence[State], unfound: set[str]) -> Iterator[tuple[str, int]]:
    mines = Minefield(states[0].layout).mines
    proved = 0  # a proof lasts, so most digs need no new one
    for step, (before, after) in enumerate(pairwise(states), start=1):
        verb, cells = read_move(after.moves[-1])
        if verb == "dig" and not (tile := BIT[cells[0]]) & proved:
            safe, certain = _proofs(before.view(), tile)
            proved |= safe
            if not tile & safe:  # these boards never need a guess
                yield DUG_A_MINE if tile & certain else GUESSED, step
        elif verb == "flag" and cells[0] not in mines and cells[0] in after.view().flags:
            yield WRONG_FLAG, step
        elif verb == "finish" and unfound:
            yield WORDS_LEFT, step
    if states[-1].status == "lost":
        yield LOST, len(states) - 1


def _proofs(view: View, tile: Mask) -> tuple[Mask, Mask]:
    """Tiles that are proved safe, and mines. Layouts are counted only if `tile` needs that."""
    safe, mines = (evidence := evidence_in(view)).plain()
    if tile & (safe | mines):
        return safe, mines
    counted = tally(evidence)
    return counted.safe, counted.mines


def _misspellings(spec: AssignmentSpec, played: Round, last: State) -> Iterator[tuple[str, str]]:
    """Each word that a round tried, refused or not, after the target that it was a try at."""
    targets = list(filter(None, map(spec.current, played.targets)))
    spelled = [found.word for found in last.view().words]
    steps = [step for step, move in enumerate(last.moves) if move.startswith("word")]
    found_at = dict(zip(spelled, steps, strict=True))
    tries = [(refusal.step, refusal.word) for refusal in played.refused]
    for step, word in sorted([*tries, *zip(steps, spelled, strict=True)], key=itemgetter(0)):
        if word not in (*spec.words, *played.targets):
            real = word in found_at or word in last.lexicon
            open_to = [each for each in targets if not real or found_at.get(each, step) >= step]
            if target := meant(word, open_to, real_word=real):
                yield target, word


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
