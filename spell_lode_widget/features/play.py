"""Playing the match on the table: moves, undo, hints and the computer's turn."""

from typing import Literal, TypedDict

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Hint, RemarkJson
from spell_lode_widget.gamekit.game import Frame
from spell_lode_widget.session.feature import Feature, change, query, require
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Company, Players
from spell_lode_widget.session.table import Table


class SeatScreen(TypedDict):
    """A match as one `seat` sees it. None is a spectator."""

    frame: Frame
    names: list[str]
    seat: int | None
    turn: int
    step: int
    over: bool
    winner: int | None


class OpenHint(TypedDict):
    ladder: list[list[RemarkJson]]
    rung: int


class PlayScreen(SeatScreen):
    match: int  # rises with each new game on this board
    game: str
    screen: Literal["start", "handover", "play", "replay"]
    mode: Company
    opponent: str | None
    practice: bool
    thinking: bool  # the computer waits to be asked for its move
    fault: str | None
    notice: str | None
    canHint: bool
    canUndo: bool
    hint: OpenHint | None
    overlay: object


class Play(Feature):
    """Plays the match on the table. A teacher can turn off `hints` and `undo`."""

    def __init__(self, table: Table, *, hints: bool = True, undo: bool = True) -> None:
        self.table = table
        self._hints, self._undo = hints, undo

    @change
    def move(self, text: str) -> None:
        self._play(text, self._match.shown)

    @query
    def preview(self, text: str) -> Json:
        return self._match.preview(text, self._match.shown)

    @change
    def advance(self, stand_in: bool = False) -> None:
        """One move of the computer's. A `stand_in` moves for a function that has failed."""
        self._match.advance(stand_in=stand_in)

    @change
    def undo(self) -> None:
        match = self._match
        require(not match.daily, "A daily game has no undo. Its first try counts as it falls.")
        if not self._undo or match.players.mode == "online":
            raise IllegalMove("undo-off", "Undo is turned off for this game.")
        move = match.undo()
        self.table.return_to_play()
        self.table.notify(f"Took back: {move}.")

    @change
    def hint(self) -> None:
        self._advise(self._match.shown, whole=False)

    @change
    def overlay(self) -> None:
        self._require_hints()
        self._match.toggle_overlay()

    @query
    def why(self, cell: str) -> list[RemarkJson]:
        """How the overlay's figure on a cell comes about."""
        match = self._match
        require(match.overlaid, "Turn the odds on first.")
        return [each.to_json() for each in match.game.explain(match.state.view(match.shown), cell)]

    @change
    def hand_over(self) -> None:
        self._match.hand_over()

    @change
    def sit(self) -> None:
        self._match.sit()

    def move_for_cell(self, draft: str) -> None:
        """Play for whichever person at this device has the turn."""
        self._play(draft, self._match.seat_here)
        self._match.hand_over()

    def hint_for_cell(self) -> Hint:
        """Advise that person. The board opens the advice at its last rung."""
        return self._advise(self._match.seat_here, whole=True)

    def seat_opponent(self, players: Players) -> None:
        self._match.seat_opponent(players)
        self.table.return_to_play()

    def screen(self, *, private: bool) -> PlayScreen:
        table, match = self.table, self._match
        game, state = match.game, match.state
        seat = match.shown if private and not table.replay else None
        screen: PlayScreen = {
            **seat_screen(match, seat),
            "hint": None,
            "overlay": None,
            "match": table.number,
            "game": game.name,
            "screen": self._showing(),
            "mode": match.players.mode,
            "opponent": match.players.to_json().get("opponent"),
            "practice": match.practice,
            "thinking": match.computer_to_move and not match.fault,
            "fault": match.fault,
            "notice": table.notice,
            "canHint": self._can_hint,
            "canUndo": self._undo and match.practice and match.can_undo,
        }
        if match.advice and seat == state.turn:
            ladder = [[remark.to_json() for remark in rung] for rung in match.advice.ladder]
            screen["hint"] = {"ladder": ladder, "rung": match.rung}
        if match.overlaid and seat is not None and not state.over:
            screen["overlay"] = game.overlay(state.view(seat))
        return screen

    def picture(self) -> str:
        return self._match.game.picture(self._match.state.view())

    @property
    def _match(self) -> Match:
        return self.table.match

    @property
    def _can_hint(self) -> bool:
        return self._hints and self._match.players.mode != "online"

    def _showing(self) -> Literal["start", "handover", "play", "replay"]:
        if self.table.replay:
            return "replay"
        if self.table.mode == "starting":
            return "start"
        return "handover" if self._match.shown is None and not self._match.state.over else "play"

    def _play(self, draft: str, seat: int | None) -> None:
        self._match.play(draft, seat)
        self.table.return_to_play()

    def _advise(self, seat: int | None, *, whole: bool) -> Hint:
        self._require_hints()
        advice = self._match.hint(seat, whole=whole)
        self.table.return_to_play()
        return advice

    def _require_hints(self) -> None:
        if not self._can_hint:
            raise IllegalMove("hints-off", "Hints are turned off for this game.")


def seat_screen(match: Match, seat: int | None) -> SeatScreen:
    game, state, names = match.game, match.state, match.players.names(seat)
    return {
        "frame": game.frame(state.view(seat), names),
        "names": list(names),
        "seat": seat,
        "turn": state.turn,
        "step": len(state.moves),
        "over": state.over,
        "winner": game.winner(state),
    }
