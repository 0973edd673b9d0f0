"""Every entry of a real spelling list is a target, spelled as the teacher wrote it."""

import json

import pytest

from spell_lode_widget import Assignment, LexiconError, Record, report
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.misspellings import meant
from spell_lode_widget.classroom.worksheets import answer_keys, worksheets
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.scoring import BOARD
from tests.classroom.pupils import Pupil, spec

MIXED = ["a", "I", "cat", "don’t", "o'clock", "well-known", "ice cream", "because", "Straße"]
SPANISH = ["años", "niño", "papá", "papa", "sol", "¿Qué tal?"]
RUSSIAN = ["ёж", "я", "молоко", "по-русски", "Доброе утро"]


def targets(assignment):
    return {target.word for board in assignment.boards for target in board.targets}


def marked(pupil, folder):
    pupil.hand_in("Ada", folder)
    return report(folder, progress=False)


@pytest.mark.parametrize(
    ("words", "options"), [(MIXED, {}), (SPANISH, {}), (RUSSIAN, {"difficulty": "easy"})]
)
def test_a_pupil_types_every_entry_as_written_and_the_report_has_them_all(words, options, tmp_path):
    pupil = Pupil(spec_from(Assignment(words, lessons=[], **options).code))
    for board in range(1, pupil.checklist["boards"] + 1):
        pupil.do("go-to-board", board=board)
        pupil.clear()
        for target in pupil.checklist["targets"]:
            pupil.play(f"spell {target['word'].upper().replace('SS', 'ß')}")
    found = marked(pupil, tmp_path)
    written = {word.replace("’", "'").upper().replace("SS", "ß") for word in words}
    assert [*found.grid[0].values()] == ["Ada", *["yes"] * len(written)]
    for record in found.records("Ada"):
        assert Record.from_code(record.code).replay() == record.replay()


def test_tiles_keep_accents_and_punctuation_and_leave_out_spaces():
    assert targets(Assignment(MIXED + SPANISH)) == {
        *("a", "i", "cat", "don't", "o'clock", "well-known", "icecream", "because", "straße"),
        *("años", "niño", "papá", "papa", "sol", "quétal"),
    }


@pytest.mark.parametrize("words", [SPANISH, RUSSIAN, ["λόγος", "φως"]])
def test_filler_comes_from_the_lists_own_letters(words):
    tiles = {tile for board in Assignment(words).boards for tile in "".join(board.state.layout)}
    assert tiles <= {"*", *"".join(words).lower()}


def test_a_short_word_that_is_not_on_the_list_is_still_too_short():
    pupil = Pupil(spec(["cat", "at"])).clear()
    path = next(target.path for target in pupil.targets if target.word == "cat")
    assert pupil.send("move", text=f"word {path[0]} {path[1]}")["code"] == "length"


def test_a_hidden_words_letters_are_counted_without_its_punctuation():
    targets = Pupil(spec(["don't", "well-known"], show="spoken")).checklist["targets"]
    assert [target["letters"] for target in targets] == [4, 9]


def test_entries_that_differ_only_by_a_space_are_one_target():
    assert Pupil(spec(["everyday", "every day"])).checklist["targets"][0]["word"] == (
        "everyday / every day"
    )


@pytest.mark.slow
def test_the_longest_entry_fills_a_board_and_a_longer_one_is_left_out():
    assignment = Assignment(
        ["abcdef" * 8, "pneumonoultramicroscopicsilicovolcanoconiosis", "z" * 49]
    )
    assert sorted(map(len, targets(assignment))) == [45, 48]
    assert assignment.left_out == {"z" * 49: "needs 49 tiles, and a board has room for 48"}


