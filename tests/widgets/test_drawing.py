"""What a cell draws on a board, and what it hears from one."""

import json
import pickle
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from traitlets import TraitError, dlink

from spell_lode_widget import Board, Record, Replay, SpellLode, Spellosion, export, lode, spellosion

ROW = lode.position(["###", "121"], mines=2)
LETTERS = lode.position(["#####", "11100"], mines=1, letters=["", "gold"])
CHAIN = spellosion.position(
    letters={"b1": "t"}, rack="a", orbs={"a1": 1, "a2": 2}, owners={"a1": 0, "a2": 1}, theme="food"
)
DRAWING = {
    "marks": {"a1": "bad"},
    "heat": {"b1": -2.5, "c1": 40.0},
    "labels": {"a2": "<b>"},
    "paths": [["a1", "b2"]],
    "caption": "Look & see.",
}
BOARDS = [
    lambda **traits: Board(ROW, **traits),
    lambda **traits: SpellLode(seed=7, **traits),
    lambda **traits: Spellosion(seed=7, **traits),
    lambda **traits: Replay(lode.new_game(seed=7).play("flag a1"), **traits),
    lambda **traits: Replay(lode.prove(ROW, "b1"), **traits),
]


def described(svg):
    return ElementTree.fromstring(svg)[0].text


@pytest.mark.parametrize("make", BOARDS)
def test_a_drawing_is_synced_exported_and_described_until_it_is_cleared(make, tmp_path):
    board = make(**DRAWING, selected="B2")
    assert {name: board.get_state()[name] for name in DRAWING} == DRAWING
    assert board.selected == "b2"
    told = described(export(board, tmp_path / "board.svg").read_text("utf-8"))
    for words in ("c1: ", "40", "-2.5", "<b>", "An arrow: a1 to b2", "Look & see."):
        assert words in told
    assert "Look &amp; see." in export(board, tmp_path / "a.html", portable=False).read_text(
        "utf-8"
    )
    board.show(None)
    assert [getattr(board, name) for name in DRAWING] == [{}, {}, {}, [], ""]


@pytest.mark.parametrize("make", BOARDS[:2])
@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("marks", {"j9": "bad"}, "board runs from a1 to"),
        ("marks", {"a1": "red"}, "'look', 'clue', 'good' or 'bad'"),
        ("marks", "a1", "mapping by cell"),
        ("heat", {"a1": float("nan")}, "heat on a1"),
        ("heat", {"a1": np.float32("inf")}, "heat on a1"),
        ("heat", {"a1": "hot"}, "heat on a1"),
        ("heat", {"a1": 10**400}, "heat on a1"),
        ("heat", [1, 2], "mapping by cell"),
        ("labels", {"a1": "x" * 13}, "at most 12"),
        ("paths", ["a1", "b2"], "lists of cells"),
        ("paths", [["a1", "z1"]], "board runs from"),
        ("paths", iter(lambda: ["a1"], None), "at most 200"),
        ("caption", ["Hello"], "caption is text"),
        ("selected", "a9", "board runs from"),
        ("mark", {}, "Did you mean 'marks'"),
    ],
)
def test_a_bad_drawing_is_a_trait_error_and_changes_nothing(make, name, value, message):
    board = make(**DRAWING)
    with pytest.raises(TraitError, match=message):
        setattr(board, name, value)
    assert board.drawing.to_json() == DRAWING


def test_heat_takes_the_numbers_that_a_notebook_has():
    board = Board(ROW, heat=pd.Series({"a1": np.int64(3), "B1": Fraction(1, 2)}), labels={"a1": 7})
    assert json.dumps([board.heat, board.labels]) == '[{"a1": 3.0, "b1": 0.5}, {"a1": "7"}]'


def test_a_change_inside_paths_is_refused_too():
    board = Board(ROW, paths=[["a1", "b1"]])
    for listed in (board.paths, board.paths[0]):
        with pytest.raises(TraitError, match=r"\+="):
            listed.append("c1")
    board.paths += [["a2", "b2"]]
    assert pickle.loads(pickle.dumps(board.paths)) == [["a1", "b1"], ["a2", "b2"]]


