"""One game in progress: its states, its record, and who may move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Hint
from spell_lode_widget.gamekit.game import AnyGame, Policy, State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record, Refusal, with_state
from spell_lode_widget.session.players import Players

_MOST_REFUSALS = 1_000  # kept in a record, for a teacher's list of misspellings


class Match:
    """A game being played.

    `shown` is the seat whose secrets this board may show, and None while a device changes hands.
    `fault` says what went wrong when the computer's seat last tried to move.
    """

    def __init__(
        self, game: AnyGame, record: Record, states: Sequence[State], players: Players
    ) -> None:
        self.game = game
        self.players = players
        self.shown = None if players.mode == "local" else players.home
        self.fault: str | None = None
        self.advice: Hint | None = None
        self.rung = 0  # of the advice's ladder, where the board opens it
        self.overlaid = False
        self._game_so_far = record, tuple(states)  # one field, so that no interrupt parts them
        self._helped_at: State | None = None

    @classmethod
    def begin(
        cls,
        game: AnyGame,
        state: State,
        players: Players,
        *,
        practice: bool = False,
        fresh: bool = False,
        asked: Json | None = None,
    ) -> Match:
        """A match from any state. Only a `fresh` one, never met before, can set a best score.

        `asked` has the options that it was dealt with. A rematch leaves the rest to chance again.
        """
        chance = [name for name in game.choices() if asked is not None and asked.get(name) is None]
        mode = "practice" if practice else "normal" if players.mode == "solo" else players.mode
        record = replace(
            Record.of(state),
            mode=mode,
            players=players.record_names(),
            extras=players.to_json() | {"fresh": fresh} | ({"chance": chance} if chance else {}),
        )
        return cls(game, record, record.states() if state.moves else [state], players)

    @classmethod
    def carry_on(cls, saved: Record) -> Match:
        """A saved game, under a new id: a save has one writer, and the old one may be alive."""
        game = game_named(saved.game)
        players = Players.from_json(saved.extras, game)
        states = saved.states()
        new = Record.of(states[-1])
        return cls(game, replace(saved, id=new.id, date=new.date, parent=saved.id), states, players)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def record(self) -> Record:
        return self._game_so_far[0]

    @property
    def options(self) -> Json:
        """The arguments of `new_game` for another game like this one."""
        chance = self.record.extras.get("chance")
        options = self.game.options_of(self._states[0]).items()
        return {n: value for n, value in options if not (isinstance(chance, list) and n in chance)}

    @property
    def practice(self) -> bool:
        return self.record.mode == "practice"

    @property
    def seat_here(self) -> int:
        """The seat that a cell plays for."""
        return self.state.turn if self.players.mode == "local" else self.players.home

    @property
    def computer_to_move(self) -> bool:
        return not self.state.over and self.players.is_computer(self.state.turn)

    @property
    def aided(self) -> bool:
        return bool(self.record.hints or self.record.undos)

    @property
    def score_table(self) -> str | None:
        """The best score that this game competes for, unless it is `aided`."""
        fresh = self.record.extras.get("fresh") and not self.practice
        return self.game.score_table(self.state) if fresh else None

    @property
    def can_undo(self) -> bool:
        return self._last_human_step() is not None

    def play(self, draft: str, seat: int | None) -> None:
        """Play a move for a seat, or raise `IllegalMove`."""
        self._require_turn(seat)
        try:
            move = (
                self.game.move_for(self.state.view(seat), draft)
                if isinstance(draft, str)
                else draft
            )
            self._arrive([*self._states, self.state.play(move)])
        except IllegalMove as refusal:
            self._note(refusal)
            raise

    def preview(self, draft: str, seat: int | None) -> Json:
        return dict(self.game.preview(self.state.view(seat), draft))

    def advance(self, policy: Policy | None = None) -> None:
        """Play one move for the computer. If it cannot, `fault` says why and nothing changes."""
        if not self.computer_to_move:
            return
        state = self.state
        name = self.players.record_names()[state.turn]
        try:
            move = (policy or self.players.policy(self.game))(state.view(state.turn))
        except (Exception, SystemExit) as error:  # a pupil's function may raise anything
            self.fault = f"{name} stopped with {type(error).__name__}: {str(error)[:200]}"
            return
        try:
            self._arrive([*self._states, state.play(move)])
        except IllegalMove as refusal:
            self.fault = f"{name} answered {quoted(move)}, which was refused. {refusal}"

    def undo(self) -> str:
        """Take back a person's last move, and the computer's answer. Returns that move's name."""
        step = self._last_human_step()
        if step is None:
            raise IllegalMove("nothing-to-undo", "There is no move to take back.")
        self._amend(
            undos=self.record.undos + 1,
            refused=tuple(replace(r, step=min(r.step, step)) for r in self.record.refused),
        )
        move = self.state.view(None).moves[step]  # as a spectator heard it, so it holds no secret
        self._arrive(self._states[: step + 1])
        self.hand_over()
        return self.game.move_name(self.state.view(None), move)

    def hint(self, seat: int | None, *, whole: bool = False) -> Hint:
        """Advice for the seat to move. It stays on the board until the position changes."""
        if self.state.over:
            raise IllegalMove("over", "The game is over, so there is nothing to hint at.")
        self._require_turn(seat)
        self.advice = self.advice or self.game.hint(self.state.view(seat))
        self.rung = len(self.advice.ladder) - 1 if whole else 0
        self._count_help()
        return self.advice

    def toggle_overlay(self) -> None:
        self.overlaid = not self.overlaid
        if self.overlaid:
            self._count_help()

    def hand_over(self) -> None:
        """On one device, hide a seat's secrets once its turn has passed."""
        if self.players.mode == "local" and self.shown != self.state.turn:
            self.shown = None
            self.overlaid = False

    def sit(self) -> None:
        """On one device, show the seat to move its own view."""
        if self.players.mode == "local" and self.shown is None:
            self.shown = self.state.turn

    def keep_extra(self, name: str, value: object) -> None:
        """Keep something in the record, so that it is saved and resumed with the game."""
        self._amend(extras=self.record.extras | {name: value})

    def take_notes(self, annotated: Record) -> None:
        """Take the notes from a copy of this match's record."""
        if (annotated.id, annotated.moves) == (self.record.id, self.record.moves):
            self._amend(notes=annotated.notes)

    @property
    def _states(self) -> tuple[State, ...]:
        return self._game_so_far[1]

    def _amend(self, **fields: Any) -> None:
        self._game_so_far = replace(self.record, **fields), self._states

    def _arrive(self, states: Sequence[State]) -> None:
        self._game_so_far = with_state(self.record, states[-1]), tuple(states)
        self.advice = self.fault = None
        if self.overlaid:
            self._count_help()

    def _count_help(self) -> None:
        """However often a player asks about one position, that is one hint."""
        if self._helped_at is not self.state and not self.state.over:
            self._helped_at = self.state
            self._amend(hints=self.record.hints + 1)

    def _note(self, refusal: IllegalMove) -> None:
        if refusal.word is None or len(self.record.refused) >= _MOST_REFUSALS:
            return
        entry = Refusal(len(self.state.moves), refusal.word)
        if entry not in self.record.refused:
            self._amend(refused=(*self.record.refused, entry))

    def _require_turn(self, seat: int | None) -> None:
        if seat != self.state.turn and not self.state.over:
            raise IllegalMove("not-your-turn", "It is not your turn yet.")

    def _last_human_step(self) -> int | None:
        steps = reversed(range(len(self._states) - 1))
        return next((n for n in steps if not self.players.is_computer(self._states[n].turn)), None)
