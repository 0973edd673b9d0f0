"""A player's own poor moves, as a lesson of puzzles."""

from collections.abc import Iterable
from textwrap import shorten
from typing import TypedDict

from spell_lode_widget.core.errors import LessonError
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.boards import board_json
from spell_lode_widget.lessons.model import BEST
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.judging import ReviewedMove
from spell_lode_widget.session.players import Players

MOST_PUZZLES = 40
_LONGEST_WHY = 320  # characters that fit beside the board


class PoorMove(TypedDict):
    """As much of a review's row as a puzzle needs."""

    step: int
    name: str
    verdict: str
    best: str
    lost: float
    cost: float
    why: str


def is_own(record: Record, seat: int) -> bool:
    """Whether a seat was played at this board, and not by the computer or a friend elsewhere."""
    if record.extras.get("opponent") in (None, "local"):
        return True
    return seat == Players.from_json(record.extras, game_named(record.game)).home


def poor_moves(rows: Iterable[ReviewedMove]) -> list[tuple[Record, PoorMove]]:
    """The player's own. A game in play has none, since its review names no better move."""
    return [
        (
            row.source,
            PoorMove(
                step=row.step,
                name=row.name,
                verdict=row.verdict,
                best=row.best,
                lost=row.lost,
                cost=row.cost,
                why=shorten(row.why, _LONGEST_WHY, placeholder=" …"),
            ),
        )
        for row in rows
        if row.grade == "poor" and row.best and is_own(row.source, row.seat)
    ]


def puzzle_lessons(moves: Iterable[tuple[Record, PoorMove]]) -> list[Json]:
    """The data of a lesson for each game that the worst of these moves are from, worst first."""
    worst = sorted(moves, key=lambda each: (-each[1]["lost"], -each[1]["cost"]))[:MOST_PUZZLES]
    if not worst:
        raise LessonError("There is no poor move of yours to learn from, in a finished game here.")
    states = {record: record.states() for record in {record for record, _ in worst}}
    lessons: dict[str, Json] = {}
    for record, move in worst:
        blank = {"name": f"{record.game}/mistakes", "title": "Your mistakes", "game": record.game}
        steps = lessons.setdefault(record.game, blank | {"steps": []})["steps"]
        steps.append(_puzzle(record, states[record][move["step"] - 1], move))
    return list(lessons.values())


def _puzzle(record: Record, state: State, move: PoorMove) -> Json:
    step: Json = {
        "board": board_json(state),
        "say": f"Move {move['step']} of your game was **{move['name']}**. Find a better move.",
        "move": [move["best"], BEST],
        "wrong": {record.moves[move["step"] - 1]: f"That was your move: {move['verdict']}."},
        "why": f"In your game: {move['why'] or move['verdict']}",
    }
    # The review may begin by lifting a flag, which is no answer in itself.
    erasures = game_named(record.game).teaching.coach.erasures(state.view(state.turn))
    return step | {"setup": erasures, "move": BEST} if move["best"] in erasures else step
