"""The table that a board's features share: the match on it, and what the board is doing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from spell_lode_widget.gamekit.game import Policy
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.match import Match
from spell_lode_widget.words.lexicon import Lexicon


@dataclass(frozen=True)
class Reviewing:
    """A replay is open. Closing it goes back to the mode `behind` it."""

    replay: ReplayModel
    behind: Mode


Mode: TypeAlias = Literal["starting", "playing"] | Reviewing


class Table:
    """Holds the match on a board, and the board's one mode."""

    def __init__(self, match: Match, mode: Mode = "playing") -> None:
        self._match = self._usual = match
        self._mode = mode
        self._number = 0
        self._bot: Policy | None = None
        self._notice: str | None = None

    @property
    def match(self) -> Match:
        return self._match

    @property
    def usual(self) -> Match:
        """The match whose words, rules and players a new deal takes after: never a daily's."""
        return self._usual

    @property
    def bot(self) -> Policy | None:
        """The function that was last given a seat at this table."""
        opponent = self._match.players.opponent
        return opponent if callable(opponent) else self._bot

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def number(self) -> int:
        """Rises with each match that is put on the table."""
        return self._number

    @property
    def notice(self) -> str | None:
        return self._notice

    @property
    def replay(self) -> ReplayModel | None:
        """The replay that is open, if one is."""
        return self._mode.replay if isinstance(self._mode, Reviewing) else None

    @property
    def lexicon(self) -> Lexicon:
        """The words of whichever game is showing."""
        return (self.replay or self._match).record.lexicon

    def required_replay(self) -> ReplayModel:
        if self.replay is None:
            raise ValueError("No replay is open.")
        return self.replay

    def put(self, match: Match) -> None:
        """Put another match on the board."""
        self._bot = self.bot
        self._match, self._mode, self._notice = match, "playing", None
        self._number += 1
        if not match.daily:
            self._usual = match

    def notify(self, notice: str) -> None:
        """Show a sentence until the next move."""
        self._notice = notice

    def open_replay(self, replay: ReplayModel) -> None:
        self._mode = Reviewing(replay, self._behind)

    def close_replay(self) -> None:
        self._mode = self._behind

    def return_to_play(self) -> None:
        """Clear away whatever stands in front of the match."""
        self._mode, self._notice = "playing", None

    @property
    def _behind(self) -> Mode:
        return self._mode.behind if isinstance(self._mode, Reviewing) else self._mode
