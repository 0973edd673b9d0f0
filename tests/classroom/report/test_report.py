import csv
import json
import shutil

import pandas
import pytest

from spell_lode_widget import Record, lode
from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.report import marks, report
from spell_lode_widget.cli import main
from tests.classroom.pupils import Pupil, spec

SET = spec()
FIRST_BOARD = sum(
    10 * n + 5 * (n - 4) * (n - 3) for n in (len(t.word) for t in SET.boards[0].targets)
)


def marked(folder, **options):
    return report(folder, progress=False, **options)


def edit(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    path.write_text(json.dumps(data), "utf-8")


def test_a_score_comes_from_the_moves_whatever_the_file_claims(tmp_path):
    path = Pupil(SET).solve().hand_in("Otter", tmp_path)
    edit(path, lambda data: data.update(score=9999) or data["rounds"][0].update(score=9999))
    [row] = marked(tmp_path)
    assert (row.score, row.words, row.accuracy) == (FIRST_BOARD, len(SET.boards[0].targets), 1)


def test_the_best_try_at_a_board_counts_and_the_retries_are_shown(tmp_path):
    pupil = Pupil(SET).solve()
    pupil.do("again")
    pupil.clear().play("spell friend").hand_in("Otter", tmp_path)
    found = marked(tmp_path)
    assert (found[0].score, found[0].retries) == (FIRST_BOARD, 1)
    assert [record.replay().score for record in found.records("Otter")] == [FIRST_BOARD, 90]


def test_each_kind_of_mistake_is_counted_and_unproved_digs_lower_the_accuracy(tmp_path):
    pupil = Pupil(SET)
    odds = lode.mine_odds(pupil.state.view())
    certain = next(cell for cell in odds if odds[cell] == 1)
    lucky = next(cell for cell in odds if 0 < odds[cell] < 1 and cell not in pupil.mines)
    pupil.play(f"dig {certain}", f"flag {lucky}", f"flag {lucky}", f"dig {lucky}")
    pupil.clear().play("finish").hand_in("Otter", tmp_path)
    digs = sum(move.startswith("dig") for move in pupil.state.moves)
    found = marked(tmp_path)
    assert found[0].accuracy == round((digs - 2) / digs, 3)
    assert {row.mistake: (row.times, row.example) for row in found.mistakes} == {
        marks.DUG_A_MINE: (1, "Otter, board 1, move 1"),
        marks.WRONG_FLAG: (1, "Otter, board 1, move 2"),
        marks.GUESSED: (1, "Otter, board 1, move 4"),
        marks.WORDS_LEFT: (1, f"Otter, board 1, move {digs + 3}"),
    }


def test_misspellings_go_under_the_words_that_they_resemble(tmp_path):
    pupil = Pupil(SET)
    for typed in ("friend", "freind", "Frend", "freind", "becuase", "pizza"):
        assert not pupil.send("move", text=f"spell {typed}")["ok"]
    pupil.clear().play("spell friend").hand_in("Otter", tmp_path)
    [line] = marked(tmp_path).grid
    assert (line["FRIEND"], line["BECAUSE"]) == ("yes (freind, frend)", "no (becuase)")
    assert "pizza" not in str(line)


def test_a_wrong_deal_is_flagged_and_left_out_of_the_class(tmp_path):
    other = spec(seed=4)
    for name, set_work in {"Otter": SET, "Wren": SET, "Hare": other}.items():
        Pupil(set_work).hand_in(name, tmp_path)
    for options, wrong in [({}, ["Hare"]), ({"assignment": code_of(other)}, ["Otter", "Wren"])]:
        found = marked(tmp_path, **options)
        assert [row.pupil for row in found if row.note.startswith("Wrong deal")] == wrong
        assert len(found.grid) == 3 - len(wrong)


def test_a_pupil_who_turned_the_hints_back_on_is_flagged(tmp_path):
    Pupil(SET).hand_in("Hare", tmp_path)
    [row] = marked(tmp_path, assignment=code_of(spec(hints=False)))
    assert "other rules" in row.note


def test_only_the_latest_hand_in_of_a_pupil_counts(tmp_path):
    pupil = Pupil(SET)
    pupil.hand_in("Otter", tmp_path).rename(tmp_path / "z-early.json")
    latest = pupil.solve().hand_in("Otter", tmp_path)
    (tmp_path / "sub").mkdir()
    shutil.copy(latest, tmp_path / "sub")
    rows = marked(tmp_path)
    assert [(row.score, row.counted) for row in rows] == [
        (FIRST_BOARD, True),
        (FIRST_BOARD, False),
        (0, False),
    ]
    assert rows[2].note == f"Duplicate: {latest.name} counts instead."


@pytest.mark.parametrize(
    ("change", "what"),
    [({"name": "Wren"}, "work"), ({"name": "Wren", "id": "new"}, "moves")],
)
def test_a_copy_is_flagged_on_both_rows(tmp_path, change, what):
    pupil = Pupil(SET).solve()
    pupil.do("go-to-board", board=2)
    path = pupil.solve().hand_in("Otter", tmp_path)
    edit(shutil.copy(path, tmp_path / "copy.json"), lambda data: data.update(change))
    assert {row.file: row.note for row in marked(tmp_path)} == {
        path.name: f"Duplicate: the same {what} as copy.json.",
        "copy.json": f"Duplicate: the same {what} as {path.name}.",
    }


def test_work_from_school_and_from_home_is_one_row(tmp_path):
    school = Pupil(SET).clear().play("spell friend").hand_in("Otter", tmp_path)
    home = Pupil(SET)
    home.do("go-to-board", board=2)
    second = home.solve().hand_in("otter", tmp_path)
    found = marked(tmp_path)
    assert [(row.file, row.words, row.counted) for row in found] == [
        (second.name, 1 + len(SET.boards[1].targets), True),
        (school.name, 1, False),
    ]
    assert found[1].note == f"Joined: its work is in the row of {second.name}."
    assert "1 pupil," in repr(found)


def test_a_bad_file_gets_a_row_that_says_why_and_stops_nothing(tmp_path):
    good = Pupil(SET).play("flag h8").hand_in("Otter", tmp_path).read_bytes()
    bad = {
        "it is empty": b"",
        "cut short": good[:200],
        "is not text": bytes(range(256)),
        "larger than 2 MB": good + b" " * 2_000_000,
        "nested more than": b"[" * 5000,
        "is a notebook": b'{"nbformat": 4}',
        "record of one game": Record.of(lode.new_game(seed=1)).to_json().encode(),
        "on board 1: Move 1, 'finish', is illegal": good.replace(b"flag h8", b"finish"),
        "newer spell-lode-widget": good.replace(b'"version": 2', b'"version": 3'),
    }
    for n, content in enumerate(bad.values()):
        (tmp_path / f"{n}.json").write_bytes(content)
    for clutter in (".DS_Store", "Thumbs.db", "report.csv"):
        (tmp_path / clutter).touch()
    otter, *rest = marked(tmp_path)
    assert (otter.pupil, otter.note) == ("Otter", "")
    for row, reason in zip(rest, bad, strict=True):
        assert reason in row.note
        assert not row.counted


def test_names_stay_text_in_a_spreadsheet_a_page_and_a_terminal(tmp_path):
    names = ["=1+1", "+44", "-x", "@SUM(A1)", "a;=2", "<b>Zoë</b>", 'O"Hare,\x1b[2J']
    for name in names:
        Pupil(SET).hand_in(name, tmp_path)
    found = marked(tmp_path)
    content = found.write_csv(tmp_path / "report.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(content.decode("utf-8-sig").splitlines())
    expected = {"'=1+1", "'+44", "'-x", "'@SUM(A1)", "a;'=2", "<b>Zoë</b>", 'O"Hare, [2J'}
    assert {row["pupil"] for row in rows} == expected
    assert "<b>" not in found._repr_html_()
    assert "\x1b" not in repr(found)


def test_every_table_goes_into_pandas(tmp_path):
    Pupil(SET).lose().hand_in("Otter", tmp_path)
    found = marked(tmp_path)
    assert pandas.DataFrame(found).loc[0, "pupil"] == "Otter"
    assert pandas.DataFrame(found.grid).loc[0, "FRIEND"] == "no"
    assert pandas.DataFrame(found.words)["found"].sum() == 0
    assert marks.LOST in set(pandas.DataFrame(found.mistakes)["mistake"])


def test_the_command_says_when_there_is_nothing_to_report(tmp_path, capsys):
    assert main(["report", str(tmp_path)]) == 0
    assert (capsys.readouterr().out, list(tmp_path.iterdir())) == ("No hand-ins yet.\n", [])
    assert main(["report", str(tmp_path / "class.zip")]) == 1
    assert "not a folder or a zip" in capsys.readouterr().err
