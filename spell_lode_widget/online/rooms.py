"""The room of an online game: its code and its guest. It is saved, and resumes, with the game."""

import re
import secrets
from dataclasses import asdict, dataclass

from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import optional, required
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.match import Match

# No two look alike, and with no vowels a code spells nothing rude.
_CHARACTERS = "CDFHJKMNPRTWXY34679"
_LENGTH = 6


@dataclass(frozen=True)
class Room:
    """`guest` is a digest of the first guest's token, and `last` is the id of their last move."""

    code: str
    guest: str | None = None
    rematches: int = 0
    last: str | None = None

    @classmethod
    def new(cls) -> "Room":
        return cls("".join(secrets.choice(_CHARACTERS) for _ in range(_LENGTH)))

    @classmethod
    def of(cls, record: Record) -> "Room | None":
        try:
            data = required(record.extras, "room", dict)
            code, rematches = read_code(data.get("code")), required(data, "rematches", int)
            return cls(code, optional(data, "guest", str), rematches, optional(data, "last", str))
        except ValueError:
            return None

    def keep_in(self, match: Match) -> None:
        match.keep_extra("room", asdict(self))


def room_of(match: Match) -> Room:
    """The room of a match that is being hosted, or `IllegalMove`."""
    room = Room.of(match.record)
    if room is None or match.players.mode != "online":
        raise IllegalMove("closed", "The host is no longer in this game.")
    return room


def read_code(text: object) -> str:
    """A game's code, typed in any case or spacing.

    >>> read_code(" cdf-h47 ")
    'CDFH47'
    """
    code = re.sub(r"[\s-]", "", text).upper() if isinstance(text, str) else ""
    if len(code) != _LENGTH or not set(code) <= set(_CHARACTERS):
        raise ValueError(f"A game's code is {_LENGTH} of {_CHARACTERS}, and {quoted(text)} is not.")
    return code
