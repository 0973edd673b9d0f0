"""Random play beside the first release, and `SpellosionEnv` beside PettingZoo's chess."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pettingzoo  # type: ignore[import-untyped]

from benchmarks.figure import Figure
from spell_lode_widget.envs import SpellosionEnv

FIRST_RELEASE = "725c74f"
ROOT = Path(__file__).parents[1]
RUNS = 7  # of each side, in turn; a game counts its quickest

# A step is a view, a choice among its digs or its legal plays, and that move. Dealing is included.
PLAYER = """
import json, random, sys, time
from spell_lode_widget import lode, spellosion

def dig(view, rng):
    return "finish" if view.status == "cleared" else f"dig {rng.choice(list(view.covered))}"

def play(view, rng):
    plays = spellosion.legal_plays(view)
    return rng.choice(plays).move if plays else "pass"

def level(view, rng):
    return spellosion.choose_move(view, level="random")

def timed(game, choose, seed):
    rng, start = random.Random(seed), time.perf_counter()
    state = game.new_game(seed=seed)
    while not state.over:
        state = state.play(choose(state.view(state.turn), rng))
    return time.perf_counter() - start, len(state.moves)

choose = globals()[sys.argv[1]]
game, games = (lode, 1000) if choose is dig else (spellosion, 60)
print(json.dumps([timed(game, choose, seed) for seed in range(2 * games)][games:]))
"""
# The function that chooses today, and in the first release, which has no Random level.
CHOOSERS = {
    "Spell Lode": ("dig", "dig"),
    "Spellosion, from all of `legal_plays`": ("play", "play"),
    "Spellosion, by the Random level": ("level", "play"),
}


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(release, filter="data")
        for game, (ours, released) in CHOOSERS.items():
            runs = [(_play(ours, ROOT), _play(released, Path(release))) for _ in range(RUNS)]
            now, then = (_rate(side) for side in zip(*runs, strict=True))
            measured = f"{now / then:.1f}× ({now:,.0f} against {then:,.0f} steps a second)"
            what = f"Random play of {game}, against the first release"
            yield Figure(what, measured, "≥ 3×", now >= 3 * then)

    env, chess = SpellosionEnv(), pettingzoo.make("aec", "classic/chess_v6")
    races = [(_step(env, run), _step(chess, run)) for run in range(RUNS)]
    steps, theirs = (max(rate for rate, _ in side) for side in zip(*races, strict=True))
    moves = max(rate * share for (rate, share), _ in races)
    measured = f"{steps / theirs:.1f}× ({steps:,.0f} against {theirs:,.0f} a second); "
    measured += f"{moves / theirs:.1f}× in whole moves"
    yield Figure(
        "`SpellosionEnv`'s steps, against PettingZoo's chess", measured, "≥ 1×", steps >= theirs
    )


def _play(chooser: str, source: Path) -> Any:
    command, env = [sys.executable, "-c", PLAYER, chooser], os.environ | {"PYTHONPATH": str(source)}
    return json.loads(subprocess.check_output(command, cwd=source, env=env))


def _rate(runs: Any) -> float:
    quickest = [min(game) for game in zip(*runs, strict=True)]
    return float(sum(steps for _, steps in quickest) / sum(seconds for seconds, _ in quickest))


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
