"""How well Spell Lode's autoplayer plays, and how quickly a round is reviewed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from benchmarks.figure import Figure
from benchmarks.lode_positions import cleared, milliseconds, played
from spell_lode_widget import lode
from spell_lode_widget.lode.review import judge
from spell_lode_widget.lode.scoring import MOVE_CAP, WORD_LENGTHS
from spell_lode_widget.lode.solver import best_guess

_SEEDS = 4000


def measure() -> Iterator[Figure]:
    ends = [played(lode.new_game(seed=seed))[-1] for seed in range(_SEEDS)]
    share = sum(end.score for end in ends) / sum(lode.best_words(cleared(e)).points for e in ends)
    yield Figure("Lode autoplayer, share of the best score", f"{share:.1%}", "≥ 95%", share >= 0.95)
    yield _boards_cleared(ends)
    slowest = max(milliseconds(_review, _padded(seed, 100)) for seed in range(20))
    what = "Lode review of 100 moves, slowest of 20 rounds"
    yield Figure(what, f"{slowest:.0f} ms", "≤ 2 s", slowest <= 2000)
    short, long = (milliseconds(_review, _padded(0, moves)) for moves in (100, MOVE_CAP))
    what, growth = f"Lode review of {MOVE_CAP:,} moves, against 100", long / short
    yield Figure(what, f"{growth:.1f} times", "≤ 20.5 times", growth <= MOVE_CAP / 100)


def _boards_cleared(ends: Sequence[lode.State]) -> Figure:
    """The rate, beside the share of boards that are lost before any clue can help."""
    lost = [end.view() for end in ends if end.status != "complete"]
    early = sum(len(view.letters) < WORD_LENGTHS[0] for view in lost) / len(ends)
    return Figure(
        f"Lode autoplayer, boards cleared, seeds 0 to {len(ends) - 1:,}",
        f"{1 - len(lost) / len(ends):.1%} ({early:.1%} are lost before four tiles are open)",
    )


def _padded(seed: int, length: int) -> list[lode.State]:
    """The autoplayer's round, after enough flags to make it this long. Only flags can repeat."""
    states = [lode.new_game(seed=seed)]
    moves = played(states[0])[-1].moves
    for move in ["flag a1", "flag a1"] * ((length - len(moves) + 1) // 2) + list(moves):
        if not states[-1].over:
            states.append(states[-1].play(move))
    return states


def _review(states: Sequence[lode.State]) -> None:
    best_guess.search.cache_clear()  # the autoplayer has been here before
    for before, after in pairwise(states):
        judge(before.view(), after.moves[-1], after.view())
