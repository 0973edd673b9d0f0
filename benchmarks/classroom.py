"""How long a teacher waits: for this week's boards, and for the report on a very large class."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from spell_lode_widget.classroom.builder import build_spec, read_words
from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.report import report
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Round, Work
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.shipped import shipped_folder
from spell_lode_widget.lode import mine_odds
from spell_lode_widget.lode.series import Board
from spell_lode_widget.records.record import Refusal

PUPILS = 300
_GUESSES = 12  # one dig in so many
_MIXED = """a, I, to, cat, the, sun, said, don't, o'clock, they're, well-known, mother-in-law,
ice cream, a lot, post office, café, años, Straße, because, friend, island, weight, rhythm, answer,
February, necessary, separate, accident(ally), pronunciation"""


def measure() -> Iterator[Figure]:
    start = time.process_time()
    spec = week_3()
    seconds = time.process_time() - start
    yield Figure("Boards for 20 words, from a file", f"{seconds:.2f} s", "under 5 s", seconds < 5)

    for difficulty in ("normal", "easy"):
        slowest = max(_seconds_to_deal(seed, difficulty) for seed in range(10))
        name = f"Boards for 30 mixed entries, {difficulty}: the slowest of 10 seeds"
        yield Figure(name, f"{slowest:.2f} s", "under 1 s", slowest < 1)

    with tempfile.TemporaryDirectory() as folder:
        moves = 0
        for pupil in range(PUPILS):
            handed = hand_in(spec, pupil)
            moves += sum(len(played.moves) for played in handed.work.rounds)
            handed.write(Path(folder))
        start = time.process_time()
        found = report(folder, progress=False)
        found.write_csv(Path(folder, "report.csv"))
        found._repr_html_()
        seconds = time.process_time() - start
    counted = sum(row.counted for row in found)
    what = f"Report on {counted} hand-ins of {len(spec.boards)} rounds each ({moves:,} moves)"
    yield Figure(what, f"{seconds:.1f} s", "under 60 s", seconds < 60 and counted == PUPILS)


def week_3() -> AssignmentSpec:
    words, title = read_words(shipped_folder("notebooks") / "week-3.csv")
    return build_spec(words.entries, title=title)[0]


def hand_in(spec: AssignmentSpec, pupil: int) -> HandIn:
    rng = SeededRandom(pupil, "benchmark")
    rounds = tuple(_round(board, rng) for board in spec.boards)
    return HandIn(spec, Work(name=f"Pupil {pupil}", rounds=rounds))


def _seconds_to_deal(seed: int, difficulty: str) -> float:
    start = time.process_time()
    words, title = read_words(_MIXED)
    build_spec(words.entries, title=title, seed=seed, difficulty=difficulty)
    return time.process_time() - start


def _round(board: Board, rng: SeededRandom) -> Round:
    """A round by a pupil who digs safe tiles in any order, guesses at times and misspells."""
    state = board.state
    while state.status == "digging":
        odds = mine_odds(state.view())
        guessing = rng.below(_GUESSES) == 0
        cells = [cell for cell, risk in odds.items() if guessing or risk == 0]
        state = state.play(f"dig {rng.choice(cells)}")
    for move in [] if state.over else [*(target.move for target in board.targets), "finish"]:
        state = state.play(move)
    slips = ((target.word, rng.below(len(target.word))) for target in board.targets)
    refused = tuple(Refusal(0, word[:n] + word[n + 1 :]) for word, n in slips)
    return Round(Plan.of(board), state.moves, refused=refused)
