from dataclasses import replace
from itertools import pairwise

import pytest

from spell_lode_widget.spellosion import hint, new_game, position
from spell_lode_widget.spellosion.review import judge
from tests.spellosion.games import BAG, game, random_game

LOOT = "play d5 across loot"


def judged(state, move):
    return judge(state.view(state.turn), move, state.play(move).view(state.turn))


def told(judgement):
    return " ".join(remark.text for remark in judgement.remarks)


def test_the_hinted_move_costs_nothing():
    move = hint(game().view(0)).move
    judgement = judged(game(), move)
    assert (judgement.grade, judgement.cost, judgement.best) == ("good", 0, move)


def test_a_weak_play_is_set_beside_better_ones():
    judgement = judged(game(LOOT, rules="showdown", theme="animals"), "play e5 down oh")
    assert (judgement.verdict, judgement.grade) == ("missed a better move", "poor")
    assert judgement.cost > 20
    assert 0.15 < judgement.lost <= judgement.chance
    assert "Your chance of winning went from" in told(judgement)
    assert "Better: WHISPER scores 42" in told(judgement)


def test_a_move_with_the_same_figures_is_never_called_better():
    def figures(option):
        return option.reason.split(maxsplit=1)[1]

    hidden_differences = 0
    for seed in range(3):
        state = new_game(seed=seed)
        best, *others = hint(state.view(0))
        for option in [one for one in others if figures(one) == figures(best)][-1:]:
            hidden_differences += option.worth < best.worth
            judgement = judged(state, option.move)
            assert f"Better: {best.reason}" not in told(judgement)
            assert judgement.best != best.move
    assert hidden_differences


def test_a_clue_says_how_many_candidates_it_left():
    assert "That left 2 of 11 candidates: FOWL and WOLF." in told(judged(game(), LOOT))


def test_playing_on_when_the_secret_could_be_deduced_is_a_miss():
    judgement = judged(game(LOOT, "pass"), "play d5 across loots")
    assert (judgement.verdict, judgement.grade) == ("missed the secret", "poor")
    assert "there to be deduced: only FOWL and WOLF" in told(judgement)


def test_a_guess_that_a_clue_had_ruled_out_is_a_mistake_and_says_which():
    judgement = judged(game(LOOT, "pass"), "guess goat")
    assert (judgement.verdict, judgement.grade) == ("ruled out", "fair")
    assert judged(game(LOOT, "pass", "guess goat", "guess bear"), "guess duck").grade == "poor"
    assert "LOOT showed that the secret has 1 L, but GOAT has none." in told(judgement)


def test_a_blind_guess_that_wins_is_luck_and_not_skill():
    judgement = judged(game(), "guess wolf")
    assert replace(judgement, luck=0) == replace(judged(game(secret="toad"), "guess wolf"), luck=0)
    assert judgement.luck == pytest.approx(50 * 10 / 11, abs=0.01)


def test_the_secret_changes_a_moves_luck_but_not_its_cost_and_luck_averages_nothing():
    words = game().view().theme_words
    judgements = [judged(game(secret=secret), LOOT) for secret in words]
    assert len({(one.verdict, one.cost, one.best) for one in judgements}) == 1
    assert len({one.luck for one in judgements}) > 1
    assert sum(one.luck for one in judgements) == pytest.approx(0, abs=0.1)


@pytest.mark.parametrize("rules", ["classic", "showdown"])
def test_a_probe_that_wins_is_judged_as_one_that_misses_and_neither_missed_the_secret(rules):
    hit, miss = (judged(game(LOOT, "pass", rules=rules), f"probe {w}") for w in ("wolf", "fowl"))
    assert (hit.verdict, hit.grade) == (miss.verdict, miss.grade)
    assert hit.verdict == "probed before guessing"
    assert hit.luck > 0 > miss.luck


def test_a_decided_game_goes_by_points():
    owners = dict.fromkeys([f"{column}{row}" for column in "abcdefghi" for row in "12389"], 0)
    options = {"letters": {"e5": "a"}, "rack": "einrsst", "owners": owners, "rules": "showdown"}
    state = position(bag_size=0, tokens=0, **options).sample(0)
    judgement = judged(state, "play e5 across at")
    assert judgement.chance - judgement.lost > 0.96
    assert (judgement.grade, judgement.cost > 15) == ("poor", True)


def test_a_pass_with_nothing_else_to_do_is_not_graded():
    state = new_game(bag=BAG[:14], secret="buzz", lexicon=["buzz", "fizz", "fuzz", "jazz", "quiz"])
    for word in ("fizz", "fuzz", "jazz"):
        state = state.play(f"guess {word}")
    assert (judged(state, "pass").verdict, judged(state, "pass").grade) == ("forced", None)


@pytest.mark.parametrize("seed", [0, 1])
def test_any_move_of_a_game_is_judged_and_its_best_move_is_legal(seed):
    states = random_game(seed, rules=("classic", "showdown")[seed], size=7)
    for before, after in list(pairwise(states))[::3]:
        judgement = judged(before, after.moves[-1])
        assert judgement.cost >= 0
        assert 0 <= judgement.lost <= judgement.chance <= 1
        assert told(judgement)
        before.play(judgement.best or "pass")
