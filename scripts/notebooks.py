"""Run the shipped notebooks and save their outputs: `python -m scripts.notebooks [FILE ...]`.

No widget is saved, only its picture and its text, so the files stay small and repeat exactly.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


def refresh(path: Path) -> None:
    """Run a notebook in a copy of its folder."""
    notebook = nbformat.read(path, as_version=4)
    metadata = dict(notebook.metadata)
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(path.parent, Path(scratch, "notebooks"))
        client = NotebookClient(notebook, record_timing=False)
        client.execute(cwd=folder, env=os.environ | {"SPELL_LODE_HOME": scratch})
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(path)
        print(path.name)
