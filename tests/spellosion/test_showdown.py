from pathlib import Path

import pytest

from spell_lode_widget import Record, Spellosion, simulate
from spell_lode_widget.spellosion import candidates, choose_move, hint, new_game, why_not
from spell_lode_widget.spellosion.frames import frame
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.spellosion.review import judge
from spell_lode_widget.spellosion.showdown import CRACK_BONUS, HEAD_START
from tests.spellosion.games import NAMES, THEME, game, refusal

LOOT = "play d5 across loot"


def showdown(*moves, **options):
    return game(*moves, **{"rules": "showdown", "seed": 1} | options)


def judged(state, move):
    return judge(state.view(state.turn), move, state.play(move).view(state.turn))


def test_each_tile_brings_two_orbs_a_square_counts_double_and_the_second_player_starts_ahead():
    view = showdown(LOOT).view()
    assert set(view.orbs.values()) == {2}
    assert view.totals == (4 + 2 * 4, HEAD_START)


def test_a_right_guess_scores_and_brings_a_new_secret_and_the_turn_goes_on():
    state = showdown("guess wolf")
    assert (state.over, state.turn, state.view().totals) == (False, 0, (CRACK_BONUS, HEAD_START))
    assert state.secret in set(THEME) - {"wolf"}
    assert state.view().points == (0, 0)


def test_a_right_probe_scores_too_but_takes_the_turn():
    state = showdown(LOOT, "pass", "probe wolf")
    assert (state.turn, state.view().bonuses[0], state.view(0).tokens) == (1, CRACK_BONUS, 0)


def test_a_new_secret_clears_both_seats_clues_and_gives_back_their_guesses_but_tokens_stay():
    state = showdown(LOOT, "guess bear", "guess wolf")
    for view in (state.view(0), state.view(1)):
        assert (view.clues, view.guessed, view.guesses_left) == ([], (), (3, 3))
        assert {each.word for each in candidates(view)} == set(THEME) - {"wolf"}
    assert state.view(0).tokens == 1
    assert not any("colour" in each for each in frame(state.view(0), NAMES)["squares"].values())
    assert "cracked already" in why_not(state.view(0), "wolf")[0].reason


def test_a_cracked_word_is_public_and_a_wrong_one_and_the_next_secret_are_not():
    state = showdown("guess bear", "guess wolf")
    for view in (state.view(1), state.view()):
        assert (view.moves, view.cracked, view.secret) == (("guess", "guess wolf"), ("wolf",), None)
        assert state.secret not in str(frame(view, NAMES)) + repr(view).lower()


def test_a_seat_has_three_guesses_at_one_secret():
    state = showdown("guess bear", "guess bird", "guess crab")
    assert refusal(state, "guess wolf").code == "no-guesses"


def test_the_higher_total_wins_though_the_other_seat_cracked_the_last_secret():
    state = showdown(LOOT, "play h2 down whisper", "guess wolf", theme=["wolf"])
    assert (state.ending, state.winner, state.secret) == ("secret", 1, "wolf")


def test_the_news_of_a_crack_outlasts_the_rest_of_the_turn():
    said = frame(showdown("guess wolf", LOOT).view(1), NAMES)["said"]
    assert said.startswith(f"Player 1 cracked WOLF for {CRACK_BONUS}. Player 1 played LOOT")


def test_a_seed_deals_the_same_tiles_and_first_secret_as_in_classic():
    classic, state = new_game(seed=7), new_game(seed=7, rules="showdown")
    assert (state.bag, state.secret) == (classic.bag, classic.secret)
    assert "rules" not in SPELLOSION.deal_of(classic)
    assert SPELLOSION.deal_of(state)["secrets"][:3] == ["mend", "cuff", "wrap"]


@pytest.mark.parametrize("theme", ["any", "food", THEME])
def test_a_record_keeps_the_rules_and_every_secret(theme):
    state = new_game(seed=2, rules="showdown", theme=theme)
    for _ in range(3):
        state = state.play(f"guess {state.secret}")
    code = Record.of(state).code
    assert Record.from_code(code).states()[-1] == state
    assert len(code) < 1000


@pytest.mark.parametrize("secrets", [[], ["wolf", "wolf"], ["wolves"], ["zzzz"], "wolf"])
def test_a_stored_deal_with_bad_secrets_is_refused(secrets):
    state = showdown()
    with pytest.raises(ValueError, match="secret"):
        SPELLOSION.start(SPELLOSION.deal_of(state) | {"secrets": secrets}, state.lexicon)


def test_a_stored_showdown_keeps_its_totals_and_its_next_secret():
    state = Record.load(Path(__file__).parents[1] / "records/fixtures/showdown-1.json").replay()
    assert (state.view().totals, state.secret) == ((4 + 2 * 4 + 15, 5), "bear")


def test_unknown_rules_are_refused_with_the_choices():
    with pytest.raises(ValueError, match="rules must be 'classic' or 'showdown'"):
        new_game(rules="blitz")


def test_a_rematch_keeps_the_rules():
    state = Spellosion(opponent="local", rules="showdown", theme="any", save=False).state
    again = new_game(**SPELLOSION.options_of(state)).view()
    assert (again.rules, again.theme) == ("showdown", "any")
    assert SPELLOSION.options_of(new_game())["rules"] == "classic"


def test_a_simulation_plays_it():
    options = {"games": 1, "rules": "showdown", "progress": False}
    (row,) = simulate("spellosion", ["hard", "random"], **options)
    assert (row.outcome, row.state.view().rules) == ("won", "showdown")


def test_a_hint_cracks_a_cornered_secret_before_playing_and_promises_no_win():
    best = hint(showdown(LOOT, "pass").view(0))[0]
    assert (best.move, best.worth, best.wins) == ("guess fowl", CRACK_BONUS, False)
    assert f"for {CRACK_BONUS} points" in best.reason


def test_a_review_prices_a_missed_secret_and_a_lucky_one_at_the_bonus():
    missed = judged(showdown(LOOT, "pass"), "play d5 across loots")
    assert (missed.verdict, missed.cost) == ("missed the secret", CRACK_BONUS)
    lucky = judged(showdown(), "guess wolf")
    assert lucky.luck == pytest.approx(CRACK_BONUS * 10 / 11, abs=0.01)


def test_every_move_of_a_game_is_judged_and_its_best_move_is_legal():
    state = new_game(seed=0, rules="showdown", size=7, bag="etaoinsrld" * 3)
    while not state.over:
        move = choose_move(state.view(state.turn), level=("normal", "hard")[state.turn])
        judgement = judged(state, move)
        assert judgement.cost >= 0
        state.play(judgement.best or "pass")
        state = state.play(move)
    assert state.view().cracked


def test_a_chain_says_how_many_squares_it_stole():
    theirs = {"orbs": {"e5": 2, "e4": 1, "e6": 1}, "owners": {"e5": 1, "e4": 1, "e6": 1}}
    assert "1 square popped, stealing 3." in frame(showdown(LOOT, **theirs).view(), NAMES)["said"]
