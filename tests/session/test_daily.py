"""The daily game: one deal for a date, a true par, and only the first try counts."""

import hashlib
import json
import re
from datetime import date, datetime, timedelta

import pytest

from spell_lode_widget import Lexicon, SpellLode, Spellosion, forget, history, lode, spellosion
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.games import DAILIES, GAMES
from spell_lode_widget.lode.daily import par
from spell_lode_widget.portable.snapshots import name_of, restore, snapshot_of
from spell_lode_widget.storage.store import Store
from spell_lode_widget.words import lexicon
from tests.lode.solver.peers import cleared, clears_without_a_guess, milp_points, mines_in
from tests.session.boards import Board, match_of

DAY = date(2026, 3, 14)
LAYOUT = (
    *("**en*egn", "talso*u*", "*gglcedr", "ote*rne*"),
    *("**begsra", "*rnhgetn", "oac*niu*", "e**aigq*"),
)


def dealt(name, day):
    return GAMES[name].new_game(**DAILIES[name].arguments(day))


def board_of(widget):
    return Board(widget._session)


def lose(game, *, words=0):
    """End a round on its mines, after clearing all but one tile and playing some best words."""
    if words:
        safe = set(game.state.view().covered) - mines_in(game.state)
        best = lode.best_words(cleared(game.state).view())[:words]
        for cell in (cell for word in best for cell in word.path if cell in safe):
            if cell in game.state.view().covered:
                game.dig(cell)
        for word in best:
            game.spell(word.path)
    for mine in sorted(mines_in(game.state) - set(game.state.view().hit))[: game.hearts]:
        game.dig(mine)
    return game


def summary(day=DAY, today=DAY, widget=SpellLode):
    return board_of(widget(seed=1)).do("daily-summary", date=str(day), today=str(today))


def test_one_days_deals_in_full():
    assert (SpellLode.daily(DAY).state.layout, dealt("lode", DAY).opening) == (LAYOUT, ("f6",))
    deal = Spellosion.daily(date="2026-03-14").record.deal
    assert deal["bag"] == "otepeslyosliynmeeaocrlctarahvremrsenfibwgpietutdukehogadsnai"
    assert (deal["rules"], deal["theme"]) == ("showdown", "home")
    assert deal["secrets"][:3] == ["lamp", "sink", "cook"]