def test_an_easy_board_has_six_mines_and_never_needs_two_clues_together():
    for board in Assignment("cat dog sun the and because", difficulty="easy", seed=5).boards:
        state, mines = board.state, set()
        for _ in BOARD.cells:
            for cell, clue in (view := state.view()).clues.items():
                covered = set(BOARD.around[cell]) & set(state.view().covered)
                mines |= covered if len(covered) == clue else set()
                for safe in covered - mines if len(covered & mines) == clue else ():
                    state = state.play(f"dig {safe}") if safe in state.view().covered else state
        assert (view.status, view.hearts) == ("cleared", 3)
        assert mines == set(Minefield(state.layout).mines)
        assert len(mines) == 6


def test_a_column_is_chosen_and_the_other_one_defines_it(tmp_path):
    (path := tmp_path / "week.csv").write_text("English,Spanish\nyear,año\nboy,niño\n", "utf-8")
    with pytest.raises(LexiconError, match="column="):
        Assignment(path)
    hidden = spec_from(Assignment(path, column="Spanish", show="definitions").code)
    assert hidden.definitions == {"año": "year", "niño": "boy"}
    with pytest.raises(LexiconError, match="not a workbook"):
        Assignment(path, sheet="Week 1")


def test_a_definition_hides_a_short_word_and_not_every_letter_like_it():
    hidden = spec({"a": "a letter that starts apple", "don't": "Don’t (go)"}, show="definitions")
    assert [hidden.prompt("a"), hidden.prompt("don't")] == [
        "____ letter that starts apple",
        "____ (go)",
    ]


@pytest.mark.parametrize("show", ["spoken", "definitions"])
def test_hidden_words_outlast_a_lost_round(show):
    pupil = Pupil(spec(show=show)).lose()
    screen = pupil.session.screen()
    assert {tile["look"] for tile in screen["frame"]["tiles"].values()} <= {
        "covered",
        "hit",
        "open",
    }
    assert not any(target["word"] for target in screen["assignment"]["targets"])


def test_spoken_words_reach_the_voice_and_not_the_notebook_or_the_worksheet():
    spoken = spec_from(code_of(spec(["buenos días"], show="spoken", language="es")))
    session = Pupil(spoken).session
    assert session.screen()["speech"] == ["buenos días"]
    assert session.screen()["assignment"]["language"] == "es"
    assert "buenos" not in (json.dumps(session.public_screen()) + worksheets(spoken)).lower()
    assert "1. BUENOS DÍAS" in answer_keys(spoken)


def test_worksheets_print_accents_and_the_number_of_mines():
    page = worksheets(spec_from(Assignment(["años", "Straße"], difficulty="easy").code))
    assert all(text in page for text in ("años", "Straße", "Find the 6 mines"))


def test_a_misspelling_counts_even_if_it_is_a_real_word(tmp_path):
    pupil = Pupil(spec(["weight", "thought", "island"], show="spoken")).clear()
    codes = [pupil.send("move", text=f"spell {w}")["code"] for w in ("wait", "though", "land")]
    assert codes[1] == "tiles-needed"
    tried = {row.word: row.misspellings for row in marked(pupil, tmp_path).words}
    assert tried == {"weight": ("wait",), "thought": ("though",), "island": ()}


def test_a_missing_accent_or_apostrophe_is_a_misspelling(tmp_path):
    pupil = Pupil(spec(["más", "don't", "ёж"])).clear()
    for word in ("mas", "dont", "ёш"):
        assert not pupil.send("move", text=f"spell {word}")["ok"]
    tried = {row.word: row.misspellings for row in marked(pupil, tmp_path).words}
    assert tried == {"más": ("mas",), "don't": ("dont",), "ёж": ("ёш",)}


@pytest.mark.parametrize(
    ("tried", "target"),
    [
        *[("wait", "weight"), ("nite", "knight"), ("sed", "said"), ("there", "their")],
        *[("rite", "write"), ("enuf", "enough"), ("to", "two"), ("becos", "because")],
        *[("zebra", None), ("lamp", None)],
    ],
)
def test_a_try_is_put_under_the_word_that_it_sounds_like(tried, target):
    listed = ["weight", "knight", "said", "their", "write", "enough", "two", "because"]
    assert meant(tried, listed) == target
