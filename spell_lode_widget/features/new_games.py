"""Dealing the next game: from the start screen, or as a rematch."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias, TypedDict

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.session.feature import Feature, change, require
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.table import Table

Choices: TypeAlias = dict[str, str | int | None]


class NewGamesScreen(TypedDict):
    canDeal: bool
    choices: dict[str, list[str | int]]
    chosen: Choices


class NewGames(Feature):
    """Deals games. `options` are the house rules that a cell asked for."""

    def __init__(self, table: Table, options: Mapping[str, object] | None = None) -> None:
        self._table = table
        self._options = dict(options or {})

    @change
    def deal(
        self, choices: Choices | None = None, opponent: str | None = None, practice: bool = False
    ) -> None:
        """A new game. What `choices` leaves out stays as it was, and null leaves it to chance."""
        usual = self._table.usual
        offered = usual.game.choices()
        for name, value in (choices or {}).items():
            one_of(name, value, [*offered[one_of("option", name, offered)], None])
        players = Players.against(opponent or usual.players.opponent, usual.game)
        self._table.put(usual.another(players, choices, practice=practice))

    @change
    def rematch(self) -> None:
        match, usual = self._table.match, self._table.usual
        require(match.state.over, "Finish this game first.")
        require(match.players.mode != "online", "A rematch online needs both players to ask.")
        self._table.put(usual.another(usual.players.swapped(), practice=usual.practice))

    def screen(self, *, private: bool) -> NewGamesScreen:
        usual = self._table.usual
        return {
            "canDeal": True,
            "choices": usual.game.choices(),
            "chosen": as_choices(usual.options),
        }

    def snapshot(self) -> Json:
        """The game on the board, and how it was asked for. An online game starts afresh."""
        match = self._table.match
        record = replace(match.record, parent=None)
        if match.players.mode == "online":
            record = replace(record, moves=(), notes=(), refused=())
        return {
            "record": record.code,
            "options": json.loads(json.dumps(self._options, default=list)),
            "seating": match.players.to_json(),
            "starting": self._table.mode == "starting",
            "byChance": match.state.seed is None and match.fresh,
            "rung": match.rung if match.advice else None,
        }


def as_choices(options: Json) -> Choices:
    """Options as a start screen offers them. It has no choice for a user's own theme."""
    return {
        name: value if isinstance(value, str | int | None) else "own"
        for name, value in options.items()
    }