@pytest.mark.parametrize(
    ("name", "digest"), [("lode", "a89a642ff0ed4d90"), ("spellosion", "18914906278fe2dd")]
)
def test_the_deals_of_two_years_never_move(name, digest):
    days = (date(2026, 1, 1) + timedelta(37 * n) for n in range(20))
    deals = [GAMES[name].deal_of(dealt(name, day)) for day in days]
    assert hashlib.sha256(json.dumps(deals, sort_keys=True).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("name", DAILIES)
def test_a_new_default_word_list_moves_no_deal(name, monkeypatch):
    before = dealt(name, DAY)
    monkeypatch.setattr(lexicon, "DEFAULT_ID", "common-1")
    assert len(Lexicon.default()) < 5000
    assert dealt(name, DAY) == before


@pytest.mark.parametrize("day", [DAY + timedelta(n) for n in range(3)])
def test_the_round_needs_no_guess_and_its_par_is_the_optimum(day):
    state = dealt("lode", day)
    assert clears_without_a_guess(state)
    assert par(state) == milp_points(lode.find_words(cleared(state).view()))


@pytest.mark.slow
def test_par_is_proved_for_every_day_of_ten_years():
    states = (dealt("lode", date(2026, 1, 1) + timedelta(n)) for n in range(3653))
    assert all(lode.best_words(cleared(state).view()).exact for state in states)


def test_par_can_be_scored():
    game = SpellLode.daily(DAY)
    for cell in sorted(set(game.state.view().covered) - mines_in(game.state)):
        if cell in game.state.view().covered:
            game.dig(cell)
    words = lode.best_words(game.state.view())
    for word in words:
        game.spell(word.path)
    game.finish()
    lines = ["Spell Lode 2026-03-14", "710 of par 710", "🟨" * 10, "💎" * len(words) + "🏁"]
    assert summary()["result"] == "\n".join(lines)


def test_a_date_is_a_date_a_moment_or_text_and_today_by_default():
    given = [DAY, datetime(2026, 3, 14, 23, 59), " 2026-03-14 "]
    assert {SpellLode.daily(date=day).state.layout for day in given} == {LAYOUT}
    before, seed, after = date.today(), SpellLode.daily().state.seed, date.today()
    assert seed in (f"daily {before}", f"daily {after}")


@pytest.mark.parametrize("day", ["14/03/2026", "2026-02-30", "", 20260314])
def test_a_doubtful_date_is_refused(day):
    with pytest.raises(ValueError, match='like "2026-03-14"'):
        SpellLode.daily(date=day)


def test_a_result_tells_of_mines_and_help_and_names_no_word_or_tile():
    game = SpellLode.daily(DAY)
    game.hint()
    lose(game)
    lines = ["Spell Lode 2026-03-14", "0 of par 710, with 1 hint", "⬛" * 10, "💥💥💥💔"]
    assert summary()["result"] == "\n".join(lines)


def test_a_spellosion_result_has_a_row_of_moves_for_each_seat_and_no_letter():
    game = Spellosion.daily(DAY)
    for move in ("guess sofa", "guess lamp", "swap"):
        game.play(move)
    while not game.state.over:
        game.play(spellosion.choose_move(game.state.view(0), level="easy"))
    title, score, mine, theirs = summary(widget=Spellosion)["result"].splitlines()
    assert title == "Spellosion 2026-03-14"
    assert score == f"{['Won', 'Lost'][game.state.winner]} {game.totals[0]} to {game.totals[1]}"
    assert mine.startswith("🙂❌🔓")
    assert len(mine + theirs) == 2 + len(game.state.moves)
    assert not re.search(r"\w", mine + theirs)


def test_running_the_cell_again_carries_on_with_the_first_try():
    SpellLode.daily(DAY).flag("a8")
    assert (summary()["standing"], summary()["played"]) == ("begun", 0)
    game = SpellLode.daily(DAY)
    assert game.state.moves == ("flag a8",)
    game.flag("a8")
    lose(game)
    assert (summary()["standing"], summary()["played"]) == ("finished", 1)


def test_a_second_try_says_so_and_changes_no_result():
    lose(SpellLode.daily(DAY))
    first = summary()
    again = SpellLode.daily(DAY)
    assert "only the first try counts" in board_of(again).screen["notice"]
    assert lose(again, words=1).score > 0
    assert summary() == first


def test_of_two_boards_dealt_together_the_one_that_moves_first_counts():
    early, late = SpellLode.daily(DAY), SpellLode.daily(DAY)
    late.dig("a1")
    lose(early, words=1)
    assert summary()["standing"] == "begun"
    lose(late)
    assert summary()["days"][-1]["score"] == 0


def test_of_two_boards_that_carry_on_one_try_the_first_to_finish_counts():
    old = SpellLode.daily(DAY)
    old.dig("a1")
    lose(SpellLode.daily(DAY))
    assert not board_of(lose(old, words=1)).screen["daily"]["first"]
    assert summary()["days"][-1]["score"] == 0


def test_neither_undo_nor_deleting_the_game_gives_another_first_try():
    game = lose(SpellLode.daily(DAY))
    with pytest.raises(IllegalMove, match="no undo"):
        game.undo()
    forget(history()[0].id)
    lose(SpellLode.daily(DAY), words=1)
    assert (summary()["standing"], summary()["played"]) == ("spent", 0)


def test_streaks_and_the_chart_come_from_the_saved_games():
    games = {ago: SpellLode.daily(DAY - timedelta(ago)) for ago in (1, 2, 4, 5, 6, 30)}
    for game in games.values():
        lose(game, words=1)
    seen = summary()
    assert (seen["streak"], seen["longest"], seen["played"]) == (2, 3, 6)
    scores = [games[ago].score if ago in games else None for ago in reversed(range(14))]
    assert [day["score"] for day in seen["days"]] == scores
    assert seen["days"][-2]["against"] == par(games[1].state)
    assert summary(today=DAY + timedelta(1))["streak"] == 0
    forget(games[2].record.id)
    assert summary()["streak"] == 1
    assert summary(widget=Spellosion)["played"] == 0


def test_without_saving_there_is_a_result_and_no_file(home):
    board = board_of(lose(SpellLode.daily(DAY, save=False)))
    assert "0 of par 710" in board.do("daily-summary", date=str(DAY))["result"]
    assert list(home.iterdir()) == []


def test_after_a_daily_game_the_board_goes_back_to_its_own_words_and_rules():
    board = board_of(Spellosion(lexicon=["wolf", "flow"], size=7, opponent="local"))
    board.do("daily", date=str(DAY))
    assert board.state == dealt("spellosion", DAY)
    board.do("deal")
    view = board.state.view()
    assert (list(view.lexicon), view.size, view.rules) == (["flow", "wolf"], 7, "classic")
    assert (board.screen["mode"], board.screen["daily"]) == ("local", None)


def test_a_published_daily_is_the_readers_day_and_has_none_of_the_authors_moves(tmp_path):
    today, named = SpellLode.daily(), SpellLode.daily(DAY)
    named.flag("a8")
    fresh = restore(snapshot_of(named._session), Store(tmp_path))
    assert (match_of(fresh).state, fresh.revision) == (dealt("lode", DAY), 0)
    Board(fresh).play("flag h8")
    assert Board(restore(snapshot_of(named._session), Store(tmp_path))).state.moves == ("flag h8",)

    published = snapshot_of(today._session)
    published["contents"]["dealt"] = "2020-01-01"
    later = restore(published, Store(tmp_path))
    assert (match_of(later).state, later.revision) == (today.state, 1)
    assert name_of(published) == name_of(snapshot_of(today._session))
