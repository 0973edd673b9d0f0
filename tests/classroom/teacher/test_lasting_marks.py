"""Edits, two tabs, two computers and an erased browser, against a model of what each has seen."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.classroom.teachers import Teacher, played

COMPUTER, TAB = st.sampled_from(["school", "home"]), st.sampled_from([0, 1])
NAME = st.sampled_from(["Ada", "Ben", "Cleo"])
MENDED = {"recieve": "receive"}


class LastingMarks(RuleBasedStateMachine):
    """The model is a set of facts for each computer and for each saved file. They only unite."""

    links = Bundle("links")
    files = Bundle("files")

    def __init__(self):
        super().__init__()
        self.folder = Path(mkdtemp())
        self.facts = {"school": set(), "home": set()}
        self.tabs = {name: [Teacher(self.folder / name) for _ in range(2)] for name in self.facts}

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize(target=links)
    def first_week(self):
        return self.set_a_week("school", 0)

    @rule(target=links, computer=COMPUTER, tab=TAB)
    def set_a_week(self, computer, tab):
        self.tabs[computer][tab].do("read-list", text="recieve, island")
        self.tabs[computer][tab].edit(difficulty="easy")
        spec = self.tabs[computer][tab].share()
        self.facts[computer].add(("week", spec.id))
        return spec

    @rule(target=links, computer=COMPUTER, tab=TAB, link=links, what=st.integers(0, 2))
    def edit(self, computer, tab, link, what):
        if ("week", link.id) not in self.facts[computer]:
            return link
        teacher = self.tabs[computer][tab]
        teacher.do("show-step", step="words", assignment=link.id)
        seed = teacher.screen["draft"]["seed"]
        if what == 0:
            teacher.edit("receive", "island")
        else:
            teacher.edit(**({"title": f"Week {seed}"} if what == 1 else {"seed": seed + 1}))
        return teacher.share()

    @rule(computer=COMPUTER, tab=TAB, link=links, name=NAME, which=st.integers(0, 1))
    def hand_in(self, computer, tab, link, name, which):
        word = link.words[which]
        self.tabs[computer][tab].take(played(link, name, word))
        self.facts[computer] |= {
            ("week", link.id),
            ("found", link.id, name, MENDED.get(word, word)),
        }

    @rule(computer=COMPUTER, tab=TAB, name=NAME)
    def add_a_name_in_a_tab_that_shows_none(self, computer, tab, name):
        self.tabs[computer][tab].do("list-names", names=[name], insteadOf=[])
        self.facts[computer].add(("name", name))

    @rule(target=files, computer=COMPUTER, tab=TAB)
    def save_the_file(self, computer, tab):
        return self.tabs[computer][tab].save_file(), frozenset(self.facts[computer])

    @rule(computer=COMPUTER, tab=TAB, file=files)
    def open_a_file(self, computer, tab, file):
        self.tabs[computer][tab].open_file(file[0])
        self.facts[computer] |= file[1]

    @rule(computer=COMPUTER, tab=TAB)
    def reload(self, computer, tab):
        self.tabs[computer][tab] = Teacher(self.folder / computer)

    @rule(computer=COMPUTER)
    def erase_the_browser(self, computer):
        shutil.rmtree(self.folder / computer, ignore_errors=True)
        self.facts[computer] = set()

    @invariant()
    def every_tab_shows_all_that_its_computer_has_seen(self):
        for computer, facts in self.facts.items():
            found = {}
            for _, week, name, _ in (fact for fact in facts if fact[0] == "found"):
                found[week, name] = found.get((week, name), 0) + 1
            for teacher in self.tabs[computer]:
                term = teacher.term()
                weeks = [week["id"] for week in term["weeks"]]
                assert set(weeks) == {fact[1] for fact in facts if fact[0] == "week"}
                assert set(teacher.screen["names"]) == {f[1] for f in facts if f[0] == "name"}
                assert found == {
                    (week, pupil["name"]): words
                    for pupil in term["pupils"]
                    for week, words in zip(weeks, pupil["found"], strict=True)
                    if words is not None
                }
            for link in weeks[-1:]:
                teacher.do("show-step", step="mark", assignment=link)
                assert dict(teacher.found()) == {n: f for (w, n), f in found.items() if w == link}


@pytest.mark.parametrize("examples", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_no_mark_is_ever_lost(examples):
    chosen = settings(
        max_examples=examples, stateful_step_count=25, deadline=None, derandomize=True
    )
    run_state_machine_as_test(LastingMarks, settings=chosen)
