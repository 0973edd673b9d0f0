"""A class at one computer, in two windows and two assignments, against a model of what they did."""

import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from spell_lode_widget import report
from spell_lode_widget.classroom.report.marks import mark
from spell_lode_widget.classroom.short_code import read_short_code
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import first_state
from spell_lode_widget.storage.store import Store
from tests.classroom.pupils import Pupil, spec


def uncovered(title):
    """An assignment with nothing left to dig, so that every move can be a word."""
    set_work = spec(["because", "friend", "island"], title=title, lessons=("lode/digging",))
    (board,) = set_work.boards
    mines = Minefield(board.state.layout)
    state = first_state(mines, tuple(mines.letters), board.state.lexicon)
    return replace(set_work, boards=(replace(board, state=state),))


WEEKS = {week: uncovered(f"Week {week}") for week in (3, 4)}
BY_KEY = {week.id[:8]: week for week in WEEKS.values()}
WINDOW, WEEK = st.sampled_from([0, 1]), st.sampled_from([3, 3, 4])
NAME, WORD = st.sampled_from(["Ada", "Ben", "Adda"]), st.sampled_from(WEEKS[3].words)


@dataclass(eq=False)
class Child:
    """The model: what one pupil has done in one week, and what they last handed in."""

    name: str
    tries: list[list[str]] = field(default_factory=lambda: [[]])
    stars: dict[int, int] = field(default_factory=dict)
    helped: set[int] = field(default_factory=set)
    handed: tuple[int, int] | None = None

    @property
    def standing(self):
        return len({word for words in self.tries for word in words}), sum(self.stars.values())


class Window:
    def __init__(self, week, root):
        self.week, self.child = week, None
        self.board = Pupil(WEEKS[week], Store(root / "home"), root / str(week), name=None)

    def do(self, kind, **fields):
        """A press on a board that another window has overtaken only brings it up to date."""
        reply = self.board.send(kind, **fields)
        return self.board.send(kind, **fields) if reply.get("code") == "stale" else reply


class TakingTurns(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(mkdtemp())
        self.children = {week: [] for week in WEEKS}
        for week in WEEKS:
            (self.root / str(week)).mkdir()
        self.windows = [Window(3, self.root), Window(3, self.root)]

    def teardown(self):
        shutil.rmtree(self.root)

    def called(self, week, name):
        return next((child for child in self.children[week] if child.name == name), None)

    @initialize(first=NAME, second=NAME)
    def start(self, first, second):
        self.take_a_turn(0, first, str)
        self.take_a_turn(1, second, str)

    @rule(n=WINDOW, week=WEEK, name=NAME)
    def reload(self, n, week, name):
        self.windows[n] = Window(week, self.root)
        assert self.windows[n].do("move", text="spell friend")["code"] == "not-allowed"
        self.take_a_turn(n, name, str)

    @rule(n=WINDOW, name=NAME, typing=st.sampled_from([str, str.upper]))
    def take_a_turn(self, n, name, typing):
        window = self.windows[n]
        window.do("sign-out")
        window.child = self.called(window.week, name)
        if window.child:
            if asked := window.do("sign-in", text=typing(name))["result"]:
                assert window.do("resume", text=asked["id"])["ok"]
        else:
            assert window.do("sign-in", text=name)["result"] is None
            self.children[window.week].append(child := Child(name))
            window.child = child

    @rule(n=WINDOW)
    def preview(self, n):
        window = self.windows[n]
        window.do("sign-out")
        assert window.do("look")["screen"]["assignment"]["found"] == 0
        assert window.do("move", text="spell friend")["ok"]
        assert window.board.win("lode/digging", 0)["ok"]
        assert not window.do("hand-in")["ok"]
        self.take_a_turn(n, window.child.name, str)

    @rule(n=WINDOW, word=WORD)
    def spell(self, n, word):
        words = self.windows[n].child.tries[-1]
        assert self.windows[n].do("move", text=f"spell {word}")["ok"] == (word not in words)
        words += [word] * (word not in words)

    @rule(n=WINDOW)
    def undo(self, n):
        words = self.windows[n].child.tries[-1]
        assert self.windows[n].do("undo")["ok"] == bool(words)
        del words[-1:]

    @rule(n=WINDOW)
    def try_again(self, n):
        tries = self.windows[n].child.tries
        assert self.windows[n].do("again")["ok"]
        tries += [[]] * bool(tries[-1])

    @rule(n=WINDOW, step=st.integers(0, 2), right=st.booleans())
    def answer_a_step(self, n, step, right):
        board, child = self.windows[n].board, self.windows[n].child
        assert (board.win if right else board.slip)("lode/digging", step)["ok"]
        if right:
            child.stars.setdefault(step, 1 if step in child.helped else 2)
        else:
            child.helped.add(step)

    @rule(n=WINDOW, name=NAME)
    def rename(self, n, name):
        window = self.windows[n]
        child, other = window.child, self.called(window.week, name)
        if other is None:
            assert window.do("rename", text=name)["ok"]
            child.name, child.handed = name, child.handed and child.standing
        elif other is not child and any(other.standing):
            assert "Someone else" in window.do("rename", text=name)["reason"]

    @rule(n=WINDOW)
    def hand_in(self, n):
        window = self.windows[n]
        assert "folder" in window.do("hand-in")["result"]
        window.child.handed = window.child.standing
        marks = mark(read_short_code(window.do("code")["result"]["code"], BY_KEY.get))
        stars = sum(lesson.score for lesson in marks.lessons.values())
        assert (marks.spec, marks.work.name) == (WEEKS[window.week], window.child.name)
        assert (len(marks.found), stars) == window.child.standing

    @invariant()
    def each_pupil_has_just_their_own_work(self):
        for week, children in self.children.items():
            pupils = Window(week, self.root).board.session.screen()["register"]["pupils"]
            listed = [(each["name"], (each["found"], each["stars"])) for each in pupils]
            assert sorted(row for row in listed if any(row[1])) == sorted(
                (child.name, child.standing) for child in children if any(child.standing)
            )

    @invariant()
    def the_report_is_exact(self):
        for week, children in self.children.items():
            rows = report(self.root / str(week), progress=False)
            assert [(row.pupil, (row.words, row.lesson_score), row.note) for row in rows] == sorted(
                (child.name, child.handed, "") for child in children if child.handed
            )


TestTakingTurns = TakingTurns.TestCase
TestTakingTurns.settings = settings(max_examples=12, stateful_step_count=25, deadline=None)

ACTS = st.lists(st.sampled_from([*(f"spell {word}" for word in WEEKS[3].words), "undo", "again"]))


def act(pupil, acts):
    for each in acts:
        pupil.send(*(["move"] if " " in each else [each]), text=each)
    return pupil.work


@given(ACTS, ACTS, ACTS)
@settings(max_examples=40, deadline=None)
def test_merging_two_copies_loses_no_word_and_forks_nothing_that_only_went_on(shared, one, other):
    week = WEEKS[3]
    before, mine = act(Pupil(week), shared), act(Pupil(week), shared + one)
    theirs = act(Pupil(week), shared + other)
    assert mine.merged(before, week).rounds == before.merged(mine, week).rounds == mine.rounds
    both = mine.merged(theirs, week)
    assert both.found(week) >= mine.found(week) & theirs.found(week)
    if "undo" not in one + other:
        assert both.found(week) == mine.found(week) | theirs.found(week)
