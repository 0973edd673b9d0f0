"""Playing a schedule of games, here or on an executor."""

import pickle
from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.gamekit.game import AnyGame, Policy, State
from spell_lode_widget.simulation.playing import Fault, play_out

_QUEUED = 512  # games sent to an executor at a time: enough for a cluster, and little memory


@dataclass(frozen=True)
class Setup:
    """What every game of a run shares. `options` go to `new_game`, and include the lexicon."""

    game: AnyGame
    options: Mapping[str, Any]
    seconds: float | None

    def play(self, seed: Seed, seats: Sequence[Policy]) -> tuple[State, Fault | None]:
        return play_out(self.game.new_game(seed=seed, **self.options), seats, self.seconds)


@dataclass(frozen=True)
class Pairing:
    """One game to play: its seed, and the name of the policy in each seat."""

    seed: Seed
    seats: tuple[str, ...]


# A place in the schedule, its pairing, its last state, and the fault that ended it early.
Played: TypeAlias = Generator[tuple[int, Pairing, State, Fault | None], None, None]
_Report: TypeAlias = tuple[Json, tuple[str, ...], Fault | None]


def run_here(setup: Setup, policies: Mapping[str, Policy], schedule: Iterable[Pairing]) -> Played:
    for place, pairing in enumerate(schedule):
        yield place, pairing, *setup.play(pairing.seed, [policies[name] for name in pairing.seats])


def run_on(
    executor: Executor, setup: Setup, policies: Mapping[str, Policy], schedule: Iterable[Pairing]
) -> Played:
    """Each game as it finishes. Closing the generator cancels those that have not begun."""
    packed = {name: _packed(policy, f"The policy {name!r}") for name, policy in policies.items()}
    shared = _packed(setup, "An option")
    places: dict[Future[_Report], tuple[int, Pairing]] = {}
    try:
        waiting = enumerate(schedule)
        while True:
            for place, pairing in islice(waiting, _QUEUED - len(places)):
                seats = [packed[name] for name in pairing.seats]
                places[executor.submit(_play_packed, shared, pairing.seed, seats)] = place, pairing
            if not places:
                return
            for future in wait(places, return_when=FIRST_COMPLETED).done:
                deal, moves, fault = future.result()
                # Replayed here, so that all rows share one word list rather than a copy each.
                state = setup.game.start(deal, setup.options["lexicon"])
                for move in moves:
                    state = state.play(move)
                yield *places.pop(future), state, fault
    finally:
        for future in places:
            future.cancel()


def _packed(value: object, what: str) -> bytes:
    """Plain pickle sends a function by name, and a spawned process has never seen the cell."""
    import cloudpickle  # type: ignore[import-untyped]

    try:
        return bytes(cloudpickle.dumps(value))
    except (TypeError, pickle.PicklingError) as error:
        raise TypeError(
            f"{what} cannot be sent to an executor: {error}. "
            "Make such things inside the policy, or leave out executor=."
        ) from error


def _play_packed(shared: bytes, seed: Seed, seats: Sequence[bytes]) -> _Report:
    setup = _unpacked_setup(shared)
    state, fault = setup.play(seed, [_unpacked_policy(seat) for seat in seats])
    return setup.game.deal_of(state), state.moves, fault


@lru_cache(maxsize=1)
def _unpacked_setup(shared: bytes) -> Setup:
    setup: Setup = pickle.loads(shared)
    return setup


def _unpacked_policy(packed: bytes) -> Policy:
    """A policy that is unpacked at its first move, so that a failure to unpack is its forfeit."""
    unpack = lru_cache(maxsize=1)(pickle.loads)
    return lambda view: unpack(packed)(view)
