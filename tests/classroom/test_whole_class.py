"""From a teacher's word file to the report, by way of 28 pupils' own notebooks and computers."""

import csv
import json

import pytest

from spell_lode_widget import Assignment
from spell_lode_widget.cli import main
from spell_lode_widget.core.shipped import shipped_folder
from tests.classroom.pupils import Pupil

POINTS = {5: 60, 6: 90, 7: 130, 8: 180}


def open_notebook(path):
    """Run the notebook's last cell, and sit a pupil at its board."""
    names = {}
    exec(json.loads(path.read_text("utf-8"))["cells"][-1]["source"], names)
    pupil = Pupil.__new__(Pupil)
    pupil.session = names["assignment"]._session
    return pupil


def work(pupil, words):
    """Spell so many words, misspelling SEPARATE first, and stop wherever that is."""
    spelled = []
    while len(spelled) < words:
        pupil.do("go-to-board", board=pupil.checklist["board"] + bool(spelled))
        for target in pupil.clear().targets[: words - len(spelled)]:
            if target.word == "separate":
                pupil.send("move", text="spell seperate")
            pupil.play(f"spell {target.word}")
            spelled.append(target.word)
    return spelled


@pytest.mark.slow
def test_a_class_of_28_goes_from_the_word_file_to_the_report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    week = Assignment(shipped_folder("notebooks") / "week-3.csv", show="definitions", hand_in="in")
    notebook = week.write_notebook("week-3.ipynb")
    spelled = {}
    for n in range(28):
        monkeypatch.setenv("SPELL_LODE_HOME", str(tmp_path / f"computer-{n}"))
        pupil = open_notebook(notebook).join(f"Pupil {n:02}")
        for step in range(n % 6):
            pupil.win("lode/clues", step)
        for _ in range(n % 2):
            pupil.do("hint")
        spelled[f"Pupil {n:02}"] = work(pupil, n % 21)
        pupil.do("hand-in")

    assert main(["report", "in", "--assignment", str(notebook)]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("week-3: 28 pupils, 20 words\n")
    assert "seperate" in printed
    rows = list(csv.DictReader((tmp_path / "in/report.csv").read_text("utf-8-sig").splitlines()))
    assert [row["pupil"] for row in rows] == list(spelled)
    for n, (row, words) in enumerate(zip(rows, spelled.values(), strict=True)):
        assert int(row["score"]) == sum(POINTS[len(word)] for word in words)
        assert {key.lower() for key, cell in row.items() if cell.startswith("yes")} == set(words)
        assert row["SEPARATE"] == ("yes (seperate)" if "separate" in words else "no")
        assert (int(row["hints"]), int(row["lode/clues"] or 0)) == (n % 2, 2 * (n % 6))
        assert (int(row["lessons"]), row["counted"]) == (n % 6 == 5, "True")
