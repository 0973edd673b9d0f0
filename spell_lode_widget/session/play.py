"""Playing one match: moves, undo, hints, the computer's turn, and the screen that shows it."""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.gamekit.advice import Hint
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.subclassed import Handlers, Session
from spell_lode_widget.storage.store import Store, home_store

SETTINGS = ("colour-blind", "sound")


class PlaySession(Session):
    """A board with a match on it. A teacher can turn off `hints` and `undo`.

    The player's settings are read from `settings`, or else from the user's own store.
    """

    def __init__(
        self,
        match: Match,
        autosave: Autosave,
        *,
        hints: bool = True,
        undo: bool = True,
        settings: Store | None = None,
    ) -> None:
        super().__init__(autosave)
        self._match = match
        self._match_number = 0
        self._hints, self._undo = hints, undo
        self._notice: str | None = None
        kept = settings or autosave.store or home_store()
        self._settings = {name: bool(kept.setting(name)) for name in SETTINGS}

    @property
    def match(self) -> Match:
        """The match on the board."""
        return self._match

    def changes(self) -> Handlers:
        return {
            "move": lambda command: self._move(command.text, self._match.shown),
            "advance": self._advance,
            "undo": lambda _: self.undo(),
            "hint": self._hint,
            "overlay": self._toggle_overlay,
            "hand-over": lambda _: self._match.hand_over(),
            "sit": lambda _: self._match.sit(),
            "set": self._set,
        }

    def queries(self) -> Handlers:
        return super().queries() | {
            "preview": lambda command: self._match.preview(command.text, self._match.shown)
        }

    def define(self, word: str) -> str | None:
        return self._match.state.lexicon.define(word)

    def require_here(self) -> None:
        """Refuse a cell's use of the match, if the game is being played on another machine."""

    def play(self, draft: str) -> None:
        """Play a cell's move, for whichever person at this device has the turn."""
        self.require_here()
        self._move(draft, self._match.seat_here)
        self._match.hand_over()

    def undo(self) -> None:
        if not self._undo or self._match.players.mode == "online":
            raise IllegalMove("undo-off", "Undo is turned off for this game.")
        move = self._match.undo()
        self._return_to_play()
        self.notify(f"Took back: {move}.")

    def hint(self, *, whole: bool = False) -> Hint:
        """Advise the seat to move. The board opens the advice at its last rung if `whole`."""
        self._require_hints()
        match = self._match
        advice = match.hint(match.seat_here if whole else match.shown, whole=whole)
        self._return_to_play()
        return advice

    def notify(self, notice: str) -> None:
        """Show a sentence until the next move."""
        self._notice = notice

    def screen(self) -> Json:
        match, seat = self._match, self._shown_seat()
        screen = self.screen_for(seat) | {
            "private": True,
            "settings": dict(self._settings),
            "warning": self._autosave.warning,
        }
        if match.advice and seat == match.state.turn:
            ladder = [[remark.to_json() for remark in rung] for rung in match.advice.ladder]
            screen["hint"] = {"ladder": ladder, "rung": match.rung}
        if match.overlaid and seat is not None and not match.state.over:
            screen["overlay"] = match.game.overlay(match.state.view(seat))
        return screen

    def public_screen(self) -> Json:
        return self.screen_for(None)

    def screen_for(self, seat: int | None) -> Json:
        """What every screen has, as one seat sees it. None is a spectator."""
        match = self._match
        game, state, players = match.game, match.state, match.players
        names = players.names(seat)
        return {
            "revision": self.revision,
            "match": self._match_number,
            "game": game.name,
            "screen": "handover" if match.shown is None and not state.over else "play",
            "frame": game.frame(state.view(seat), names),
            "mode": players.mode,
            "opponent": players.to_json().get("opponent"),
            "practice": match.practice,
            "names": list(names),
            "seat": seat,
            "turn": state.turn,
            "step": len(state.moves),
            "over": state.over,
            "winner": game.winner(state),
            "thinking": match.computer_to_move and not match.fault,
            "fault": match.fault,
            "notice": self._notice,
            "replay": None,
            "rematch": [],
            "choices": game.choices(),
            "chosen": {},
            "allow": self._allowed(),
        }

    def picture(self) -> str:
        return self._match.game.picture(self._match.state.view())

    def _allowed(self) -> dict[str, bool]:
        """Which buttons the board shows."""
        match = self._match
        return dict.fromkeys(("deal", "review", "back", "online"), False) | {
            "hints": self._hints and match.players.mode != "online",
            "undo": self._undo and match.practice and match.can_undo,
        }

    def _shown_seat(self) -> int | None:
        return self._match.shown

    def _start(self, match: Match) -> None:
        """Put another match on the board."""
        self._match = match
        self._match_number += 1
        self._return_to_play()

    def _return_to_play(self) -> None:
        """Clear away whatever stands in front of the match."""
        self._notice = None

    def _move(self, draft: str, seat: int | None) -> None:
        self._match.play(draft, seat)
        self._return_to_play()

    def _advance(self, command: Command) -> None:
        """One move of the computer's. With `standIn`, it moves for a function that has failed."""
        self._match.advance(stand_in=bool(command.fields.get("standIn")))

    def _hint(self, command: Command) -> None:
        self.hint()

    def _toggle_overlay(self, command: Command) -> None:
        self._require_hints()
        self._match.toggle_overlay()

    def _require_hints(self) -> None:
        if not self._allowed()["hints"]:
            raise IllegalMove("hints-off", "Hints are turned off for this game.")

    def _set(self, command: Command) -> None:
        name = one_of("setting", command.text, SETTINGS)
        value = self._settings[name] = required(command.fields, "value", bool)
        self._autosave.write(lambda store: store.remember(name, value))
