"""`simulate`: who plays whom on which seeds, and the run from start to finish."""

import secrets
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from itertools import combinations
from math import comb
from numbers import Real
from typing import Any

from spell_lode_widget.core.arguments import reusable, whole_number, yes_or_no
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.randomness import Seed, seed_text
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.games import game_named
from spell_lode_widget.simulation.policies import Entrants, named_policies
from spell_lode_widget.simulation.results import Results
from spell_lode_widget.simulation.rows import Row, row_of
from spell_lode_widget.simulation.running import Pairing, Played, Setup, run_here, run_on

_MOST_GAMES = 1_000_000


def simulate(
    game: str,
    policies: Entrants,
    *,
    games: int = 100,
    seed: Seed | None = 0,
    executor: Executor | None = None,
    progress: bool = True,
    move_seconds: float | None = 30,
    **options: Any,
) -> Results:
    """Play many seeded games of "lode" or "spellosion", and return a row for each.

    A policy is a function from a view to a move, or a level such as "hard". Give a list of them,
    or a mapping from names. Alone, each plays `games` seeds, counting up from `seed`. With two
    seats, every pair does, taking turns to start. `options` go to the game's `new_game`.

    A policy forfeits a game if it raises an error, makes an illegal move, or takes more than
    `move_seconds` over one. An interrupt returns the games that had finished.

    >>> def hasty(view):
    ...     return f"dig {min(view.covered)}"
    >>> results = simulate("lode", [hasty], games=3, progress=False)
    >>> [(row.seed, row.status) for row in results]
    [(0, 'lost'), (1, 'lost'), (2, 'lost')]
    """
    rules = game_named(game)
    named = named_policies(rules, policies)
    _check_arguments(executor, move_seconds)
    yes_or_no("progress", progress)
    seeds = _seeds(seed, whole_number("games", games, 1, _MOST_GAMES))
    if options.get("layout") is not None:
        raise ValueError("simulate deals each game from a seed of its own, so it takes no layout.")
    options = reusable(options)
    # A first deal finds a bad option at once, and reads the word list once for every game.
    lexicon = rules.new_game(seed=seeds[0], **options).lexicon
    setup = Setup(rules, options | {"lexicon": lexicon}, move_seconds)
    names, schedule = tuple(named), _schedule(tuple(named), rules.seats, seeds)
    if executor is None:
        played = run_here(setup, named, schedule)
    else:
        played = run_on(executor, setup, named, schedule)
    return _collected(played, rules, names, len(seeds) * comb(len(names), rules.seats), progress)


def _check_arguments(executor: object, seconds: float | None) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            "executor must be a concurrent.futures executor, such as ProcessPoolExecutor() "
            f"or a Dask client's get_executor(), not {quoted(executor)}."
        )
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and float(seconds) > 0):
        raise ValueError(f"move_seconds must be None or a number above 0, not {quoted(seconds)}.")


def _seeds(seed: Seed | None, games: int) -> Sequence[Seed]:
    """Whole numbers count up, text is numbered, and None starts anywhere.

    >>> list(_seeds(7, 2)), _seeds("cup", 2)
    ([7, 8], ['cup-0', 'cup-1'])
    """
    if isinstance(seed, str):
        return [f"{seed}-{number}" for number in range(games)]
    first = int(seed_text(seed) or secrets.randbelow(10**12))
    return range(first, first + games)


def _schedule(names: Sequence[str], seats: int, seeds: Sequence[Seed]) -> Iterator[Pairing]:
    """Seed by seed, so that a run which is cut short is still fair to every policy."""
    for number, seed in enumerate(seeds):
        for table in combinations(names, seats):
            yield Pairing(seed, table[::-1] if number % 2 else table)


def _collected(
    played: Played, game: AnyGame, names: tuple[str, ...], total: int, progress: bool
) -> Results:
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # its monitor is a thread, and a browser's Python has none

    rows: dict[int, Row] = {}
    stopped = None
    bar = Bar(total=total, unit="game", leave=False, disable=not progress)
    try:
        with bar, closing(played):
            for place, pairing, state, fault in played:
                rows[place] = row_of(
                    game, pairing, min(pairing.seats, key=names.index), state, fault
                )
                bar.update()
    except KeyboardInterrupt:
        stopped = f"Interrupted with {total - len(rows):,} still to play."
    except BrokenExecutor:
        if not rows:
            raise
        stopped = f"A worker died with {total - len(rows):,} still to play."
    return Results(tuple(rows[place] for place in sorted(rows)), names, stopped)
