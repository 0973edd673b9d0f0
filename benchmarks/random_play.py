"""Random play beside python-chess, and `SpellosionEnv` beside PettingZoo's chess."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import chess
import numpy as np
import pettingzoo  # type: ignore[import-untyped]

from benchmarks.figure import Figure
from spell_lode_widget import lode, spellosion
from spell_lode_widget.envs import SpellosionEnv

RUNS = 7  # of each side; the quickest counts


def measure() -> Iterator[Figure]:
    peer = _rate(_chess_game, 20)
    for what, game, choose, games in (
        ("Spell Lode", lode, _dig, 1000),
        ("Spellosion, from all of `legal_plays`", spellosion, _any_play, 30),
        ("Spellosion, by the Random level", spellosion, _random_level, 30),
    ):
        rate = _rate(partial(_game, game, choose), games)
        measured = f"{rate / peer:.2f}× ({rate:,.0f} against {peer:,.0f} moves a second)"
        yield Figure(f"Random play of {what}, against python-chess", measured)

    env, their_env = SpellosionEnv(), pettingzoo.make("aec", "classic/chess_v6")
    races = [(_step(env, run), _step(their_env, run)) for run in range(RUNS)]
    steps, theirs = (max(rate for rate, _ in side) for side in zip(*races, strict=True))
    moves = max(rate * share for (rate, share), _ in races)
    measured = f"{steps / theirs:.1f}× ({steps:,.0f} against {theirs:,.0f} a second); "
    measured += f"{moves / theirs:.1f}× in whole moves"
    yield Figure(
        "`SpellosionEnv`'s steps, against PettingZoo's chess", measured, "≥ 1×", steps >= theirs
    )


def _rate(play: Callable[[int], int], games: int) -> float:
    """Moves a second, dealing included."""

    def run() -> float:
        start = time.process_time()
        return sum(map(play, range(games))) / (time.process_time() - start)

    return max(run() for _ in range(RUNS))


def _game(game: Any, choose: Callable[[Any, random.Random], str], seed: int) -> int:
    state, rng = game.new_game(seed=seed), random.Random(seed)
    while not state.over:
        state = state.play(choose(state.view(state.turn), rng))
    return len(state.moves)


def _chess_game(seed: int) -> int:
    board, rng = chess.Board(), random.Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def _dig(view: lode.View, rng: random.Random) -> str:
    return "finish" if view.status == "cleared" else f"dig {rng.choice(list(view.covered))}"


def _any_play(view: spellosion.View, rng: random.Random) -> str:
    plays = spellosion.legal_plays(view)
    return rng.choice(plays).move if plays else "pass"


def _random_level(view: spellosion.View, _: random.Random) -> str:
    return spellosion.choose_move(view, level="random")


def _step(env: Any, seed: int) -> tuple[float, float]:
    """Steps a second under a masked random policy, and the share of them that end a move."""
    rng, steps, moves, start = np.random.default_rng(seed), 0, 0, time.process_time()
    while steps < 2000:
        env.reset(seed=seed + steps)
        for _ in env.agent_iter():
            observation, _, over, cut_short, _ = env.last()
            if over or cut_short:
                break
            mask = observation["action_mask"]
            action = rng.choice(mask.nonzero()[0])
            env.step(action)
            steps, moves = steps + 1, moves + (action == len(mask) - 1)
    return steps / (time.process_time() - start), moves / steps
