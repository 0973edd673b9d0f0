"""A player's poor moves come back as puzzles, from a cell and on the board."""

import json

import pytest

from spell_lode_widget import (
    Lesson,
    LessonError,
    Replay,
    SpellLode,
    history,
    lode,
    review,
    spellosion,
)
from spell_lode_widget.lessons import summaries
from spell_lode_widget.lessons.book import Book
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.portable.snapshots import restore, snapshot_of
from spell_lode_widget.storage.store import home_store
from tests.session.boards import Board, board_for


def blundered(seed=7):
    """A round lost by digging the likeliest mines, while the clues proved other tiles safe."""
    state = lode.new_game(seed=seed, deal="no-guess")
    tiles = zip(BOARD.cells, "".join(state.layout), strict=True)
    mines = [cell for cell, tile in tiles if tile == "*"]
    while not state.over:
        odds = lode.mine_odds(state.view())
        state = state.play(f"dig {max((cell for cell in mines if cell in odds), key=odds.get)}")
    return state


def saved(seed=7):
    game = SpellLode(seed=seed, deal="no-guess")
    for move in blundered(seed).moves:
        game.play(move)
    return game


def passed_up():
    """A duel in which the person passes every turn."""
    board = board_for(spellosion.new_game(seed=1, size=7, bag="catsdogeraintes"), "easy")
    while not board.state.over:
        board.do("advance") if board.screen["thinking"] else board.play("pass")
    return board.match.record


def steps_of(widget, name):
    return widget._session.feature(Book).lesson_named(name).steps


def test_each_poor_move_is_a_puzzle_worst_first():
    rows = review([blundered(7), blundered(8)])
    poor = sorted((row for row in rows if row.grade == "poor"), key=lambda r: (-r.lost, -r.cost))
    steps = steps_of(Lesson(rows), "lode/mistakes")
    assert len(poor) == 6
    assert [step.state for step in steps] == [row.source.states()[row.step - 1] for row in poor]


def test_every_safe_tile_is_right_and_a_mine_is_wrong_without_giving_the_answer():
    widget = Lesson(review(blundered()))
    board, step = Board(widget._session), steps_of(widget, "lode/mistakes")[0]
    certain = {cell: odds for cell, odds in lode.mine_odds(step.view).items() if odds in (0, 1)}
    assert list(certain.values()).count(0) > 1
    for cell, mine in certain.items():
        verdict = board.do("judge-step", name="lode/mistakes", step=0, text=f"dig {cell}")
        assert ("after" in verdict) == (not mine)
        assert not any(other in verdict.get("reason", "") for other in certain)


def test_a_flag_on_the_only_safe_tile_is_lifted_for_the_puzzle():
    state = lode.position(["F##", "111"], mines=1, hearts=1).sample(0).play("flag c1")
    (step,) = steps_of(Lesson(review(state.play("dig b1"))), "lode/mistakes")
    assert step.task.right[0].drafts[0] in ("dig a1", "dig c1")


def test_both_games_get_a_lesson_without_the_computers_moves_and_it_can_be_published():
    session = Lesson(review([passed_up(), blundered()]))._session
    book = restore(json.loads(json.dumps(snapshot_of(session))), home_store()).feature(Book)
    assert {outline.game for outline in book.outlines()} == {"lode", "spellosion"}
    assert {step.seat for step in book.lesson_named("spellosion/mistakes").steps} == {0}


def test_a_game_in_play_gives_no_puzzle_since_that_would_be_a_hint():
    unfinished = lode.new_game(seed=7, deal="no-guess").play(blundered().moves[0])
    with pytest.raises(LessonError, match="in a finished game"):
        Lesson(review(unfinished))
    assert not Board(Replay(unfinished)._session).send("practise", saved=False)["ok"]


def summarised(board):
    while (trend := board.do("summarise"))["reviewed"] < trend["total"]:
        pass
    return trend


def test_games_shows_accuracy_and_the_commonest_mistake_and_reviews_each_game_once(monkeypatch):
    games = [saved(7), saved(8)]
    trend = summarised(Board(SpellLode()._session))
    assert [each["accuracy"] for each in trend["games"]] == [
        pytest.approx(review(game).accuracy["Player"]) for game in games
    ]
    assert trend["commonest"] == ["needless risk", 6]
    monkeypatch.setattr(summaries, "judge_step", None)
    board = Board(SpellLode()._session)
    assert board.do("summarise") == trend
    assert len(board.do("practise", saved=True)["steps"]) == 6


def test_a_review_on_the_board_is_kept_and_goes_with_its_game(home):
    board = Board(Replay(saved())._session)
    assert board.screen["poorMoves"] == len(board.do("practise", saved=False)["steps"]) == 3
    assert len(list((home / "reviews").iterdir())) == 1
    Board(SpellLode()._session).do("delete", text=history()[0].id)
    assert list((home / "reviews").iterdir()) == []


def test_a_summary_that_is_damaged_or_cannot_be_written_is_made_again(home):
    saved()
    (home / "reviews").touch()
    whole = summarised(Board(SpellLode()._session))
    (home / "reviews").unlink()
    home_store().summaries.put(history()[0].id, {"method": 1, "poor": "none"})
    assert summarised(Board(SpellLode()._session)) == whole
    assert whole["poor"] == 3


def test_a_lesson_of_the_most_puzzles_fits_in_a_saved_notebook():
    widget = Lesson(review([blundered(seed) for seed in range(14)]))
    assert widget.progress[0].steps == 40
    assert len(json.dumps([widget.get_state(), widget._repr_mimebundle_()], indent=1)) < 150_000
