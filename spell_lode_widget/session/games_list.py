"""The board's list of saved games: who played each, how it was set up, and who won."""

from contextlib import suppress
from dataclasses import asdict

from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.session.players import Players
from spell_lode_widget.storage.daily_tries import DailyMark
from spell_lode_widget.storage.store import Saved, Store

_PAGE = 20


def games_page(store: Store, game: AnyGame, offset: int) -> Json:
    rows = store.history(game.name, limit=_PAGE + 1, offset=offset)
    return {"games": [_row(store, game, row) for row in rows[:_PAGE]], "more": len(rows) > _PAGE}


def as_choices(options: Json) -> Json:
    """Options as a start screen offers them. It has no choice for a user's own theme."""
    return {
        name: value if isinstance(value, str | int | None) else "own"
        for name, value in options.items()
    }


def _row(store: Store, game: AnyGame, saved: Saved) -> Json:
    row: Json = asdict(saved) | {"names": [], "opponent": None, "winner": None, "chosen": {}}
    with suppress(RecordError):  # it can still be deleted, and opening it says what is wrong
        record = store.open(saved.id)
        state, players = record.replay(), Players.from_json(record.extras, game)
        row |= {
            "names": players.names(None),
            "opponent": record.extras.get("opponent"),
            "winner": game.winner(state),
            "chosen": as_choices(game.options_of(state)),
            "daily": (mark := DailyMark.read(record.extras)) and mark.to_json(),
        }
    return row
