"""The board that a step starts from: a deal, a hand-written position, or a state from Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, list_of, required
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import GAMES, game_of
from spell_lode_widget.lessons.fields import only
from spell_lode_widget.records.lexicons import lexicon_json, read_lexicon
from spell_lode_widget.words.lexicon import Lexicon

_SAMPLE = 0  # the seed of whatever a view does not show


@dataclass(frozen=True)
class Start:
    """A state, and the pupil's seat in it."""

    state: State
    seat: int


def is_position(value: object) -> bool:
    """Whether a value is a state or a view, of any game."""
    states = tuple(game.state_type for game in GAMES.values())
    return isinstance(value, states) or (hasattr(value, "sample") and hasattr(value, "totals"))


def board_json(position: Any) -> Json:
    """A state or a view as plain data, which can be fingerprinted, published and set as work."""
    state = position if hasattr(position, "play") else position.sample(_SAMPLE)
    game, seat = game_of(state), getattr(position, "seat", None)
    stored = {
        "game": game.name,
        "deal": game.deal_of(state),
        "lexicon": lexicon_json(state.lexicon),
        "moves": list(state.moves),
        "seat": state.turn if seat is None else seat,
    }
    return {"state": stored}


@dataclass(frozen=True)
class Dealer:
    """Reads the boards of one lesson. `boards` are those that have names."""

    game: AnyGame
    lexicon: Lexicon
    boards: Json

    def deal(self, board: object) -> Start:
        if isinstance(board, str):
            if board not in self.boards:
                raise ValueError(f"There is no board called {quoted(board)} under [boards].")
            board = self.boards[board]
        if not isinstance(board, dict):
            raise ValueError(f"A board is a table of options, not {quoted(board)}.")
        coach = self.game.teaching.coach
        if "state" in board:
            only(board, ["state"])
            return self._restore(required(board, "state", dict))
        if "position" in board:
            only(board, ["position"])
            options = _checked(required(board, "position", dict), coach.position_options)
            state = coach.position(options, self.lexicon).sample(_SAMPLE)
        else:
            options = coach.dealing(_checked(board, coach.options))
            state = self.game.new_game(lexicon=self.lexicon, **options)
        return Start(state, state.turn)

    def _restore(self, stored: Json) -> Start:
        if stored.get("game") != self.game.name:
            raise ValueError(f'This board is from another game than "{self.game.name}".')
        lexicon = read_lexicon(required(stored, "lexicon", dict))
        if self.lexicon != Lexicon.default():
            lexicon |= self.lexicon
        state = self.game.start(required(stored, "deal", dict), lexicon)
        for move in list_of(stored, "moves", str):
            state = state.play(move)
        seat = required(stored, "seat", int)
        if seat not in range(self.game.seats):
            raise ValueError(f"This game has no seat {seat}.")
        return Start(state, seat)


def _checked(options: Json, types: Mapping[str, tuple[type, ...]]) -> Json:
    only(options, types)
    for key, value in options.items():
        if type(value) not in types[key]:
            required(options, key, types[key][0])
    return options
