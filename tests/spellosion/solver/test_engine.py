import json
from functools import cache
from pathlib import Path

import pytest

from spell_lode_widget import spellosion
from spell_lode_widget.spellosion import choose_move, hint, legal_plays, new_game, win_chance
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.spellosion.solver.engine import Analysis
from tests.spellosion.games import game, random_game

# Showdowns between Hards, up to a move that throws the game away. With Hard playing on for both
# seats, `wins` won at least 27 of 30 samples, and `loses` won none.
DECISIVE = json.loads(Path(__file__).with_name("decisive_moves.json").read_text("utf-8"))
LOOT = "play d5 across loot"


def reached(case):
    state = new_game(seed=case["seed"], rules="showdown")
    for move in case["moves"].split(", "):
        state = state.play(move)
    return state


def finished_by_hard(state):
    while not state.over:
        state = state.play(choose_move(state.view(state.turn), level="hard"))
    return state


def judged(state, move):
    return SPELLOSION.judge(state.view(state.turn), move, state.play(move).view(state.turn))


@cache
def showdown(seed):
    states = [new_game(seed=seed, rules="showdown")]
    while not (state := states[-1]).over:
        states.append(state.play(choose_move(state.view(state.turn), level="hard")))
    return states


@pytest.mark.parametrize("case", DECISIVE, ids=lambda case: str(case["seed"]))
def test_a_game_is_not_thrown_away_in_its_last_turns(case):
    state = reached(case)
    view = state.view(state.turn)
    move = hint(view).move
    assert [finished_by_hard(view.sample(n).play(move)).winner for n in (0, 1)] == [state.turn] * 2
    thrown, kept = judged(state, case["loses"]), judged(state, case["wins"])
    assert (thrown.grade, thrown.best) == ("poor", move)
    assert thrown.lost > kept.lost + 0.25


@pytest.mark.parametrize("step", [0, 9, 21, -6, -3])
def test_the_hint_the_review_and_expert_agree(step):
    state = showdown(1)[step]
    view = state.view(state.turn)
    best = hint(view)[0]
    judgement = judged(state, best.move)
    assert choose_move(view, level="expert") == best.move == judgement.best
    assert SPELLOSION.suggestions(view)[0].move == best.move
    assert (judgement.chance, judgement.lost, judgement.cost) == (win_chance(view), 0, 0)
    assert best.chance == win_chance(view)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    views = [state.view(state.turn) for state in showdown(2)[10:40:9]]
    first = Analysis(views[0]).options
    for view in views[1:]:
        win_chance(view)
    Analysis(views[0]).prospect(legal_plays(views[0])[-1].move)
    assert Analysis(views[0]).options == first


def test_each_rack_gets_the_reply_that_a_search_of_its_own_plays_finds():
    state = showdown(3)[8]
    analysis = Analysis(state.view(state.turn))
    play = legal_plays(analysis.view)[0]
    after = analysis.lookahead.standing.after(play.cells, play.tiles, play.points)
    forecasts = analysis.forecasts(play.move)
    for (rack, _), forecast in zip(analysis.lookahead._deals, forecasts, strict=True):
        plays = legal_plays(spellosion.position(letters=after.letters, rack=rack))
        best = max(
            after.margin_after(one.cells, one.points) + 7 * (4 in map(len, one.words))
            for one in plays
        )
        found = after.margin_after(forecast.cells, forecast.points)
        assert found + 7 * (forecast.turns == ("clue",)) == pytest.approx(best)


def test_a_finished_game_is_certain_and_a_spectator_has_no_chance_to_ask_for():
    end = game("guess wolf")
    assert [win_chance(end.view(seat)) for seat in (0, 1)] == [1, 0]
    assert win_chance(game(*["pass"] * 4).view(0)) == 0.5
    with pytest.raises(ValueError, match="spectator"):
        win_chance(game().view())
    with pytest.raises(TypeError, match="view"):
        win_chance(game())


def test_guesses_enough_for_every_candidate_are_a_sure_win_but_only_on_ones_turn():
    assert win_chance(game(LOOT, "pass").view(0)) == 1
    assert 0 < win_chance(game(LOOT).view(0)) < 1


def test_a_lead_counts_for_more_as_the_end_nears():
    def chance(bag_size):
        owners = dict.fromkeys(["a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1"], 0)
        options = {"letters": {"e5": "a"}, "rack": "aeinrst", "rules": "showdown"}
        return win_chance(spellosion.position(owners=owners, bag_size=bag_size, **options))

    assert 0.5 < chance(40) < chance(7)


def test_a_guess_is_kept_early_and_spent_when_it_is_the_last_turn():
    assert hint(new_game(seed=7).view(0)).move.startswith("play")
    assert hint(game("play e5 across so", "swap", "pass", "pass", "pass").view(1)).move.startswith(
        "guess"
    )


@pytest.mark.parametrize(
    "options", [{"size": 7, "rules": "showdown"}, {"theme": "any", "size": 11, "orbs_per_tile": 2}]
)
def test_either_seat_has_a_chance_at_any_point_under_any_rules(options):
    for state in list(random_game(1, **options))[::9]:
        assert all(0 <= win_chance(state.view(seat)) <= 1 for seat in (0, 1))


def test_a_reason_names_the_danger_and_draws_it():
    state = reached(DECISIVE[3])
    danger = judged(state, "play d2 across of").remarks[1]
    assert danger.text == "OF lets your opponent pop a8 and take 4 squares. AD closes that line."
    assert danger.drawing.labels == {"a8": "pop"}
    assert list(danger.marks.values()).count("bad") >= 3
