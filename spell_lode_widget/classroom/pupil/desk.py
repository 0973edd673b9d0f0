"""What an assignment's features share: who is playing, their work, and the board that is open."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal, TypeAlias

from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.pupil.targets import TargetMatch
from spell_lode_widget.classroom.pupil.work_store import WorkStore
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Round, Work
from spell_lode_widget.session.feature import require
from spell_lode_widget.session.table import Table

Player: TypeAlias = Literal["nobody", "preview", "pupil"]

_FROM_ELSEWHERE = "You have played in another window, so this board has caught up."


class Desk:
    """Holds one player's work, with their latest try on the `table`. Only a pupil's is saved."""

    def __init__(self, spec: AssignmentSpec, saved: WorkStore, player: Player) -> None:
        self.spec, self.saved = spec, saved
        self.player, self.work = player, Work()
        self.table = Table(TargetMatch(spec, self.round))

    @property
    def round(self) -> Round:
        """The latest try at the board that is open."""
        return self.work.latest(self.spec.plans[self.work.board - 1])

    def seat(self, player: Player, work: Work) -> None:
        self.player, self.work = player, work
        self.table.put(TargetMatch(self.spec, self.round))

    def keep(self, work: Work) -> None:
        """Save the player's work, and take in whatever another window has added to it."""
        work = replace(work, date=datetime.now(UTC))
        self._take(self.saved.keep(work) if self.player == "pupil" else work)

    def keep_round(self) -> None:
        """Put what has been played on the table into the work."""
        if (played := self._played()) != self.round:
            self.keep(self.work.with_round(played))

    def catch_up(self) -> bool:
        """Take in what another window has saved. Say whether that moved this board on."""
        return self.player == "pupil" and self._take(self.saved.up_to_date(self.work))

    def handed(self) -> HandIn:
        """The pupil's work as it stands. Play can go on afterwards."""
        require(self.player == "pupil", "A preview is nobody's work, so nothing is handed in.")
        self.keep(self.work)
        return HandIn.of(self.spec, self.work)

    def _played(self) -> Round:
        return self.round.updated(self.table.match.record, self.spec)

    def _take(self, work: Work) -> bool:
        self.work = work
        if moved := self._played() != self.round:
            self.seat(self.player, work)
            self.table.notify(_FROM_ELSEWHERE)
        return moved
