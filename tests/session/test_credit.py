"""A move, a score and a day's result are credited to whoever earned them, with any help named."""

import datetime

import pytest

from spell_lode_widget import Record, SpellLode, Spellosion, best_scores, forget, lode, review
from spell_lode_widget.lode.scoring import BOARD
from tests.session.boards import Board

DAY = "2026-03-14"


def passer(view):
    return "pass"


def autoplayed(game, moves=None):
    while not game.state.over and len(game.moves) != moves:
        game.play(lode.choose_move(game.state.view()))
    return game


def lost(game):
    tiles = zip(BOARD.cells, "".join(game.state.layout), strict=True)
    view = game.state.view()
    mines = (cell for cell, tile in tiles if tile == "*" and cell in view.covered - view.flags)
    while not game.state.over:
        game.dig(next(mines))
    return game


def result(game):
    return Board(game._session).do("daily-summary", date=DAY)["result"]


# Bots and stand-ins


def left_against_passer():
    game = Spellosion(seed=3, opponent=passer)
    game.play("swap")
    return game


def test_resume_takes_the_bot_back():
    left_against_passer()
    game = Spellosion.resume(opponent=passer)
    game.play("swap")
    assert (game.moves[-1], game.record.players) == ("pass", ("Player", "passer"))


def test_a_board_that_holds_the_bot_continues_against_it():
    left = left_against_passer()
    game = Spellosion(opponent=passer)
    Board(game._session).do("open", text=left.record.id)
    assert game.opponent is passer


def test_another_bot_does_not_take_the_seat_unasked():
    left = left_against_passer()
    game = Spellosion(opponent=lambda view: "swap")
    Board(game._session).do("open", text=left.record.id)
    assert game.opponent == "normal"


def test_a_stand_in_is_named_on_the_board_in_the_record_and_in_the_review():
    left_against_passer()
    game = Spellosion.resume()
    screen = game._session.screen()
    assert screen["names"] == ["You", "Stand-in"]
    assert "stands in for passer" in screen["notice"]
    game.play("swap")
    assert game.record.players == ("Player", "passer and Stand-in")
    assert review(game)[-1].player == "passer and Stand-in"
    assert Spellosion.resume(opponent=passer).record.players == game.record.players


def test_a_bot_that_never_moved_gets_no_credit_for_its_stand_in():
    game = Spellosion(seed=3, opponent=lambda view: 1 / 0)
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
        game.play("swap")
    Board(game._session).do("advance", standIn=True)
    assert game.record.players == ("Player", "Stand-in")


# Help


def test_a_hint_before_the_first_move_outlasts_running_the_cell_again():
    SpellLode.daily(DAY).hint()
    assert "with 1 hint" in result(autoplayed(SpellLode.daily(DAY)))


def test_a_hint_before_the_first_move_of_a_seed_voids_its_best_score_and_is_no_game_to_continue():
    waiting = SpellLode()
    waiting.flag("a1")
    SpellLode(seed=7).hint()
    assert SpellLode.resume().record.parent == waiting.record.id
    assert autoplayed(SpellLode(seed=7)).score
    assert best_scores() == {}


def test_odds_left_on_are_named_and_are_not_a_hint_for_every_move():
    game = SpellLode.daily(DAY)
    Board(game._session).do("overlay")
    game.hint()
    assert result(autoplayed(game)).splitlines()[1].endswith(", with odds on and 1 hint")


# Best scores


def test_a_round_that_is_resumed_again_and_again_sets_a_best_score():
    autoplayed(SpellLode(seed=7), 3)
    autoplayed(SpellLode.resume(), 6)
    game = autoplayed(SpellLode.resume())
    assert list(best_scores().values()) == [game.score]


def seen_to_the_end(game, kept):
    lost(game)
    return SpellLode.resume(kept)


def seen_and_deleted(game, kept):
    forget(lost(game).record.id)
    return SpellLode.resume(Record.from_code(kept.code))


def hinted(game, kept):
    game.hint()
    return SpellLode.resume(kept)


