import json
from zipfile import ZipFile

import nbformat
import pytest

from spell_lode_widget import SpellLode
from spell_lode_widget.cli import main
from tests.publish.notebooks import write_notebook

pytestmark = pytest.mark.usefixtures("uncompiled")


def test_the_files_hold_the_rules_the_words_and_every_licence(tmp_path):
    assert main(["publish", "--files-only", "-o", str(tmp_path)]) == 0
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert [path.name for path in tmp_path.glob("package-*")] == [manifest["package"]]
    with ZipFile(tmp_path / manifest["package"]) as package:
        names = {name.removeprefix("spell_lode_widget/") for name in package.namelist()}
    assert {"portable/worker.py", "wordlists/en-1.txt", "wordlists/themes/food.txt"} <= names
    assert not any(name.startswith(("widgets/", "wordlists/sources")) for name in names)
    assert (tmp_path / "widgets/anywidget.js").is_file()
    licences = (tmp_path / "licences.html").read_text("utf-8")
    for owner in ("MIT License", "Kevin Atkinson", "Mozilla Public", "Python Software Foundation"):
        assert owner in licences


@pytest.mark.slow
def test_a_notebook_runs_in_its_folder_unchanged_and_sees_no_saves(tmp_path):
    mine = SpellLode()
    mine.flag("a1")
    (tmp_path / "words.txt").write_text("wolf\nflow\n", "utf-8")
    cells = [
        "print(len(history()), 'saved,', len(Lexicon.load('words.txt')), 'words')",
        "SpellLode.resume()",
        "hidden = Spellosion()",
    ]
    notebook = write_notebook(tmp_path / "week 3.ipynb", *cells, prose="[Words](words.txt)")
    before = notebook.read_bytes()
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("Mine", "utf-8")
    assert main(["publish", str(notebook), "-o", str(site)]) == 0
    page = (site / "week 3.html").read_text("utf-8")
    assert "0 saved, 2 words" in page
    assert page.count('"desk":"GameDesk"') == 1
    assert mine.record.id not in page
    assert "https://cdn" not in page
    assert notebook.read_bytes() == before
    assert (site / "index.html").read_text("utf-8") == "Mine"
    assert (site / "words.txt").read_text("utf-8") == "wolf\nflow\n"
    assert 'href="notebooks/week%203.ipynb"' in page
    assert (
        nbformat.read(site / "notebooks/week 3.ipynb", 4).cells == nbformat.read(notebook, 4).cells
    )


def test_a_failing_cell_is_named_and_nothing_is_written(tmp_path, capsys):
    notebook = write_notebook(tmp_path / "bad.ipynb", "SpellLode(deal='easy')")
    assert main(["publish", str(notebook), "-o", str(tmp_path / "site")]) == 1
    assert "Code cell 2 of bad.ipynb stopped with ValueError: deal must" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe", b'{"nbformat": 4, "cells": 3}'])
def test_a_file_that_is_no_notebook_is_refused(tmp_path, capsys, content):
    (tmp_path / "a.ipynb").write_bytes(content)
    assert main(["publish", str(tmp_path / "a.ipynb"), "-o", str(tmp_path / "site")]) == 1
    assert "a.ipynb is not a notebook" in capsys.readouterr().err


def test_the_output_must_be_a_folder(tmp_path, capsys):
    (tmp_path / "site").write_text("Mine", "utf-8")
    assert main(["publish", "-o", str(tmp_path / "site")]) == 1
    assert "--output names a folder" in capsys.readouterr().err
