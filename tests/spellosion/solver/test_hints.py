from itertools import product

import pandas as pd
import pytest

from spell_lode_widget import IllegalMove
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion import choose_move, hint, legal_plays, new_game, position, preview
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.words.suggesting import withheld_words
from tests.spellosion.games import game, random_game

LOOT = "play d5 across loot"
FAMILIAR = {w for name in ("common-1", "familiar-1", "planted-1") for w in shipped_lines(name)}


def test_a_hint_ranks_every_play_with_the_squares_that_it_would_gain():
    state = list(random_game(5, orbs_per_tile=2))[8]
    view = state.view(state.turn)
    plays = [option for option in hint(view) if option.move.startswith("play")]
    allowed = [play for play in legal_plays(view) if withheld_words().isdisjoint(play.words)]
    assert sorted(o.move for o in plays) == sorted(play.move for play in allowed)
    assert [o.squares for o in plays] == [len(preview(view, o.move).gained) for o in plays]
    unstudied = [o.worth for o in plays if o.chance is None]
    assert plays[0].chance is not None
    assert unstudied == sorted(unstudied, reverse=True)
    assert any(option.taken for option in plays)


@pytest.mark.parametrize("rules", ["classic", "showdown"])
@pytest.mark.parametrize(("rack", "best"), [("heroinx", "heroin"), ("lefterq", "lefter")])
def test_advice_and_the_computer_pass_over_a_withheld_or_rare_word(rules, rack, best):
    state = game(bag=rack + "aeinrst" * 4, rules=rules, theme="animals")
    view = state.view(0)
    assert legal_plays(view)[0].words == (best,)
    moves = [hint(view).move]
    moves += [choose_move(view, level=level) for level in ("hard", "expert")]
    moves.append(SPELLOSION.judge(view, "pass", state.play("pass").view(0)).best)
    assert all(move.startswith("play") for move in moves)
    assert {move.split()[-1] for move in moves} <= FAMILIAR - withheld_words()


def test_a_rare_word_is_offered_if_it_is_far_the_best_or_the_only_one():
    for rack, word in [("hoedown", "hoedown"), ("cud", "cud")]:
        assert word not in FAMILIAR
        assert hint(position(rack=rack, rules="showdown", theme="any")).move.endswith(word)


def test_with_the_bag_empty_it_says_that_a_guess_is_free():
    standing = hint(game(bag="lootseawhisper").view(0)).ladder[0][0]
    assert "a guess does not use your turn" in standing.text


def test_the_first_rung_gives_no_word_away_and_the_second_shows_different_moves():
    (standing,), moves = hint(game(LOOT).view(1)).ladder
    assert "any of 11 words" in standing.text
    assert standing.move is None
    assert len({remark.move.split()[-1] for remark in moves}) == 4
    assert moves[0].text == hint(game(LOOT).view(1))[0].reason


def test_it_says_to_guess_once_every_candidate_can_be_tried():
    found = hint(game(LOOT, "pass").view(0))
    assert [option.move for option in found[:2]] == ["guess fowl", "guess wolf"]
    assert "find the secret this turn" in found.ladder[0][0].text


def test_with_no_guess_left_it_probes_the_last_candidate():
    state = game(LOOT, "pass", "guess fowl", "guess bear", "guess bird")
    assert hint(state.view(0)).move == "probe wolf"


def test_it_passes_to_end_a_game_that_it_leads_but_not_one_that_it_trails():
    assert hint(game("play e5 across so", *["pass"] * 3).view(0)).move == "pass"
    assert hint(game("play e5 across so", "swap", *["pass"] * 3).view(1))[-1].move == "pass"


def test_a_hint_draws_a_board_and_a_table_and_goes_into_pandas():
    found = hint(game().view(0))
    assert all(part in found._repr_html_() for part in ("<svg", "<table", found[0].reason))
    assert pd.DataFrame(found)["move"][0] == found.move


def test_a_hint_that_stops_early_says_so():
    words = map("".join, product("aeloost", repeat=4))
    found = hint(new_game(lexicon=words, bag="lootsea" * 3).view(0))
    assert not found.exact
    assert "stopped early" in found.ladder[1][-1].text


def test_there_is_no_hint_once_the_game_is_over():
    with pytest.raises(IllegalMove, match="over"):
        hint(game("guess wolf").view(0))


def test_the_overlay_has_the_candidates_and_the_best_probe():
    assert SPELLOSION.overlay(game(LOOT).view(0)) == {
        "count": 2,
        "candidates": ["fowl", "wolf"],
        "probe": {"word": "fowl", "bits": 1},
    }
