import io
import json
from itertools import islice

import nbformat
import pandas as pd
import pytest

from spell_lode_widget import Assignment, Lexicon, LexiconError, RecordError, report
from spell_lode_widget.core.shipped import shipped_folder
from tests.classroom.pupils import WORDS

WEEK = shipped_folder("notebooks") / "week-3.csv"
TERM = "Week 1\nisland\nfriend\n\nWeek 2\nFebruary\nfriend\n"


def words_of(assignment):
    return sorted(target.word for board in assignment.boards for target in board.targets)


def test_with_no_list_there_is_one_ready_with_definitions():
    assert repr(Assignment(show="definitions")) == "Underground: 11 words on 2 boards"


def test_the_sample_list_is_all_on_the_boards():
    assignment = Assignment(WEEK, show="definitions")
    assert (len(words_of(assignment)), assignment.left_out) == (20, {})


@pytest.mark.parametrize(
    "words",
    [
        ["Island", "friend"],
        ["island,\n", "", "friend\n"],
        pd.Series(["island", "friend"]),
        "island,\nfriend",
        Lexicon(["island", "friend"]),
        {"Island": "land in water", "friend": "a pal"},
    ],
    ids=type,
)
def test_a_list_can_be_given_in_any_form(words):
    assert words_of(Assignment(words)) == ["friend", "island"]


def test_a_word_with_no_meaning_takes_the_shipped_one():
    week = Assignment({"castles": "", "island": "land in water"}, show="definitions")
    shown = [target["definition"] for target in week.view["assignment"]["targets"]]
    assert ("towers" in shown[0], shown[1]) == (True, "land in water")


@pytest.mark.parametrize("read", [str, Lexicon.load])
def test_one_week_of_a_long_list_is_set_with_its_capitals(read, tmp_path):
    many = "\n".join(islice(Lexicon.default(), 0, 40_000, 100))
    (path := tmp_path / "year.txt").write_text(f"{TERM}\nWeek 3\n{many}\n", "utf-8")
    week = Assignment(read(path), section="week 2").view["assignment"]
    assert (week["title"], [t["word"] for t in week["targets"]]) == (
        "Week 2",
        ["February", "friend"],
    )
    with pytest.raises(LexiconError, match=r"at most 300 words.*section='Week 1'"):
        Assignment(read(path))


def test_running_the_cell_again_deals_the_same_boards():
    assert Assignment(WORDS).code == Assignment(WORDS).code != Assignment(WORDS, seed=2).code


def test_the_board_and_left_out_name_what_is_on_no_board(tmp_path):
    (path := tmp_path / "list.txt").write_text("island\nore\n4th\nfriend\nisland\n", "utf-8")
    assignment = Assignment(path)
    assert set(assignment.left_out) == {"4th"}
    assert "Left out: 4th" in assignment.view["notice"]


@pytest.mark.parametrize(
    ("arguments", "error", "reason"),
    [
        ({"words": ["4th", "-"]}, LexiconError, "No word of this list"),
        ({"words": Lexicon.default()}, LexiconError, "at most 300 words"),
        ({"words": "missing.csv"}, LexiconError, "missing.csv"),
        ({"words": {"island": 3}}, LexiconError, "must be text"),
        ({"words": "cat, dog, zzyzx", "show": "definitions"}, LexiconError, "none for zzyzx"),
        ({"words": "pan, sol", "show": "definitions", "language": "es"}, LexiconError, "for pan"),
        ({"words": ["cat", "because, friend"]}, LexiconError, "more than one entry"),
        ({"words": ["cat\ndog"]}, LexiconError, "more than one entry"),
        ({"words": ["cat: a pet"]}, LexiconError, "keep any meaning apart"),
        ({"words": {"cat - pet": ""}}, LexiconError, "keep any meaning apart"),
        ({"words": ["week.csv"]}, LexiconError, "is a file"),
        ({"words": io.StringIO("cat,a pet")}, LexiconError, "the name of the word file"),
        ({"words": pd.DataFrame({"word": ["cat"]})}, LexiconError, "the column that holds"),
        ({"words": pd.Series({"cat": "a pet"})}, LexiconError, "the column that holds"),
        ({"words": ["ore"], "section": "Week 1"}, LexiconError, "has no sections"),
        ({"words": TERM, "section": "Week 9"}, LexiconError, '"Week 1" and "Week 2"'),
        ({"replaces": 3}, TypeError, "replaces must be an Assignment"),
        ({"show": "clues"}, ValueError, "'definitions' or 'spoken'"),
        ({"language": "Spanish"}, ValueError, "a code, such as"),
        ({"difficulty": "hard"}, ValueError, "'normal' or 'easy'"),
        ({"words": ["ore"], "column": 1}, LexiconError, "for a file or pasted text"),
        ({"lessons": ["lode/clue"]}, ValueError, "'lode/clues'"),
        ({"lessons": False}, TypeError, "lessons must be a list"),
        ({"hints": "no"}, ValueError, "True or False"),
        ({"title": " "}, ValueError, "1 to 100 characters"),
        ({"hand_in": True}, TypeError, "hand_in must be text or a Path"),
        ({"hint": False}, TypeError, "no argument 'hint'"),
    ],
)
def test_a_bad_argument_is_refused_with_the_reason(arguments, error, reason):
    with pytest.raises(error, match=reason):
        Assignment(**arguments)


def test_the_pupils_notebook_is_valid_and_shows_no_layout_or_word(tmp_path):
    assignment = Assignment(WORDS, show="definitions", lessons=["lode/clues"], title="<i>$5 *x*")
    path = assignment.write_notebook(tmp_path / "new" / "class.ipynb")
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert notebook.cells[0].source.startswith("# &#60;i&#62;&#36;5 &#42;x&#42;\n")
    names = {}
    exec(notebook.cells[-1].source, names)
    assert names["assignment"].boards == assignment.boards
    traits = {key: value for key, value in names["assignment"].get_state().items() if key[0] != "_"}
    shown = (path.read_text("utf-8") + json.dumps(traits)).lower()
    rows = [row for board in assignment.boards for row in board.state.layout]
    assert not [secret for secret in (*rows, *WORDS) if secret in shown]


def test_writing_never_overwrites_the_word_list(tmp_path):
    for write in (Assignment().write_notebook, Assignment().write_worksheets):
        with pytest.raises(ValueError, match="must end in"):
            write(tmp_path / "week-3.csv")


def test_a_notebook_is_written_over_only_if_it_is_still_as_it_was_written(tmp_path):
    path = Assignment().write_notebook(tmp_path / "class.ipynb")
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell())  # as running it does
    nbformat.write(notebook, path)
    Assignment(WORDS).write_notebook(path)
    notebook.cells[-1].source = "my_own_work = 1"
    for other in (nbformat.writes(notebook), nbformat.writes(nbformat.v4.new_notebook()), "[1"):
        path.write_text(other, "utf-8")
        with pytest.raises(FileExistsError, match="Choose another name"):
            Assignment().write_notebook(path)
        assert path.read_text("utf-8") == other


def test_a_cell_can_hand_in(tmp_path):
    assignment = Assignment(hand_in=tmp_path)
    assert assignment.write_hand_in("Otter").parent == tmp_path
    [row] = report(tmp_path, assignment=assignment, progress=False)
    assert (row.pupil, row.counted) == ("Otter", True)


def test_a_report_refuses_a_notebook_that_holds_no_assignment(tmp_path):
    with pytest.raises(RecordError, match="not a notebook that"):
        report(tmp_path, assignment=WEEK)
