"""`legal_plays` beside the solver of the npm package scrabble-solver, on the same positions."""

import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from benchmarks.figure import Figure
from benchmarks.spellosion_levels import positions
from spell_lode_widget import Lexicon
from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion import View, legal_plays

PEER = "scrabble-solver@2.18.4"
DRIVER = Path(__file__).parent / "peers" / "scrabble-solver.mjs"
BATCHES = 6  # the first warms both solvers up, and neither sees a position twice
RUNS = 5  # of each solver, in turn; a batch counts its quickest
GAMES = 30  # in each batch

# The package carries its solver ready built, so its app and its dictionaries are never installed.
PARTS = {
    "solver": "@scrabble-solver/solver",
    "types": "@scrabble-solver/types",
    "constants": "@scrabble-solver/constants",
    "gaddag": "@kamilmielnik/gaddag",
}


class Run(NamedTuple):
    """The CPU time of each batch, the first with its index, and each position's number of plays."""

    seconds: list[float]
    counts: list[int]


def measure() -> Iterator[Figure]:
    games = [list(positions(seed)) for seed in range(BATCHES * GAMES)]
    batches = [[view for game in games[n::BATCHES] for view in game] for n in range(BATCHES)]
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        modules = unpack_peer(Path(folder))
        for _ in range(RUNS):
            theirs.append(run_peer(modules, batches))
            # Making the positions warmed this process's caches, so they are timed in a new one.
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                ours.append(fresh.submit(run_ours, batches).result())
    same = [one == other for one, other in zip(ours[0].counts, theirs[0].counts, strict=True)]
    what = "`legal_plays`: positions with as many plays as scrabble-solver finds"
    yield Figure(what, f"{sum(same):,} of {len(same):,}", "all", all(same))
    (our_cold, *our_warm), (their_cold, *their_warm) = quickest(ours), quickest(theirs)
    yield compared("from cold, index included", batches[:1], our_cold, their_cold)
    yield compared("once warm", batches[1:], sum(our_warm), sum(their_warm))


def quickest(runs: list[Run]) -> list[float]:
    return [min(batch) for batch in zip(*(run.seconds for run in runs), strict=True)]


def compared(when: str, batches: list[list[View]], ours: float, theirs: float) -> Figure:
    count = sum(map(len, batches))
    each = f"{1000 * ours / count:.2f} ms against {1000 * theirs / count:.2f} ms"
    what = f"`legal_plays` against scrabble-solver, mean of {count:,} positions, {when}"
    return Figure(what, f"{ours / theirs:.2f}× ({each})", "under 1×", ours < theirs)


def run_ours(batches: list[list[View]]) -> Run:
    seconds, counts = [], []
    for views in batches:
        start = time.process_time()
        counts += [len(legal_plays(view)) for view in views]
        seconds.append(time.process_time() - start)
    return Run(seconds, counts)


def unpack_peer(folder: Path) -> Path:
    """A folder of Node modules that holds the peer's solver."""
    pack = [program("npm"), "pack", PEER, "--ignore-scripts", "--silent"]
    subprocess.run(pack, cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        wanted = tuple(f"package/packages/{part}/build/" for part in PARTS)
        members = [member for member in archive if member.name.startswith(wanted)]
        archive.extractall(folder, members, filter="data")
    for part, name in PARTS.items():
        shutil.copytree(folder / "package" / "packages" / part / "build", folder / "modules" / name)
    return folder / "modules"


def run_peer(modules: Path, batches: list[list[View]]) -> Run:
    task = {
        "words": list(Lexicon.default()),
        "batches": [[{"rows": rows_of(v), "rack": v.rack} for v in views] for views in batches],
    }
    answer = subprocess.run(
        [program("node"), str(DRIVER)],
        input=json.dumps(task).encode(),
        env=os.environ | {"NODE_PATH": str(modules)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return Run(**json.loads(answer.stdout))


def rows_of(view: View) -> list[str]:
    return ["".join(view.letters.get(cell, " ") for cell in row) for row in grid(view.size).rows]


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SystemExit(f"This benchmark needs {name} on the PATH.")
