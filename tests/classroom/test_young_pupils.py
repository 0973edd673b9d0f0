"""Lists of very short words, which can be traced all over a board."""

import pytest

from spell_lode_widget import report
from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.paper import puzzle_of
from spell_lode_widget.classroom.worksheets import worksheets
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.spelling import paths_of
from tests.classroom.pupils import Pupil, spec

WORDS = ["a", "I", "is", "it", "in", "the", "to", "go", "no", "cat"]
RUDE = shipped_lines("rude-1")


def rude_words_in(rows):
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return [word for line in lines for word in RUDE if word in line]


@pytest.mark.parametrize("seed", range(6))
def test_every_listed_word_in_view_counts_and_the_rest_can_still_be_found(seed, tmp_path):
    week = spec(WORDS, seed=seed, difficulty="easy")
    pupil, traced = Pupil(week), set()
    for word in week.words:
        for path in paths_of(pupil.state.view(), word)[-1:]:
            move = " ".join(["word", *path])
            assert pupil.do("preview", text=move)["valid"]
            traced.add(word)
            assert pupil.play(move).work.found(week) == traced
            told = pupil.session.screen()["spotted"] or ""
            assert ("for board 2" in told) == (word in week.plans[1].words)
    assert traced
    (tmp_path / "code.txt").write_text(pupil.do("code")["code"], "ascii")
    marks = report(tmp_path, assignment=code_of(week), progress=False)
    assert {row.word for row in marks.words if row.found} == traced
    assert not any(row.misspelt for row in marks.words)
    played = {found.word for found in pupil.state.view().words}
    pupil.clear().play(*(f"spell {each.word}" for each in pupil.targets if each.word not in played))


def test_a_word_on_tiles_that_another_needs_is_ticked_and_uses_none():
    pupil = Pupil(spec(["island", "land"], seed=1))
    island, land = sorted(pupil.targets, key=lambda target: target.word)
    order = [cell for cell in island.path if cell not in pupil.state.view().letters]
    for cell in order:
        pupil.send("move", text=f"dig {cell}")
    assert not set(land.path) <= set(pupil.state.view().letters)
    screen = pupil.send("move", text="spell land")["screen"]
    assert "LAND is ticked" in screen["spotted"]
    assert (screen["assignment"]["found"], pupil.state.view().used) == (1, set())
    assert pupil.play("spell island").session.screen()["spotted"] is None


def test_a_listed_word_that_is_not_in_view_does_not_count():
    pupil = Pupil(spec(["necessary"]))
    assert not pupil.send("move", text="spell necessary")["ok"]
    assert pupil.clear().checklist["found"] == 0


def test_no_row_or_column_spells_a_rude_word_on_screen_or_on_paper():
    for seed in range(25):
        for board in spec(WORDS, seed=seed, difficulty="easy").boards:
            assert not rude_words_in(board.state.layout)
            letters = puzzle_of(board.state.layout).letters
            assert not rude_words_in(["".join(map(letters.get, row)) for row in BOARD.rows])


def test_a_listed_word_may_have_one_inside_it():
    assert sorted(spec(["class", "assassin", "title"]).words) == ["assassin", "class", "title"]


def test_pupils_see_capitals_where_the_teacher_wrote_them():
    week = spec(["February", "der Hund", "because", "I"])
    pupil = Pupil(week)
    screens = [pupil.send("go-to-board", board=n)["screen"] for n in (1, 2)]
    shown = {target["word"] for each in screens for target in each["assignment"]["targets"]}
    assert shown == {"February", "der Hund", "because", "I"}
    assert all(f"<b>{word}</b>" in worksheets(week) for word in shown)
