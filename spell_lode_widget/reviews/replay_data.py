"""What a replay carries to its board, so that it steps with no kernel."""

from typing import TypedDict

from spell_lode_widget.core.json import Packed
from spell_lode_widget.gamekit.advice import Grade, RemarkJson
from spell_lode_widget.gamekit.drawing import DrawingJson
from spell_lode_widget.gamekit.game import Frame


class NoteJson(TypedDict):
    step: int
    text: str
    drawing: DrawingJson


class Track(TypedDict):
    eyes: str
    label: str
    frames: list[Frame]


class RecordedMove(TypedDict):
    text: str
    seat: int


class Recording(TypedDict):
    """Each list starts at the replay's first step."""

    names: tuple[str, ...]
    tracks: list[Track]
    moves: list[RecordedMove]
    turns: list[int | None]  # the seat to move, until the game is over
    totals: list[tuple[int, ...]]


class Verdict(TypedDict):
    verdict: str
    grade: Grade | None
    best: str | None
    lost: float
    cost: int
    luck: int
    remarks: list[RemarkJson]


class PlayerVerdict(TypedDict):
    name: str
    accuracy: float | None
    luck: int


class Verdicts(TypedDict):
    moves: dict[int, Verdict]
    chances: list[float | None]  # of seat 0 at each step, where that is known


class ReplaySummary(TypedDict):
    players: list[PlayerVerdict]
    moments: list[int]


class BranchData(TypedDict):
    """The game as played, or a line. `progress` is how many moves are judged, of how many."""

    first: int
    last: int
    notes: list[NoteJson]
    progress: tuple[int, int]
    reel: Packed[Recording]
    review: Packed[Verdicts]


class ReplayData(BranchData):
    """It opens at `step` of `line`, through `eyes`. `leads` rises when Python moves it there."""

    id: str
    step: int
    line: int | None
    leads: int
    eyes: str
    finished: bool
    closable: bool
    lines: list[BranchData]
    summary: ReplaySummary | None
