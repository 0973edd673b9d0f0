"""The only table of games."""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.daily import Daily
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.lode.daily import DAILY as LODE_DAILY
from spell_lode_widget.lode.game import LODE
from spell_lode_widget.spellosion.daily import DAILY as SPELLOSION_DAILY
from spell_lode_widget.spellosion.game import SPELLOSION

GAMES: dict[str, AnyGame] = {"lode": LODE, "spellosion": SPELLOSION}
DAILIES: dict[str, Daily] = {"lode": LODE_DAILY, "spellosion": SPELLOSION_DAILY}


def game_named(name: str) -> AnyGame:
    return GAMES[one_of("game", name, GAMES)]


def game_of(state: object) -> AnyGame:
    for game in GAMES.values():
        if isinstance(state, game.state_type):
            return game
    raise TypeError(f"Expected a game's state, as `new_game` returns, not {quoted(state)}.")
