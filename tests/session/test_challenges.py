"""Challenge a friend: any finished deal, as a cell or as a link's code."""

from dataclasses import replace

import pytest

from spell_lode_widget import Lexicon, Record, SpellLode, Spellosion, best_scores, lode, spellosion
from spell_lode_widget.core.errors import RecordError
from tests.records.games import finished_duel, finished_round
from tests.session.test_daily import DAY, board_of, lose, summary


@pytest.fixture
def at_a_friends(tmp_path, monkeypatch):
    """Call it to move to a computer with no saves."""
    return lambda: monkeypatch.setenv("SPELL_LODE_HOME", str(tmp_path))


def run(cell):
    imports, call = cell.split("\n\n")
    names = {}
    exec(imports, names)
    return eval(call, names)


def test_the_cell_deals_an_unseeded_round_with_its_score_and_sets_no_best(at_a_friends):
    mine = lose(SpellLode())
    ways = board_of(mine).do("challenge")
    assert Record.from_code(ways["code"]).moves == ()
    at_a_friends()
    theirs = run(ways["cell"])
    assert (theirs.state.layout, theirs.state.moves) == (mine.state.layout, ())
    assert board_of(theirs).screen["challenge"] == {"score": 0, "won": False}
    assert (board_of(theirs).screen["ranking"], best_scores()) == (None, {})


def test_a_finished_record_is_a_challenge_too():
    game = SpellLode.challenge(Record.of(finished_round()))
    assert board_of(game).screen["challenge"] == {"score": 80, "won": True}


@pytest.mark.parametrize(("opponent", "faced"), [("hard", "hard"), ("local", "normal")])
def test_a_friend_meets_the_same_computer_or_else_the_normal_one(opponent, faced):
    theirs = run(board_of(Spellosion(finished_duel(), opponent=opponent)).do("challenge")["cell"])
    assert theirs.record.deal == Record.of(finished_duel()).deal
    assert board_of(theirs).screen["opponent"] == faced


def test_a_friend_takes_the_second_seat_if_the_player_had_it():
    record = replace(Record.of(finished_duel()), extras={"opponent": "easy", "home": 1})
    screen = board_of(Spellosion.challenge(record)).screen
    assert (screen["seat"], screen["thinking"], screen["challenge"]["won"]) == (1, True, False)


def test_a_links_challenge_is_saved_at_once_and_a_second_click_carries_on(at_a_friends):
    mine = lose(SpellLode())
    code = board_of(SpellLode()).do("challenge", saved=mine.record.id)["code"]
    at_a_friends()
    board = board_of(SpellLode())
    board.do("accept", text=f"{code}).")
    assert SpellLode.resume().state.layout == mine.state.layout
    board.play("flag a1").do("accept", text=code)
    assert board.state.moves == ("flag a1",)


def test_a_daily_challenge_is_the_friends_own_first_try(at_a_friends):
    mine = lose(SpellLode.daily(DAY), words=1)
    cell = board_of(mine).do("challenge")["cell"]
    at_a_friends()
    screen = board_of(lose(run(cell))).screen
    assert (screen["challenge"]["score"], screen["score"]) == (mine.score, 0)
    assert (summary()["streak"], summary()["days"][-1]["score"]) == (1, 0)


def test_an_unfinished_game_another_games_code_and_a_cut_code_are_refused():
    assert "finished" in board_of(SpellLode()).send("challenge")["reason"]
    with pytest.raises(RecordError, match="of Spellosion, not of Spell Lode"):
        SpellLode.challenge(finished_duel())
    board = board_of(Spellosion(spellosion.new_game(seed=1)))
    code = Record.of(finished_duel()).code
    assert "cut short" in board.send("accept", text=code[:-20])["reason"]
    assert board.state == spellosion.new_game(seed=1)


def test_a_long_word_list_goes_in_a_cell_and_not_in_a_link():
    words = list(Lexicon.default())[::10]
    ways = board_of(lose(SpellLode(lode.new_game(lexicon=words)))).do("challenge")
    assert ways["code"] is None
    assert list(run(ways["cell"]).state.lexicon) == words


def test_a_notebook_links_to_the_named_site(monkeypatch):
    board = board_of(SpellLode(finished_round()))
    assert board.do("challenge")["page"] is None
    monkeypatch.setenv("SPELL_LODE_ONLINE_SITE", "https://school.example/games/spellosion.html")
    assert board.do("challenge")["page"] == "https://school.example/games/lode.html"