def test_a_change_inside_a_trait_is_refused_and_says_what_works():
    board = Board(ROW, marks=["a1"])
    with pytest.raises(TraitError, match=r"\|="):
        board.marks["b1"] = "good"
    board.marks |= {"b1": "good"}
    assert pickle.loads(pickle.dumps(board.marks)) == {"a1": "look", "b1": "good"}


@pytest.mark.parametrize(
    ("view", "solve", "part", "drawn"),
    [
        (ROW, lode.mine_odds, "heat", {"a1": 1, "b1": 0, "c1": 1}),
        (ROW, lode.hint, "marks", {"b1": "good"}),
        (ROW, lambda view: lode.hint(view).ladder[0][0], "marks", {"b2": "clue"}),
        (ROW, lambda view: lode.prove(view, "a1"), "marks", {"a1": "bad"}),
        (ROW, lambda view: lode.arrangements(view, "a1"), "heat", {"a1": 1}),
        (ROW, lambda view: lode.arrangements(view, "a1")[0], "labels", {"c1": "mine"}),
        (LETTERS, lode.best_words, "paths", [["a2", "b2", "c2", "d2"]]),
        (LETTERS, lambda view: lode.find_words(view)[:1], "paths", [["a2", "b2", "c2", "d2"]]),
        (CHAIN, spellosion.legal_plays, "marks", {}),
        (CHAIN, lambda view: spellosion.preview(view, "play a1 across at"), "labels", {"a1": "A"}),
        (CHAIN, spellosion.hint, "labels", {"a1": "A"}),
        (CHAIN, spellosion.candidates, "marks", {}),
        (CHAIN, spellosion.best_probes, "marks", {}),
        (CHAIN, lambda view: spellosion.why_not(view, "wolf"), "marks", {}),
        (CHAIN, lambda view: spellosion.split(view, "wolf"), "marks", {}),
    ],
)
def test_show_draws_any_result_in_place_of_the_last(view, solve, part, drawn):
    board = Board(view, labels={"b2": "old"})
    board.show(solve(view))
    shown = getattr(board, part)
    assert (shown if part == "paths" else {cell: shown[cell] for cell in drawn}) == drawn
    assert board.caption
    assert "b2" not in board.labels


def test_a_result_about_another_board_is_refused_whole():
    board = Board(ROW, **DRAWING)
    with pytest.raises(TraitError, match="runs from a1 to c2"):
        board.show(lode.mine_odds(LETTERS))
    with pytest.raises(TypeError, match="solver's result"):
        board.show("a1")
    assert board.drawing.to_json() == DRAWING


@pytest.mark.parametrize("make", BOARDS)
def test_a_callback_that_fails_is_reported_and_the_next_is_still_called(make, capsys):
    board, heard, sent = make(), [], []
    board.send = sent.append
    board.on_click(lambda cell: 1 / 0)
    board.on_click(heard.append)
    for cell in ("b1", "z9", None, "a2"):
        board._handle_custom_msg({"kind": "click", "cell": cell}, [])
    board.on_click(heard.append, remove=True)
    board._handle_custom_msg({"kind": "click", "cell": "c1"}, [])
    assert (heard, board.selected) == (["b1", "a2"], "c1")
    assert sent[0]["text"] == "ZeroDivisionError: division by zero"
    assert "1 / 0" in capsys.readouterr().err


def test_the_odds_follow_a_round_to_its_end_and_count_as_one_hint():
    game = SpellLode(seed=7, deal="no-guess")
    dlink((game, "state"), (game, "heat"), lambda state: lode.mine_odds(state.view()))
    for _ in range(2):
        while not game.state.over:
            game.play(lode.choose_move(game.state.view()))
            assert game.heat == dict(lode.mine_odds(game.state.view()).items())
        assert game.record.hints == 1
        game.state = lode.new_game(seed=8, deal="no-guess")


