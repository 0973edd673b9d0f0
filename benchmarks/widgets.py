"""What a widget costs its notebook: the time to its first board, and its bytes in the file."""

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from benchmarks.figure import Figure

STARTS = 9
BUDGET = 150  # KB for a widget

# A whole round, with a flag going on and off before each dig until it has over a hundred moves.
_LONG_ROUND = """
state = lode.new_game(seed=7, deal="no-guess")
while not state.over:
    move = lode.choose_move(state.view())
    flags = [move.replace("dig", "flag")] * 4 if "dig" in move and len(state.moves) < 100 else []
    for text in [*flags, move]:
        state = state.play(text)
"""
_LONG_DUEL = """
state = spellosion.new_game(seed=7, size=11, orbs_per_tile=2, bag="etaoinsrld" * 14)
while len(state.moves) < 100 and not state.over:
    plays = spellosion.legal_plays(state.view(state.turn))
    state = state.play(min(plays, key=lambda play: play.points).move if plays else "pass")
    if len(state.moves) % 3 == 1 and not state.over:  # the board fills before a hundred plays
        state = state.play("pass")
"""
_BOARDS = (
    'view = lode.new_game(seed=7, deal="no-guess").view()\nBoard(view, heat=lode.mine_odds(view))',
    "Board(spellosion.new_game(seed=7))",
)


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as home:
        env = os.environ | {"SPELL_LODE_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        yield from _first_boards(env)
        yield from _sizes(env)


def _first_boards(env: dict[str, str]) -> Iterator[Figure]:
    """Each in a new process, in turn, as far as the data that a notebook displays."""
    shown = "from spell_lode_widget import {0}; {0}()._repr_mimebundle_()"
    codes = ["import anywidget", shown.format("SpellLode"), shown.format("Spellosion")]
    rounds = [[_milliseconds(code, env) for code in codes] for _ in range(STARTS)]
    bare, *boards = map(median, zip(*rounds, strict=True))
    for name, ours in zip(("SpellLode", "Spellosion"), boards, strict=True):
        yield Figure(
            f"first `{name}()`, beyond `import anywidget` alone",
            f"+{ours - bare:.0f} ms ({ours:.0f} ms, {bare:.0f} ms)",
            "≤ 300 ms",
            ours - bare <= 300,
        )


def _milliseconds(code: str, env: dict[str, str]) -> float:
    timed = f"from time import perf_counter as now; start = now(); {code}; print(now() - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", timed], env=env))


def _sizes(env: dict[str, str]) -> Iterator[Figure]:
    empty = _kilobytes("", env)
    for widget in ("SpellLode()", "Spellosion()", "Lesson('lode/clues')", "Lesson()"):
        size = _kilobytes(widget, env) - empty
        what = f"`{widget}` in a saved notebook, with its widget state and picture"
        yield Figure(what, f"{size:.0f} KB", f"≤ {BUDGET} KB", size <= BUDGET)
    for board in _BOARDS:
        size = _kilobytes(board, env) - empty
        what = f"`{board.splitlines()[-1]}` in a saved notebook"
        yield Figure(what, f"{size:.0f} KB", "≤ 40 KB", size <= 40)
    for game, code in (("Spell Lode", _LONG_ROUND), ("Spellosion", _LONG_DUEL)):
        whole = _kilobytes(f"{code}Replay(state, excerpt=(0, 100))", env)
        added = whole - _kilobytes(f"{code}Replay(state, excerpt=(0, 0))", env)
        yield Figure(
            f"what 100 moves add to a replay of {game}",
            f"{added:.0f} KB (the whole widget: {whole - empty:.0f} KB)",
            "≤ 100 KB",
            added <= 100,
        )


def _kilobytes(code: str, env: dict[str, str]) -> float:
    cell = nbformat.v4.new_code_cell(f"from spell_lode_widget import *\n{code}")
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=[cell])).execute(env=env)
    return len(nbformat.writes(notebook).encode()) / 1000