def explored_on_a_twin(game, kept):
    first, twin = autoplayed(SpellLode.resume(), 5), SpellLode.resume(kept)
    lost(twin)
    return first


def explored_on_the_first_board(game, kept):
    later = autoplayed(SpellLode.resume(), 5)
    lost(game)
    return later


def explored_on_a_later_board(game, kept):
    lost(SpellLode.resume())
    return game


@pytest.mark.parametrize(
    "spoil",
    [
        seen_to_the_end,
        seen_and_deleted,
        hinted,
        explored_on_a_twin,
        explored_on_the_first_board,
        explored_on_a_later_board,
    ],
)
def test_a_round_that_was_seen_by_any_other_route_sets_no_best_score(spoil):
    game = autoplayed(SpellLode(seed=7), 3)
    second_sight = autoplayed(spoil(game, game.record))
    assert second_sight.score > 0
    assert not second_sight._session.screen()["newBest"]
    assert second_sight.score not in best_scores().values()


@pytest.mark.parametrize("copy", [lambda game: SpellLode(game.state), lambda _: SpellLode(seed=7)])
@pytest.mark.parametrize(
    "carry_on", [lambda game: game, lambda game: SpellLode.resume(game.record)]
)
def test_a_round_whose_mines_were_seen_on_a_later_copy_sets_no_best_score(copy, carry_on):
    game = autoplayed(SpellLode(seed=7), 3)
    lost(copy(game))
    assert autoplayed(carry_on(game)).score > 0
    assert best_scores() == {}


def test_another_round_in_between_does_not_void_a_best_score():
    game = autoplayed(SpellLode(seed=7), 3)
    lost(SpellLode(seed=8))
    assert autoplayed(game).score in best_scores().values()


def test_an_earlier_record_of_a_daily_is_no_first_try():
    game = autoplayed(SpellLode.daily(DAY), 2)
    kept = game.record
    game.hint()
    assert result(autoplayed(SpellLode.resume(kept))) is None


# Days


def test_todays_daily_goes_by_the_players_clock_and_spends_no_other_days_try():
    kernels = datetime.date.today()
    players = (kernels - datetime.timedelta(1)).isoformat()
    game = SpellLode.daily()
    board = Board(game._session)
    assert game.view["asksDay"]
    board.do("my-day", date=players)
    assert (board.screen["daily"]["date"], board.screen["asksDay"]) == (players, False)
    lost(game)
    assert board.do("daily-summary", date=kernels.isoformat())["standing"] == "new"


def test_a_named_day_and_a_game_that_has_begun_ignore_the_clock():
    named, begun = SpellLode.daily(DAY), autoplayed(SpellLode.daily(), 1)
    for game in (named, begun):
        before = game.state
        Board(game._session).do("my-day", date="2020-01-01")
        assert game.state is before


def test_a_friend_who_has_played_the_daily_is_shown_both_scores(tmp_path, monkeypatch):
    theirs = autoplayed(SpellLode.daily(DAY))
    monkeypatch.setenv("SPELL_LODE_HOME", str(tmp_path))
    lost(SpellLode.daily(DAY))
    notice = SpellLode.challenge(theirs)._session.screen()["notice"]
    assert notice.startswith(f"Your friend scored {theirs.score} points. You scored 0")


# Arguments


@pytest.mark.parametrize(
    ("call", "blamed"),
    [
        (lambda: SpellLode.daily(seed=3), r"SpellLode.daily\(\) has no argument 'seed'"),
        (lambda: SpellLode.resume(opponent="hard"), r"SpellLode.resume\(\) has no argument"),
        (lambda: Spellosion.daily(opponent="hard"), r"Spellosion.daily\(\) has no argument"),
        (lambda: Spellosion.resume(rules="showdown"), r"Spellosion.resume\(\) has no argument"),
        (lambda: SpellLode.daily(state=lode.new_game()), r"SpellLode.daily\(\) has no argument"),
        (lambda: SpellLode(score=5), r"SpellLode\(\) has no argument 'score'"),
    ],
)
def test_a_refused_argument_is_blamed_on_the_call_that_was_made(call, blamed):
    with pytest.raises(TypeError, match=blamed):
        call()
