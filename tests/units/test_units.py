"""Runs the unit tests of the front end's pure logic, which are beside this file, under Node."""

import json
import subprocess
from pathlib import Path

import pytest

from spell_lode_widget import spellosion
from spell_lode_widget.online.peer_module import peer_script
from spell_lode_widget.spellosion.game import SPELLOSION

HERE = Path(__file__).parent
TESTS = sorted(HERE.glob("*.test.js"))
BUNDLE = """require("esbuild").buildSync({
  entryPoints: process.argv.slice(2), outdir: process.argv[1], bundle: true, platform: "node"
})"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The tests, bundled with the TypeScript that they import."""
    folder = tmp_path_factory.mktemp("units")
    subprocess.run(["node", "-e", BUNDLE, folder, *TESTS], cwd=HERE, check=True)
    state, frames = spellosion.new_game(rules="showdown", seed=1, size=11), []
    while not state.over:
        state = state.play(spellosion.choose_move(state.view(state.turn), level="easy"))
        frames.append(SPELLOSION.frame(state.view(1), ["Your friend", "You"]))
    shapes = json.loads(peer_script().partition("export const SHAPES = ")[2].rstrip(";\n"))
    (folder / "from-python.json").write_text(json.dumps({"shapes": shapes, "frames": frames}))
    return folder


@pytest.mark.parametrize("name", [test.name for test in TESTS])
def test_the_front_ends_logic(folder, name):
    subprocess.run(["node", "--test", name], cwd=folder, check=True)
