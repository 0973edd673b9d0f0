import shutil
import subprocess
import sys

import pytest

from spell_lode_widget import Record, review
from spell_lode_widget.cli import main
from spell_lode_widget.cli.lab import WELCOME, copy_notebooks
from tests.lode.boards import WALL, play


def test_copying_the_notebooks_never_overwrites_an_edit(tmp_path):
    folder = tmp_path / "new" / "folder"
    copy_notebooks(folder)
    shipped = sorted(folder.iterdir())
    (folder / WELCOME).write_text("mine", "utf-8")
    next(path for path in shipped if path.name != WELCOME).unlink()
    copy_notebooks(folder)
    assert sorted(folder.iterdir()) == shipped
    assert (folder / WELCOME).read_text("utf-8") == "mine"


@pytest.mark.slow
def test_jupyterlab_starts_quietly_from_an_environment_inside_the_checkout():
    """Its Node scripts fail under a package.json that says "type": "module"."""
    assert shutil.which("node")
    command = [sys.executable, "-m", "jupyterlab", "--version"]
    assert "Error" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_review_prints_the_summary(tmp_path, capsys):
    state = play(WALL, "dig h1", "dig d1")
    Record.of(state).save(tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json")]) == 0
    assert capsys.readouterr().out == review(state).summary + "\n"


def test_a_bad_file_gets_one_line_and_no_traceback(tmp_path, capsys):
    (tmp_path / "game.json").write_text("{", "utf-8")
    assert main(["review", str(tmp_path / "game.json")]) == 1
    assert capsys.readouterr().err.startswith("spell-lode: Cannot read ")


def test_only_lab_passes_unknown_options_on(capsys):
    with pytest.raises(SystemExit):
        main(["review", "game.json", "--port=1"])
    assert "unrecognized arguments: --port=1" in capsys.readouterr().err
