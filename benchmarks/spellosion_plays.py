"""`legal_plays` beside the solver of the npm package scrabble-solver, on the same positions."""

import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.figure import Figure
from benchmarks.spellosion_levels import positions
from spell_lode_widget import Lexicon
from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion import View, legal_plays
from spell_lode_widget.spellosion.shelves import shelves_of

PEER = "scrabble-solver@2.18.4"
DRIVER = Path(__file__).parent / "peers" / "scrabble-solver.cjs"
ROUNDS = 5

# The package carries its solver ready built, so its app and its dictionaries are never installed.
PARTS = {
    "solver": "@scrabble-solver/solver",
    "types": "@scrabble-solver/types",
    "constants": "@scrabble-solver/constants",
    "gaddag": "@kamilmielnik/gaddag",
}


def measure() -> Iterator[Figure]:
    views = [view for seed in range(30) for view in positions(seed)]
    with tempfile.TemporaryDirectory() as folder:
        peer = run_peer(unpack_peer(Path(folder)), views)
    shelves_of.cache_clear()
    rounds = []
    for _ in range(ROUNDS):
        start = time.process_time()
        counts = [len(legal_plays(view)) for view in views]
        rounds.append(time.process_time() - start)
    same = sum(ours == theirs for ours, theirs in zip(counts, peer["counts"], strict=True))
    yield Figure(
        "`legal_plays`: positions with as many plays as scrabble-solver finds",
        f"{same} of {len(views)}",
        "all",
        same == len(views),
    )
    for what, ours, theirs in [
        ("once warm", min(rounds), min(peer["rounds"])),
        ("from cold, index included", rounds[0], peer["index"] + peer["rounds"][0]),
    ]:
        each = f"{1000 * ours / len(views):.2f} ms against {1000 * theirs / len(views):.2f} ms"
        yield Figure(
            f"`legal_plays` against scrabble-solver, mean of {len(views)} positions, {what}",
            f"{ours / theirs:.2f}× ({each})",
            "under 1×",
            ours < theirs,
        )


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


def run_peer(modules: Path, views: list[View]) -> Any:
    task = {
        "words": list(Lexicon.default()),
        "positions": [{"rows": rows_of(view), "rack": view.rack} for view in views],
        "rounds": ROUNDS,
    }
    answer = subprocess.run(
        [program("node"), str(DRIVER)],
        input=json.dumps(task).encode(),
        env=os.environ | {"NODE_PATH": str(modules)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(answer.stdout)


def rows_of(view: View) -> list[str]:
    return ["".join(view.letters.get(cell, " ") for cell in row) for row in grid(view.size).rows]


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SystemExit(f"This benchmark needs {name} on the PATH.")
