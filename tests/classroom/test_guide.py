"""nbval skips the guide's cells that write files, so here they all run in a folder of their own."""

import shutil

import nbformat
import pytest

from spell_lode_widget.core.shipped import shipped_folder

NOTEBOOKS = shipped_folder("notebooks")


@pytest.mark.parametrize("words", ["None", '"because, friend, island"', '"week-3.csv"'])
def test_the_guide_runs_with_each_list_that_it_offers(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(NOTEBOOKS / "week-3.csv", tmp_path)
    cells = nbformat.read(NOTEBOOKS / "teachers-guide.ipynb", 4).cells
    assert f"`{words}`" in cells[1].source
    script = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    exec(script.replace("words = None", f"words = {words}"), {})
    assert {path.name for path in (tmp_path / "my-class").iterdir()} == {
        "handed-in",
        "report.csv",
        "spelling.ipynb",
        "worksheets.html",
        "worksheets-answers.html",
    }