def test_advice_shown_on_a_live_game_is_a_hint_and_a_mark_of_ones_own_is_not():
    game = SpellLode(seed=7, deal="no-guess", marks={"a1": "look"})
    game.flag("h8")
    assert game.record.hints == 0
    for _ in range(2):
        game.show(lode.hint(game.state.view()))
    assert game.record.hints == SpellLode.resume().record.hints == 1
    assert game.marks


@pytest.mark.parametrize(("widget", "view"), [(SpellLode, LETTERS), (Spellosion, CHAIN)])
def test_a_sampled_position_is_played_saved_resumed_and_replayed(widget, view):
    game = widget(view.sample(1))
    game.play(game.hint().move)
    resumed = widget.resume(game.record.id)
    assert resumed.state == game.state
    while not resumed.state.over:
        resumed.play(resumed.hint().move)
    replay = Replay(resumed.record.id)
    assert replay.state.view(0) == view
    assert len(replay.review) == len(resumed.moves)


def test_a_board_shows_one_position_after_another_of_either_game():
    board = Board(lode.new_game(seed=7), selected="h8", marks={"h8": "good"})
    for position in (ROW, CHAIN, spellosion.new_game(seed=7)):
        board.position = position
        assert described(board._picture()).startswith(repr(position))
    assert (board.selected, board.marks) == (None, {"h8": "good"})
    with pytest.raises(TraitError, match="view or a state"):
        board.position = ["###"]


@pytest.mark.parametrize("view", [lode.new_game(seed=7, deal="classic").view(), CHAIN])
def test_a_board_of_a_state_gives_away_no_secret(view):
    boards = [Board(view.sample(seed)) for seed in (1, 2)]
    one, other = ([b.get_state() | {"layout": 0}, b._picture(), repr(b)] for b in boards)
    assert one == other


def test_a_board_adds_at_most_40_kb_to_a_notebook():
    duel = spellosion.new_game(seed=7)
    while not duel.over:
        duel = duel.play(spellosion.choose_move(duel.view(duel.turn), level="easy"))
    round_ = lode.new_game(seed=7, deal="no-guess").view()
    boards = map(Board, (duel.view(0), spellosion.new_game(seed=7), round_))
    for board in (*boards, Board(round_, heat=lode.mine_odds(round_))):
        assert len(json.dumps([board.get_state(), board._repr_mimebundle_()], indent=1)) <= 40_000


def test_a_replay_of_a_proof_steps_through_its_sentences():
    proof = lode.prove(ROW, "b1")
    replay = Replay(proof)
    for step, remark in enumerate(proof.remarks):
        replay.step = step
        assert described(replay._picture()).endswith(remark.text)
    replay.step = 99
    assert replay.step == replay.last == len(proof.remarks) - 1


def test_a_replay_of_a_preview_steps_through_its_waves_to_what_the_play_does():
    move = "play a1 across at"
    replay, orbs = Replay(spellosion.preview(CHAIN, move)), []
    for step in range(replay.last + 1):
        replay.step = step
        orbs.append(replay.position.orbs)
    assert orbs[:2] == [{"a1": 2, "a2": 2}, {"b1": 1, "a2": 3}]
    after = CHAIN.sample(1).play(move).view(0)
    assert (len(orbs), orbs[-1], replay.position.owners) == (3, after.orbs, after.owners)


def test_a_note_keeps_its_whole_drawing_and_the_colours_of_its_cells():
    replay = Replay(lode.new_game(seed=7).play("flag a1"))
    replay.note(0, "", **DRAWING)
    replay.note(1, "Not there.", cells={"d4": "bad"})
    first, second = Record.from_code(replay.record.code).notes
    assert first.drawing.to_json() == DRAWING
    assert (second.cells, second.drawing.marks) == (("d4",), {"d4": "bad"})
    assert "An arrow: a1 to b2" in described(replay._picture())
    with pytest.raises(ValueError, match="part of a drawing"):
        replay.note(1, "Here", arrows=[])
