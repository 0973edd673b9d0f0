"""Traits that are observed, linked and set, and assignments that are never ignored."""

import inspect

import ipywidgets
import pytest
import traitlets

from spell_lode_widget import (
    Assignment,
    Classroom,
    Lesson,
    Replay,
    SpellLode,
    Spellosion,
    best_scores,
    history,
    lode,
    spellosion,
)

FLAGGED = lode.new_game(seed=7).play("flag a1").play("flag b1")
WIDGETS = {
    SpellLode: SpellLode,
    Spellosion: Spellosion,
    Replay: lambda: Replay(FLAGGED),
    Lesson: lambda: Lesson("lode/digging"),
    Assignment: lambda: Assignment(["island"]),
    Classroom: Classroom,
}


def click(widget, kind, **fields):
    widget._receive({"id": "1", "kind": kind, "revision": widget.view["revision"], **fields}, [])


def observed(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


def test_moves_and_state_are_observed_whoever_moved():
    game = Spellosion(seed=3, opponent=lambda view: "swap")
    moves, states = observed(game, "moves"), observed(game, "state")
    game.play("pass")
    click(game, "move", text="swap")
    click(game, "advance")
    click(game, "set", text="sound", value=True)
    game.undo()
    assert [len(each) for each in moves] == [1, 2, 3, 4, 2]
    assert [state.moves for state in states] == moves


@pytest.mark.parametrize("make", [SpellLode, Spellosion, WIDGETS[Replay]])
def test_state_and_moves_are_never_synced(make):
    assert {"state", "moves"} <= set(make().trait_names()) - set(make().get_state())


def test_an_observer_sees_every_trait_in_step_and_may_move():
    game, seen = SpellLode(seed=7), []

    def flag_on(change):
        seen.append((len(change.old), len(change.new), game.view["step"]))
        if len(game.moves) < 3:
            game.flag(f"a{len(game.moves) + 1}")

    game.observe(flag_on, "moves")
    game.flag("a1")
    assert seen == [(0, 1, 1), (1, 2, 2), (2, 3, 3)]


def test_a_replay_follows_a_slider():
    replay, slider = Replay(FLAGGED), ipywidgets.IntSlider(max=9)
    traitlets.dlink((slider, "value"), (replay, "step"))
    moves, states = observed(replay, "moves"), observed(replay, "state")
    slider.value = 1
    slider.value = 9
    assert moves == [("flag a1",), FLAGGED.moves]
    assert states[-1] == FLAGGED


def test_setting_the_state_prepares_that_position_and_the_game_before_it_stays_saved():
    game = SpellLode()
    game.flag("h8")
    before, states = game.record.id, observed(game, "state")
    game.state = FLAGGED
    assert (states, game.view["step"]) == ([FLAGGED], 2)
    while not game.state.over:
        game.play(lode.choose_move(game.state.view()))
    assert (before, 1) in {(row.id, row.moves) for row in history()}
    assert game.score > 0
    assert best_scores() == {}


def test_two_boards_can_be_linked():
    one, other = SpellLode(seed=7), SpellLode()
    traitlets.link((one, "state"), (other, "state"))
    one.flag("a1")
    other.flag("b1")
    assert one.state == other.state == FLAGGED


@pytest.mark.parametrize("wrong", [FLAGGED.view(), spellosion.new_game(), 7])
def test_only_a_state_of_the_same_game_can_be_set(wrong):
    with pytest.raises(TypeError, match=r"state must be a state from lode.new_game\(\)"):
        SpellLode().state = wrong


def test_the_opponent_can_be_changed_in_mid_game():
    def passer(view):
        return "pass"

    game = Spellosion(seed=3, opponent="easy")
    game.play("swap")
    opponents = observed(game, "opponent")
    game.opponent = passer
    game.play("swap")
    assert (game.moves[-1], game.record.players[1]) == ("pass", "Computer and passer")
    game.opponent = "expert"
    assert opponents == [passer, "expert"]
    assert Spellosion.resume().opponent == "expert"
    with pytest.raises(ValueError, match="opponent must be"):
        game.opponent = "grandmaster"
    with pytest.raises(ValueError, match="same opponent for everyone"):
        Spellosion.daily().opponent = "easy"


@pytest.mark.parametrize("kind", WIDGETS)
def test_no_argument_and_no_near_miss_of_a_trait_is_assigned_in_silence(kind):
    widget = WIDGETS[kind]()
    traits = {name for name in widget.trait_names() if not name.startswith("_")}
    arguments = set(inspect.signature(kind.__init__).parameters) - {"self", "traits"}
    near = {miss for name in traits for miss in (f"{name}s", name.title(), name[:-1])}
    others = {"portable", "state", "position", "step", "heat", "opponent"}
    for name in (arguments | others | {each for each in near if len(each) > 2}) - traits:
        with pytest.raises((traitlets.TraitError, AttributeError)):
            setattr(widget, name, 8)


def test_a_refused_assignment_says_what_to_do_and_a_name_of_ones_own_is_kept():
    game = SpellLode()
    with pytest.raises(traitlets.TraitError, match=r"Make another: SpellLode\(seed=\.\.\.\)"):
        game.seed = 8
    with pytest.raises(traitlets.TraitError, match="Did you mean 'hearts'"):
        game.heart = 8
    with pytest.raises(traitlets.TraitError, match="hint is a method"):
        game.hint = False
    game.pupil_number = 8
    assert game.pupil_number == 8
