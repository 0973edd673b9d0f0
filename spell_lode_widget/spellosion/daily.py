"""The daily game: a Showdown against the computer, which gives a total worth comparing."""

from spell_lode_widget.gamekit.daily import Daily
from spell_lode_widget.spellosion.view import SEATS, Event, View

_PLAYERS = ("🙂", "🤖")
_TILES = ("🟪", "🟦")
_OTHER_MOVES = {"probe": "🔍", "guess": "❌", "swap": "🔄", "pass": "💤"}


def result(view: View, par: int | None) -> list[str]:
    """The totals, and then a row of each seat's moves, with no letter or colour."""
    verdict = "Drew" if view.winner is None else "Lost" if view.winner else "Won"
    rows = (
        _PLAYERS[seat] + "".join(_emoji(event) for event in view.history if event.seat == seat)
        for seat in SEATS
    )
    return [f"{verdict} {view.totals[0]} to {view.totals[1]}", *rows]


def _emoji(event: Event) -> str:
    if event.cracked:
        return "🔓"
    if event.kind != "play":
        return _OTHER_MOVES[event.kind]
    return "💥" if event.explosion and event.explosion.pops else _TILES[event.seat]


DAILY = Daily({"rules": "showdown", "size": 9}, result, "candidates", opponent="normal")
