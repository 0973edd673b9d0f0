"""Policies: what `simulate` takes for a player."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeAlias

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.game import AnyGame, Policy

Entrant: TypeAlias = Policy | str
Entrants: TypeAlias = Entrant | Iterable[Entrant] | Mapping[str, Entrant]


def named_policies(game: AnyGame, entrants: Entrants) -> dict[str, Policy]:
    """Each entrant as a function, under a name of its own."""
    if isinstance(entrants, Mapping):
        given = [(str(name), entrant) for name, entrant in entrants.items()]
    elif isinstance(entrants, Iterable) and not isinstance(entrants, str):
        given = [(_name_of(entrant), entrant) for entrant in entrants]
    else:
        given = [(_name_of(entrants), entrants)]
    policies: dict[str, Policy] = {}
    for name, entrant in given:
        numbered = (f"{name} {number}" for number in range(2, len(given) + 1))
        free = next(each for each in (name, *numbered) if each not in policies)
        policies[free] = _as_policy(game, entrant)
    if len(policies) < game.seats:
        raise ValueError(
            f"{game.title} needs a policy for each seat, so give at least {game.seats}, "
            f"such as {[game.levels[-1]] * game.seats}."
        )
    return policies


def _name_of(entrant: object) -> str:
    if isinstance(entrant, str):
        return entrant
    return str(getattr(entrant, "__name__", type(entrant).__name__)).replace("<lambda>", "bot")


def _as_policy(game: AnyGame, entrant: Entrant) -> Policy:
    if isinstance(entrant, str):
        return partial(_computer, game, one_of("level", entrant, game.levels))
    if not callable(entrant):
        raise TypeError(
            f"A policy is a function from a view to a move, or a level such as "
            f"{game.levels[-1]!r}, not {quoted(entrant)}."
        )
    return entrant


def _computer(game: AnyGame, level: str, view: object) -> str:
    return game.choose_move(view, level)
