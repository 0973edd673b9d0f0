"""Whatever writes a file in a user's folder replaces its own output, and none of their work."""

from pathlib import Path

import pytest

from spell_lode_widget import Assignment, Lesson, LessonError, Record, export, lode, report
from spell_lode_widget.cli import main

WORDS = ("wolf", "otter")


def state(run):
    return lode.new_game(seed=7).play(f"flag a{run + 1}")


def marks(run):
    Path("in").mkdir(exist_ok=True)
    return report("in", roster=[WORDS[run]], progress=False)


# Each writes something different on its runs 0 and 1.
WRITERS = {
    "game.json": lambda run, path: Record.of(state(run)).save(path),
    "picture.svg": lambda run, path: export(state(run), path),
    "hint.svg": lambda run, path: export(lode.hint(state(run).view()), path),
    "position.html": lambda run, path: export(state(run).view(), path),
    "replay.html": lambda run, path: export(Record.of(state(run)), path),
    "sheets.html": lambda run, path: Assignment([WORDS[run]]).write_worksheets(path),
    "class.ipynb": lambda run, path: Assignment([WORDS[run]]).write_notebook(path),
    "marks.csv": lambda run, path: marks(run).write_csv(path),
}
USERS_WORK = (
    'RECORD = {"format": "spell-lode-record"}',
    '{"nbformat": 4, "cells": [], "metadata": {}}',
    '<svg xmlns="http://www.w3.org/2000/svg" role="img"><title>Logo</title></svg>',
    '<!doctype html>\n<html lang="en"><head><title>Mine</title></head><body>\n<svg ></svg>',
    "pupil,form\nOtter,4B",
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", WRITERS)
def test_a_cell_can_be_run_again_changed_or_not(name):
    Path(name).touch()  # as tempfile leaves one
    WRITERS[name](0, name)
    WRITERS[name](0, name)
    first = Path(name).read_bytes()
    WRITERS[name](1, name)
    assert Path(name).read_bytes() not in (first, b"")


@pytest.mark.parametrize("name", WRITERS)
def test_no_other_kind_of_file_is_replaced(name):
    for text in USERS_WORK:
        Path(name).write_bytes(text.encode())
        with pytest.raises(FileExistsError, match=f"{name} exists already and is not "):
            WRITERS[name](0, name)
        assert contents() == {Path(name): text.encode()}


@pytest.mark.parametrize(("first", "second"), [("sheets", "replay"), ("replay", "sheets")])
def test_one_writers_page_is_not_anothers(first, second):
    WRITERS[f"{first}.html"](0, "page.html")
    with pytest.raises(FileExistsError):
        WRITERS[f"{second}.html"](0, "page.html")


def test_edited_answers_stay_and_so_do_the_sheets_that_they_answer():
    _, answers = WRITERS["sheets.html"](0, "week.html")
    answers.write_bytes(answers.read_bytes() + b"<p>Accept WOLVES too.")
    before = contents()
    with pytest.raises(FileExistsError, match=r"week-answers\.html was edited"):
        WRITERS["sheets.html"](1, "week.html")
    assert contents() == before


def test_a_lesson_can_be_copied_again_until_it_is_edited():
    Lesson.copy("lode/clues", "mine.toml")
    Lesson.copy("lode/clues", "mine.toml").write_text("title = 'Mine'", "utf-8")
    with pytest.raises(LessonError, match="exists already"):
        Lesson.copy("lode/clues", "mine.toml")


def test_the_usual_report_is_replaced_until_it_is_edited(capsys):
    Path("in").mkdir()
    sheet = Path("in/report.csv")
    for pupil in ("Otter", "Wren"):
        Path("class.txt").write_text(pupil, "utf-8")
        assert main(["report", "in", "--roster", "class.txt"]) == 0
        assert pupil in sheet.read_text("utf-8")
    sheet.write_bytes(edited := sheet.read_bytes() + b"Wren was away")
    assert main(["report", "in", "--roster", "class.txt"]) == 1
    assert "report.csv was edited" in capsys.readouterr().err
    assert sheet.read_bytes() == edited


def test_a_roster_is_not_replaced_even_when_it_is_last_weeks_report(capsys):
    roster = marks(0).write_csv("class.csv")
    before = contents()
    reading = ["report", "in", "--roster", "class.csv", "--roster-columns", "pupil"]
    assert main([*reading, "--csv", str(roster.absolute())]) == 1
    assert "class.csv is one of the files that were read" in capsys.readouterr().err
    assert contents() == before


def test_a_race_stops_before_it_starts_if_its_leaderboard_would_replace_a_users_file(capsys):
    Path("bot.py").write_text("def bot(view):\n    return 'finish'", "utf-8")
    Path("leaderboard.csv").write_text("Prizes", "utf-8")
    assert main(["race", ".", "--game", "lode", "--games", "1"]) == 1
    said = capsys.readouterr()
    assert (said.out, Path("leaderboard.csv").read_text("utf-8")) == ("", "Prizes")
    assert "leaderboard.csv may be your own" in said.err
