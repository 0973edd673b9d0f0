"""A coach's review: each move judged on what its player could know, so skill is told from luck."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import InitVar, dataclass, field, replace
from html import escape

from spell_lode_widget.display.table import Table
from spell_lode_widget.gamekit.advice import Grade, Judgement
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.storage.sources import Source, record_from

_CREDIT = {"good": 1.0, "fair": 0.5, "poor": 0.0}
_MOMENTS = 3
_A_GAME = 200  # the points that a win weighs, in choosing them
_WITHHELD = Judgement("judged when the game ends", None)


@dataclass(frozen=True)
class ReviewedMove:
    """One move and its verdict. `step` counts from 1, and `cost` and `luck` are in points.

    `chance` is the mover's chance of winning before it, and `lost` how much of that it gave up.
    """

    step: int
    player: str
    move: str
    verdict: str
    best: str | None
    chance: float | None
    lost: float
    cost: float
    luck: float
    grade: Grade | None = field(repr=False)
    why: str = field(repr=False)
    seat: int = field(repr=False)
    record: str = field(repr=False)
    name: str = field(repr=False)
    credit: float | None = field(repr=False)
    game: InitVar[Record]  # no field, or it would be a column of a data frame

    def __post_init__(self, game: Record) -> None:
        vars(self)["_source"] = game

    @property
    def source(self) -> Record:
        """The record that the move is from."""
        source: Record = vars(self)["_source"]
        return source


class Review(Table[ReviewedMove]):
    """A row for each move of one game or of many. `pandas.DataFrame(review)` takes it as it is."""

    @property
    def accuracy(self) -> dict[str, float]:
        """Each player's mean credit for a move, from 0 to 1. The larger a mistake, the less."""
        credits: dict[str, list[float]] = {}
        for row in self:
            if row.credit is not None:
                credits.setdefault(row.player, []).append(row.credit)
        return {player: sum(earned) / len(earned) for player, earned in credits.items()}

    @property
    def luck(self) -> dict[str, float]:
        """How many points better than could be expected each player's moves turned out."""
        luck: dict[str, float] = {}
        for row in self:
            luck[row.player] = luck.get(row.player, 0.0) + row.luck
        return luck

    @property
    def moments(self) -> Table[ReviewedMove]:
        """The three moves on which most was lost by choice, or won or lost by chance, in order."""
        weighed = sorted(self, key=lambda row: (-_weight(row), row.grade != "poor"))
        mattered = [row for row in weighed if _weight(row) or row.grade == "poor"]
        return Table(sorted(mattered[:_MOMENTS], key=lambda row: row.step))

    @property
    def summary(self) -> str:
        """Accuracy, luck and the moments that mattered, in a few lines."""
        accuracy = {player: f"{share:.0%}" for player, share in self.accuracy.items()}
        lines = [
            f"{player}: accuracy {accuracy.get(player, 'not judged')}, luck {round(luck):+} points"
            for player, luck in self.luck.items()
        ]
        lines += [
            f"Move {row.step}, {row.name}: {row.verdict}. {row.why}".rstrip()
            for row in self.moments
        ]
        return "\n".join(lines) or "No moves to review."

    def _repr_html_(self) -> str:
        lines = "".join(f"<p>{escape(line)}</p>" for line in self.summary.splitlines())
        return lines + super()._repr_html_()


def _weight(row: ReviewedMove) -> float:
    return _A_GAME * row.lost + row.cost + abs(row.luck)


def judge_step(record: Record, states: Sequence[State], step: int) -> Judgement:
    """The judgement of move number `step`, from its player's own views.

    While the game is in play it gives no advice, since that would be a hint. If a spectator cannot
    see all that the player saw, even a verdict would tell of a secret, so there is none.
    """
    before, after, finished = states[step - 1], states[step], states[-1].over
    seen = before.view(before.turn)
    if not finished and seen != before.view():
        return _WITHHELD
    judgement = game_named(record.game).judge(seen, record.moves[step - 1], after.view(before.turn))
    return judgement if finished else replace(judgement, best=None, remarks=())


def row_of(
    record: Record, states: Sequence[State], step: int, judgement: Judgement
) -> ReviewedMove:
    """A row of the review. While the game is in play, its move is as a spectator saw it."""
    before = states[step - 1]
    seat, move = before.turn, states[-1].view().moves[step - 1]
    return ReviewedMove(
        step=step,
        player=player_names(record)[seat],
        move=move,
        verdict=judgement.verdict,
        best=judgement.best,
        chance=judgement.chance,
        lost=judgement.lost,
        cost=judgement.cost,
        luck=judgement.luck,
        grade=judgement.grade,
        why=" ".join(remark.text for remark in judgement.remarks),
        seat=seat,
        record=record.id,
        name=game_named(record.game).move_name(before.view(seat), move),
        credit=_credit(judgement),
        game=record,
    )


def _credit(judgement: Judgement) -> float | None:
    if judgement.grade is None:
        return None
    return _CREDIT[judgement.grade] if judgement.credit is None else judgement.credit


def player_names(record: Record) -> tuple[str, ...]:
    """A different name for each seat, whatever the record has."""
    seats = game_named(record.game).seats
    if len(set(record.players)) == len(record.players) == seats:
        return record.players
    return ("Player",) if seats == 1 else tuple(f"Player {seat + 1}" for seat in range(seats))


def review(games: Source | Iterable[Source]) -> Review:
    """A coach's review of one game or of many, each given as `Replay` would take it."""
    sources = games if isinstance(games, Iterable) and not isinstance(games, str) else [games]
    return Review(row for source in sources for row in _rows(record_from(source)))


def _rows(record: Record) -> Iterator[ReviewedMove]:
    states = record.states()
    for step in range(1, len(states)):
        yield row_of(record, states, step, judge_step(record, states, step))
