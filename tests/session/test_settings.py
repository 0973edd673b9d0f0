"""Settings belong to the game, and not to the board that shows it."""

from dataclasses import replace

import pytest

from spell_lode_widget import SpellLode, Spellosion, lode, spellosion
from tests.session.boards import Board


def finished(game):
    while not game.state.over:
        game.play("pass")
    return game


def rules_of(game):
    view = game.state.view()
    return view.size, view.orbs_per_tile, view.theme


def by_continuing(kind):
    game = kind()
    board = Board(game._session)
    board.do("open", text=board.screen["offer"]["id"])
    return game


@pytest.mark.parametrize("again", [by_continuing, lambda kind: kind.resume()])
class TestAfterComingBack:
    def test_a_rematch_keeps_the_board_the_orbs_and_the_theme(self, again):
        Spellosion(opponent="local", size=7, orbs_per_tile=2, theme="food").play("pass")
        game = finished(again(Spellosion))
        Board(game._session).do("rematch")
        assert rules_of(game) == (7, 2, "food")

    def test_a_rematch_keeps_a_players_own_theme(self, again):
        Spellosion(opponent="local", theme=["wolf", "bear"]).play("pass")
        game = finished(again(Spellosion))
        Board(game._session).do("rematch")
        assert game.state.view().theme_words == ("bear", "wolf")

    def test_a_theme_that_was_left_to_chance_is_left_to_chance_again(self, again):
        Spellosion(opponent="local", size=7).play("pass")
        assert again(Spellosion)._session.screen()["chosen"] == {"size": 7}

    def test_dig_again_in_practice_deals_a_board_that_needs_no_guess(self, again):
        first = SpellLode(deal="no-guess", seed=7)
        first.play(lode.choose_move(first.state.view()))
        game = again(SpellLode)
        while not game.state.over:
            game.play(lode.choose_move(game.state.view()))
        Board(game._session).do("rematch")
        assert (game.state.deal, game.record.mode) == ("no-guess", "practice")


def test_a_save_that_does_not_say_what_was_chosen_keeps_every_setting():
    record = finished(Spellosion(opponent="local", size=7, seed=7)).record
    game = Spellosion.resume(replace(record, extras={"opponent": "local", "home": 0}))
    before = rules_of(game)
    Board(game._session).do("rematch")
    assert rules_of(game) == before


def test_a_prepared_states_house_rules_last_into_the_rematch():
    state = spellosion.new_game(size=11, orbs_per_tile=2, theme="food")
    game = finished(Spellosion(state, opponent="local"))
    Board(game._session).do("rematch")
    assert rules_of(game) == (11, 2, "food")
