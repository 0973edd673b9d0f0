"""One game in progress: its states, its record, and who may move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Hint
from spell_lode_widget.gamekit.game import AnyGame, Policy, State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Edit, Record, Refusal, with_state
from spell_lode_widget.session.players import Players
from spell_lode_widget.storage.daily_tries import DailyMark
from spell_lode_widget.storage.store import Store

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
        self._saved = record
        self.was_saved = False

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
    def carry_on(cls, saved: Record, bot: Policy | None = None) -> Match:
        """A saved game, under a new id: a save has one writer, and the old one may be alive.

        If it was played against a function of the `bot`'s name, the bot takes that seat.
        """
        game = game_named(saved.game)
        players = Players.from_json(saved.extras, game)
        if bot and players.stand_in:
            with_bot = Players(bot, players.home)
            if with_bot.computer_name in _names_in(saved, 1 - players.home):
                players = with_bot
        states = saved.states()
        new = Record.of(states[-1])
        return cls(game, replace(saved, id=new.id, date=new.date, parent=saved.id), states, players)

    def another(
        self, players: Players, choices: Json | None = None, *, practice: bool = False
    ) -> Match:
        """A new deal with this one's words and rules, apart from `choices`."""
        options = self.options | (choices or {})
        state = self.game.new_game(**options, lexicon=self.state.lexicon)
        players = replace(players, stand_in=False)
        return self.begin(self.game, state, players, practice=practice, fresh=True, asked=options)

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
    def fresh(self) -> bool:
        return bool(self.record.extras.get("fresh"))

    @property
    def daily(self) -> DailyMark | None:
        """What makes this a daily game, if it is one."""
        return DailyMark.read(self.record.extras)

    @property
    def unsaved(self) -> bool:
        """Whether it has changed since it was saved. One that nobody has touched leaves no file."""
        helped = self.record.hints > 0 and self.state.seed is not None  # the deal can come again
        return self.record is not self._saved and (self._begun or helped)

    @property
    def stand_in_notice(self) -> str | None:
        if not self.players.stand_in or self.state.over:
            return None
        bot = _names_in(self.record, 1 - self.players.home)[0] or "your bot"
        return f"A function cannot be saved, so the computer stands in for {bot}."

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
        return self.game.score_table(self.state) if self.fresh and not self.practice else None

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

    def advance(self, *, stand_in: bool = False) -> None:
        """Play one move for the computer. If it cannot, `fault` says why and nothing changes."""
        if not self.computer_to_move:
            return
        state = self.state
        players = self.players.with_stand_in(self.game) if stand_in else self.players
        name = players.computer_name
        try:
            move = players.policy(self.game)(state.view(state.turn))
        except (Exception, SystemExit) as error:  # a pupil's function may raise anything
            self.fault = f"{name} stopped with {type(error).__name__}: {str(error)[:200]}"
            return
        try:
            self._arrive([*self._states, state.play(move)])
        except IllegalMove as refusal:
            self.fault = f"{name} answered {quoted(move)}, which was refused. {refusal}"
        else:
            self._credit(state.turn, name)

    def seat_opponent(self, chosen: Players) -> None:
        """Give the other seat to another level, to a function or to a person at this device."""
        players = Players(chosen.opponent, self.players.home)
        if "online" in (players.mode, self.players.mode):
            raise ValueError("An online game keeps its players. Start another game.")
        if self.daily or "challenge" in self.record.extras:
            raise ValueError("A daily game or a challenge has the same opponent for everyone.")
        if players.mode != self.players.mode:
            self.shown, self.overlaid = None if players.mode == "local" else players.home, False
        self.players, self.fault = players, None
        if self.state.over:
            return  # the record is of those who played it, and the next game takes after these
        mode = "practice" if self.practice else players.mode
        self._amend(mode=mode, extras=self.record.extras | players.to_json())
        for seat, name in enumerate(players.record_names()):
            if not self._has_moved(seat):
                self.name_seat(seat, name)
            elif seat != players.home and players.mode == "local":
                self._credit(seat, name)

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
        self.count_help()
        return self.advice

    def toggle_overlay(self) -> None:
        self.overlaid = not self.overlaid
        if self.overlaid:
            self.count_overlay()

    def count_overlay(self) -> None:
        """However long the solver's figures stay on, they count as one hint, and are named."""
        if not (self.state.over or self.record.extras.get("overlaid")):
            self._amend(hints=self.record.hints + 1)
            self.keep_extra("overlaid", True)

    def count_help(self) -> None:
        """However often a player asks about one position, that is one hint."""
        if self._helped_at is not self.state and not self.state.over:
            self._helped_at = self.state
            self._amend(hints=self.record.hints + 1)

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

    def edit(self, edit: Edit) -> None:
        """Take a note or a line. Whoever wrote it adds it to the save of a finished game."""
        settled = self.state.over and self.record is self._saved
        self._game_so_far = edit(self.record), self._states
        if settled:
            self._saved = self.record

    def save(self, store: Store) -> None:
        record, states = self._game_so_far
        store.save(record, states[-1], begun=self._begun)
        self._saved, self.was_saved = record, True

    @property
    def _states(self) -> tuple[State, ...]:
        return self._game_so_far[1]

    @property
    def _begun(self) -> bool:
        record = self.record
        return bool(record.moves or record.undos or {"room", "challenge"} & record.extras.keys())

    def _amend(self, **fields: Any) -> None:
        self._game_so_far = replace(self.record, **fields), self._states

    def _arrive(self, states: Sequence[State]) -> None:
        self._game_so_far = with_state(self.record, states[-1]), tuple(states)
        self.advice = self.fault = None

    def _credit(self, seat: int, name: str) -> None:
        """A record names everyone who has moved for a seat, and nobody who has not."""
        names = _names_in(self.record, seat)
        if name not in names:
            earlier = any(state.turn == seat for state in self._states[:-2])
            self.name_seat(seat, " and ".join([*filter(None, names), name]) if earlier else name)

    def _has_moved(self, seat: int) -> bool:
        return any(state.turn == seat for state in self._states[:-1])

    def name_seat(self, seat: int, name: str) -> None:
        names = list(self.record.players)
        if len(names) != self.game.seats:
            names = list(self.players.record_names())
        names[seat] = name[: limits.NAME_CHARACTERS]
        self._amend(players=tuple(names))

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


def _names_in(record: Record, seat: int) -> list[str]:
    """Everyone that a record credits with a seat's moves."""
    return "".join(record.players[seat : seat + 1]).split(" and ")
