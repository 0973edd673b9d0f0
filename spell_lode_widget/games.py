"""A game by its name, or by one of its states."""

from importlib import import_module

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.game import AnyGame

# Each is imported when it is first asked for, so that one board never waits for the other game.
_SHIPPED = {"lode": "LODE", "spellosion": "SPELLOSION"}
_registered: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    """Make one more game known to records, replays and lessons."""
    _registered[game.name] = game


def game_named(name: str) -> AnyGame:
    if one_of("game", name, _SHIPPED | _registered) not in _registered:
        register(getattr(import_module(f"spell_lode_widget.{name}.game"), _SHIPPED[name]))
    return _registered[name]


def game_of(state: object) -> AnyGame:
    for name in [*_registered, *_SHIPPED]:
        if isinstance(state, game_named(name).state_type):
            return _registered[name]
    raise TypeError(f"Expected a game's state, as `new_game` returns, not {quoted(state)}.")
