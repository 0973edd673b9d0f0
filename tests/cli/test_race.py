"""A class's bots, as students really hand them in."""

import csv

import pytest

from spell_lode_widget.cli import main

GREEDY = """
from spell_lode_widget import spellosion
def best(view):
    print("thinking", end="")
    plays = spellosion.legal_plays(view)
    return plays[0].move if plays else "pass"
"""
TROUBLE = {
    "syntax.py": ("def bot(view)\n  pass", "could not be imported. SyntaxError on line 1"),
    "missing.py": ("import nowhere", "ModuleNotFoundError on line 1: No module named 'nowhere'"),
    "asks.py": ("input('Name? ')", "could not be imported. EOFError"),
    "stuck.py": ("while True: pass", "more than 3 seconds to import"),
    "two.py": ("def a(v): pass\ndef b(v): pass", "needs a function named bot"),
    "sleeps.py": ("import time\ndef bot(v): time.sleep(999)", "more than 1 seconds over a move"),
    "exits.py": ("import sys\ndef bot(v): sys.exit()", "It exited on line 2"),
    "dies.py": ("import os\ndef bot(v): os._exit(3)", "It exited, with code 3"),
    "raises.py": ("def bot(v):\n  return 1 / 0", "ZeroDivisionError on line 2"),
    "silent.py": ("def bot(v): pass", "It returned None"),
    "illegal.py": ("def bot(v): return 'resign'", "It chose 'resign'"),
    "Untitled.ipynb": ("{}", "It is a notebook"),
}


def race(folder, files, *options):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    assert main(["race", str(folder), *options]) == 0
    with (folder / "leaderboard.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["bot"]: row for row in csv.DictReader(file)}


def test_bots_meet_the_levels_on_the_same_seeds_and_a_broken_one_stops_nothing(tmp_path, capfd):
    notepad = GREEDY.replace("\n", "\r\n").encode("utf-8-sig")
    files = {"Zoë/bot.py": notepad, "=1+1 & co.py": GREEDY, "_shared.py": "", "dies.py": "exit()"}
    rows = race(tmp_path, files, "--games", "2", "--levels", "random")
    one, other = rows["Zoë/bot.py"], rows["'=1+1 & co.py"]
    assert one | {"bot": ""} == other | {"bot": ""}
    assert (one["rank"], one["games"], one["wins_against_random"]) == ("1", "2", "2")
    assert list(rows)[2:] == ["random (computer)", "dies.py"]
    assert "=1+1 &amp; co.py" in (tmp_path / "leaderboard.html").read_text("utf-8")
    assert "thinking" not in capfd.readouterr().out


@pytest.mark.slow
def test_each_kind_of_trouble_gets_a_row_that_says_why(tmp_path):
    files = {name: text for name, (text, _) in TROUBLE.items()} | {"works.py": GREEDY}
    rows = race(tmp_path, files, "--games", "4", "--levels", "random", "--move-seconds", "1")
    for name, (_, why) in TROUBLE.items():
        assert why in rows[name]["problem"], name
        assert rows[name]["wins"] == "0"
    assert rows["sleeps.py"]["forfeits"] == "4"
    assert (rows["works.py"]["rank"], rows["works.py"]["problem"]) == ("1", "")


@pytest.mark.slow
def test_spell_lode_is_raced_too_and_a_bot_may_import_its_neighbour(tmp_path):
    files = {"ours.py": "from _solver import choose_move as bot"}
    files["_solver.py"] = "from spell_lode_widget.lode import choose_move"
    rows = race(tmp_path, files, "--game", "lode", "--games", "2")
    assert rows["ours.py"]["mean_score"] == rows["hard (computer)"]["mean_score"] != "0.0"


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--levels", "nice"], "level must be"),
        (["--game", "lode", "--rules", "showdown"], "only one set of rules"),
        (["--games", "0"], "games must be"),
        (["--move-seconds", "nan"], "--move-seconds must be"),
    ],
)
def test_a_bad_option_is_named(tmp_path, capsys, options, why):
    (tmp_path / "bot.py").touch()
    assert main(["race", str(tmp_path), *options]) == 1
    assert why in capsys.readouterr().err
