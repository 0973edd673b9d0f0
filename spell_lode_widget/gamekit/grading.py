"""One scale for mistakes in every game: the chance given up, or points once the game is decided."""

from dataclasses import replace

from spell_lode_widget.gamekit.advice import Grade, Judgement

SLIP = 0.04  # the most chance that a good move gives up
_FAIR = 3  # slips, past which a move is poor
_HALVING = 3.5  # slips that halve a move's credit


def is_decided(chance: float, lost: float) -> bool:
    """Whether the game was all but lost before a move, or is still all but won after it."""
    return chance <= SLIP or chance - lost >= 1 - SLIP


def slips(chance: float, lost: float, cost: float, points: float) -> float:
    """The size of a mistake. In a decided game, so many `points` are one slip.

    >>> slips(0.6, 0.08, 30, points=5), slips(1.0, 0.0, 30, points=5)
    (2.0, 6.0)
    """
    return max(lost / SLIP, cost / points if is_decided(chance, lost) else 0)


def grade_of(size: float) -> Grade:
    return "good" if size <= 1 else "fair" if size <= _FAIR else "poor"


def graded(judgement: Judgement, size: float) -> Judgement:
    """A judgement with the grade and credit for a mistake of this size. "fair" is never raised."""
    grade = grade_of(size)
    if grade == "good" and judgement.grade == "fair":
        grade = "fair"
    return replace(judgement, grade=grade, credit=round(0.5 ** (size / _HALVING), 3))
