"""Who sits in each seat: the person at this board, the computer, or a friend elsewhere."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeAlias

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.game import AnyGame, Policy

Opponent: TypeAlias = str | Policy
Company: TypeAlias = Literal["solo", "computer", "local", "online"]

_PEOPLE: dict[str, Company] = {"local": "local", "online": "online"}


@dataclass(frozen=True)
class Players:
    """The opponent, if there is one, and the `home` seat of the person at this board.

    A `stand_in` is the computer in the seat of a function.
    """

    opponent: Opponent | None = None
    home: int = 0
    stand_in: bool = False

    @classmethod
    def against(cls, opponent: object, game: AnyGame) -> "Players":
        """A user's choice of opponent, checked. None is the computer's middle level."""
        if game.seats == 1:
            return cls()
        names = (*game.levels, *_PEOPLE)
        if opponent is None:
            return cls(middle_level(game))
        if callable(opponent) or (isinstance(opponent, str) and opponent in names):
            return cls(opponent)
        raise ValueError(
            f"opponent must be {', '.join(map(repr, names))} or a function from a view to a move, "
            f"not {quoted(opponent)}."
        )

    @classmethod
    def from_json(cls, data: Json, game: AnyGame) -> "Players":
        """The players that a save remembers. The computer stands in for a function."""
        opponent = data.get("opponent")
        known = opponent in (*game.levels, *_PEOPLE)
        players = cls.against(opponent if known else None, game)
        players = replace(players, stand_in=opponent == "function")
        return players.swapped() if data.get("home") == 1 else players

    def to_json(self) -> Json:
        if self.opponent is None:
            return {}
        return {
            "opponent": "function" if callable(self.opponent) else self.opponent,
            "home": self.home,
        }

    @property
    def mode(self) -> Company:
        if self.opponent is None:
            return "solo"
        return "computer" if callable(self.opponent) else _PEOPLE.get(self.opponent, "computer")

    def swapped(self) -> "Players":
        """The players for a rematch, in which the other side starts."""
        return replace(self, home=1 - self.home) if self.mode in ("computer", "online") else self

    def with_stand_in(self, game: AnyGame) -> "Players":
        return Players(middle_level(game), self.home, stand_in=True)

    def is_computer(self, seat: int) -> bool:
        return self.mode == "computer" and seat != self.home

    def policy(self, game: AnyGame) -> Policy:
        """How the computer's seat chooses its moves."""
        if callable(self.opponent):
            return self.opponent
        return partial(game.choose_move, level=self.opponent or middle_level(game))

    def names(self, viewer: int | None) -> tuple[str, ...]:
        """What the board calls each seat, for the person in the seat `viewer`."""
        if self.mode == "local":
            return self.record_names()
        me = self.home if viewer is None else viewer
        other = "Your friend" if self.mode == "online" else self.computer_name
        return tuple("You" if seat == me else other for seat in range(len(self.record_names())))

    def record_names(self) -> tuple[str, ...]:
        """What a record calls each seat."""
        match self.mode:
            case "solo":
                return ("Player",)
            case "local":
                return ("Player 1", "Player 2")
            case "online":
                pair = ("Host", "Guest")
            case "computer":
                pair = ("Player", self.computer_name)
        return pair[::-1] if self.home else pair

    @property
    def computer_name(self) -> str:
        if not callable(self.opponent):
            return "Stand-in" if self.stand_in else "Computer"
        name = str(getattr(self.opponent, "__name__", ""))
        return name[: limits.NAME_CHARACTERS] if name.isidentifier() else "Your bot"


def middle_level(game: AnyGame) -> str:
    return game.levels[len(game.levels) // 2]
