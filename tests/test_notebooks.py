"""nbval compares each shipped notebook with its outputs. Here they are run out of order."""

import subprocess
import sys

import pytest

from spell_lode_widget.cli.lab import WELCOME, copy_notebooks
from spell_lode_widget.core.shipped import shipped_folder

NOTEBOOKS = sorted(path.name for path in shipped_folder("notebooks").glob("*.ipynb"))

# In a process of its own, since IPython takes over the one that it runs in.
RUN_CELLS = """
import json, sys
from IPython import InteractiveShell

with open(sys.argv[1], encoding="utf-8") as file:
    cells = ["".join(c["source"]) for c in json.load(file)["cells"] if c["cell_type"] == "code"]
shell = InteractiveShell.instance(colors="nocolor")
for cell in [*(cell for cell in cells for _ in range(2)), *reversed(cells)]:
    shell.run_cell(cell).raise_error()
"""


@pytest.mark.parametrize(
    "name",
    [name if name == WELCOME else pytest.param(name, marks=pytest.mark.slow) for name in NOTEBOOKS],
)
def test_any_cell_can_be_run_twice_and_again_after_those_below_it(name, tmp_path, monkeypatch):
    copy_notebooks(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / ".ipython"))
    command = [sys.executable, "-X", "utf8", "-c", RUN_CELLS, name]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout[-2000:] + run.stderr[-2000:]
