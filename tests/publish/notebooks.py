"""Notebooks for the tests to publish."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def write_notebook(path: Path, *cells: str, prose: str = "# Games") -> Path:
    setup = "from spell_lode_widget import *"
    made = [new_markdown_cell(prose), *map(new_code_cell, (setup, *cells))]
    return write_cells(path, made)


def write_cells(path: Path, cells: list[nbformat.NotebookNode]) -> Path:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
    return path
