"""A board in place of the teacher's page: a preview, or the replay of a pupil's round."""

from collections.abc import Callable
from typing import TypedDict

from spell_lode_widget.classroom.pupil import assignment_session
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.marksheet import Marksheet
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.features.review import replay_board
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.feature import Feature, change, query
from spell_lode_widget.session.protocol import Accepted, Refused
from spell_lode_widget.session.session import Session


class OpenBoard(TypedDict):
    """A replay has the `pupil`, by their key, and which of their rounds it shows."""

    number: int
    pupil: str | None
    round: int


class InnerBoardScreen(TypedDict):
    board: OpenBoard | None


class InnerBoard(Feature):
    """Holds the board's own session, with its own revision, and passes its commands on."""

    def __init__(self, book: Markbook, marksheet: Callable[[], Marksheet]) -> None:
        self._book, self._marksheet = book, marksheet
        self._open: tuple[OpenBoard, Session] | None = None
        self._opened = 0

    @change
    def try_boards(self) -> None:
        self._show(assignment_session(self._book.deal()[0], None, preview=True), None, 0)

    @change
    def watch_round(self, pupil: str, index: int) -> None:
        records = self._marksheet().marks(pupil).records
        record = records[one_of("round", index, range(len(records)))]
        self._show(replay_board(ReplayModel(record, closable=False)), pupil, index)

    @change
    def close_board(self) -> None:
        self._open = None

    @query
    def pass_on(self, number: int, command: object) -> Accepted | Refused:
        if not self._open or self._open[0]["number"] != number:
            raise ValueError("That board has been closed.")
        return self._open[1].answer(command)

    def screen(self, *, private: bool) -> InnerBoardScreen:
        return InnerBoardScreen(board=self._open[0] if self._open and private else None)

    def _show(self, session: Session, pupil: str | None, index: int) -> None:
        self._opened += 1
        self._open = OpenBoard(number=self._opened, pupil=pupil, round=index), session
