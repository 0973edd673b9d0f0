"""An edited assignment is the same assignment, and a pupil's work goes with them."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spell_lode_widget import Assignment, report
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.links import LONGEST_LINK, link_within_site
from spell_lode_widget.classroom.report import spec_of
from spell_lode_widget.classroom.starter import DEFINITIONS
from spell_lode_widget.core.shipped import shipped_folder
from spell_lode_widget.portable.snapshots import name_of, snapshot_of
from spell_lode_widget.storage.store import Store, home_store
from spell_lode_widget.words.importing import read_list
from tests.classroom.pupils import Pupil, spec

STORED = Path(__file__).parent.parent / "stored" / "pupils-2"
TYPO = ["recieve", "because", "friend", "island", "necessary", "rhythm", "separate", "night"]
RIGHT = ["receive", *TYPO[1:]]
DIGGING = "lode/digging"
FIRST = spec(TYPO, id="0123abcd", lessons=[DIGGING])


def edited(earlier, words=RIGHT, **options):
    """The next version, as a pupil gets it: from its code."""
    return spec_from(code_of(spec(words, **{"lessons": [DIGGING]} | options, replaces=earlier)))


def solve_all(pupil):
    for board in range(1, pupil.checklist["boards"] + 1):
        pupil.do("go-to-board", board=board)
        pupil.solve()
    return pupil


def handed(pupil, way):
    return pupil.do("code")["code"] if way == "code" else pupil.do("hand-in")["text"]


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"words": TYPO, "seed": 9, "keep_boards": False},
        {"words": TYPO, "title": "Week 3", "hints": False, "undo": False},
        {"difficulty": "easy", "show": "spoken"},
    ],
    ids=["spelling", "boards", "title and help", "everything"],
)
def test_a_pupil_who_opens_the_new_link_keeps_their_words_and_stars(edit, tmp_path):
    before = solve_all(Pupil(FIRST, home_store()))
    before.win(DIGGING, 0)
    before.hand_in("Ada", tmp_path)
    [was] = report(tmp_path, progress=False)
    second = edited(FIRST, **edit)
    assert (second.id, second.revision) == (FIRST.id, 2)
    assert link_within_site(second).split("-")[0] == link_within_site(FIRST).split("-")[0]
    after = Pupil(second, home_store(), name="Ada")
    assert after.checklist["found"] == len(TYPO)
    after.hand_in("Ada", tmp_path)
    [row] = report(tmp_path, progress=False)
    assert (row.words, row.score, row.lesson_score) == (len(TYPO), was.score, 2)
    assert Pupil(FIRST, home_store(), name="Ada").checklist["found"] == len(TYPO)


def test_a_correction_deals_only_its_own_board_again():
    [changed] = [plan for plan in FIRST.plans if "recieve" in plan.words]
    same = [old == new for old, new in zip(FIRST.plans, edited(FIRST).plans, strict=True)]
    assert same == [plan != changed for plan in FIRST.plans]


def test_an_edit_that_changes_nothing_is_no_new_version():
    assert code_of(edited(FIRST, TYPO)) == code_of(FIRST)


def test_corrections_follow_on_and_another_word_is_not_one():
    third = edited(edited(FIRST, ["receeve", *TYPO[1:]]), [*RIGHT[:-1], "light"])
    assert third.corrections == {"recieve": "receive", "receeve": "receive"}
    solve_all(Pupil(FIRST, home_store()))
    assert set(third.words) - Pupil(third, home_store()).work.found(third) == {"light"}


def test_a_pupil_who_spelled_it_right_when_the_list_was_wrong_has_found_it():
    pupil = Pupil(FIRST)
    pupil.do("go-to-board", board=1 + ["recieve" in p.words for p in FIRST.plans].index(True))
    assert not pupil.send("move", text="spell receive")["ok"]
    assert (pupil.work.found(FIRST), pupil.work.found(edited(FIRST))) == (set(), {"receive"})


def test_words_found_again_on_other_boards_score_once(tmp_path):
    solve_all(Pupil(FIRST, home_store())).hand_in("Ada", tmp_path)
    [was] = report(tmp_path, progress=False)
    again = Pupil(edited(FIRST, seed=9, keep_boards=False), home_store(), name="Ada")
    solve_all(again).hand_in("Ada", tmp_path)
    assert report(tmp_path, progress=False)[0].score == was.score


def test_work_that_the_last_release_stored_outlasts_an_edit(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    made = json.loads((STORED / "made.json").read_text("utf-8"))["typo"]
    words = ["receive", *made["arguments"]["words"][1:]]
    week = Assignment(words, seed=4, replaces=made["link"])
    elsewhere = Pupil(spec_of(week), name=None)
    elsewhere.do("carry", text=made["short_code"])
    for pupil in (Pupil.at(week).join("Zoë"), elsewhere):
        assert pupil.work.found(spec_of(week)) == {"because", "necessary", "receive", "rhythm"}
    assert name_of(snapshot_of(week._session)) == made["published_as"]


LISTS = st.lists(st.sampled_from(["a", "at", "in", "it", "cat", "años", "sol"]), min_size=1)


@pytest.mark.slow
@given(st.lists(LISTS, min_size=2, max_size=3))
@settings(max_examples=8, deadline=None)
def test_no_edit_spoils_work_whichever_version_opens_it(tmp_path_factory, lists):
    store, versions, spelled = Store(tmp_path_factory.mktemp("home")), [], set()
    for words in lists:
        earlier = versions[-1] if versions else None
        versions.append(spec_from(code_of(spec(words, difficulty="easy", replaces=earlier))))
        pupil = Pupil(versions[-1], store).clear()
        spelled |= {word for word in words if pupil.send("move", text=f"spell {word}")["ok"]}
        assert spelled >= set(versions[-1].plans[0].words)
    for version in versions:
        assert Pupil(version, store).work.found(version) >= spelled & set(version.words)


def test_thirty_words_with_meanings_leave_room_in_a_link_that_google_classroom_takes():
    week = read_list(shipped_folder("notebooks") / "week-3.csv").entries
    words = {entry.text: entry.definition for entry in week} | DEFINITIONS
    link = link_within_site(spec(words, show="definitions", id="0123abcd"))
    assert len(words) == 31
    assert len("https://school.example/games/" + link) < 0.8 * LONGEST_LINK


@pytest.mark.parametrize("way", ["file", "code"])
def test_a_pupil_carries_work_home_to_a_corrected_list_and_back(way, tmp_path):
    school, home = Store(tmp_path / "school"), Store(tmp_path / "home")
    ada = Pupil(FIRST, school, name="Ada").solve()
    ada.win(DIGGING, 0)
    ada.slip(DIGGING, 1)
    second = edited(FIRST, seed=9, keep_boards=False)
    at_home = Pupil(second, home, name=None)
    at_home.do("carry", text=f"\ufeff{handed(ada, way)}\r\n")
    assert (at_home.work.name, at_home.checklist["found"]) == ("Ada", len(ada.targets))
    stars = at_home.win(DIGGING, 1)["screen"]["stars"][DIGGING]
    assert list(stars["earned"][:2]) == [2, 1]

    back = Pupil(second, school, name=None)
    assert back.do("carry", text=handed(solve_all(at_home), way)) is None
    back.do("sign-out")
    [listed] = back.session.screen()["register"]["pupils"]
    assert (listed["found"], listed["stars"]) == (len(TYPO), 3)


@pytest.mark.parametrize(("same", "found"), [(True, [8]), (False, [4, 4])])
def test_carried_work_joins_a_namesakes_only_if_they_are_one_pupil(same, found):
    here = Pupil(FIRST, home_store(), name="Ada")
    here.do("go-to-board", board=2)
    here.solve().do("sign-out")
    code = handed(Pupil(FIRST, name="ada").solve(), "code")
    assert here.do("carry", text=code)["name"] == "Ada"
    assert here.session.screen()["player"] == "nobody"
    here.do("carry", text=code, samePupil=same)
    here.do("sign-out")
    assert [each["found"] for each in here.session.screen()["register"]["pupils"]] == found


def test_opening_a_friends_work_adds_nothing_to_ones_own():
    ben = Pupil(FIRST, home_store(), name="Ben").play("flag h8")
    ben.do("carry", text=handed(Pupil(FIRST, name="Ada").solve(), "file"))
    assert ben.work.name == "Ada"
    assert Pupil(FIRST, home_store(), name="Ben").checklist["found"] == 0


def test_what_is_not_work_on_this_assignment_is_refused_with_the_reason(home):
    other, own = Pupil(spec()), Pupil(FIRST).play("flag h8")
    refusals = {
        handed(other, "file"): "another assignment",
        handed(other, "code"): "another assignment",
        handed(own, "code")[:80]: "cut short",
        handed(own, "file").replace("flag h8", "finish"): "is illegal",
        "hello": "starts with SLH",
    }
    for text, reason in refusals.items():
        assert reason in Pupil(FIRST, home_store(), name=None).send("carry", text=text)["reason"]
    assert not (home / "assignments").exists()
