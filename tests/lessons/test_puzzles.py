"""Generated puzzles accept just the answers that they ask for."""

import pytest

from spell_lode_widget import lode, spellosion
from spell_lode_widget.lessons.catalogue import shipped_puzzles
from spell_lode_widget.lessons.compiler import compiled
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, puzzles

LEVELS = pytest.mark.parametrize("difficulty", DIFFICULTIES)


def steps(name, difficulty):
    found = puzzles(name, "7", difficulty).steps
    assert len(found) == 3
    return [(step.state, [answer.after for answer in step.task.right]) for step in found]


@pytest.mark.parametrize("name", shipped_puzzles())
def test_a_seed_gives_the_same_puzzles_and_another_gives_others(name):
    first, again, other = (compiled(puzzles(name, seed, "easy"))["frames"] for seed in "112")
    assert first == again != other


@LEVELS
def test_every_provably_safe_tile_is_right_and_no_other(difficulty):
    for state, afters in steps("lode/safe-tile", difficulty):
        safe = {cell for cell, odds in lode.mine_odds(state.view()).items() if odds == 0}
        assert {after.moves[-1].split()[1] for after in afters} == safe
        assert {after.hearts for after in afters} == {3}


@LEVELS
def test_no_word_beats_the_best_word(difficulty):
    for state, afters in steps("lode/best-word", difficulty):
        most = max(state.play(word.move).score for word in lode.find_words(state.view()))
        assert {after.score for after in afters} == {most}


@LEVELS
def test_the_clues_leave_one_word_for_the_secret(difficulty):
    for state, [after] in steps("spellosion/name-the-secret", difficulty):
        view = state.view(0)
        fitting = [
            word
            for word in view.theme_words
            if all(spellosion.colours(clue, word) == colours for clue, colours in view.clues)
        ]
        assert (fitting, after.winner) == ([state.secret], 0)


@LEVELS
def test_every_longest_chain_is_right_and_no_other(difficulty):
    for state, afters in steps("spellosion/longest-chain", difficulty):
        view = state.view(0)
        moves = [play.move for play in spellosion.legal_plays(view)]
        pops = {move: len(spellosion.preview(view, move).pops) for move in moves}
        longest = {move for move in moves if pops[move] == max(pops.values())}
        assert {after.moves[-1] for after in afters} == longest
        assert max(pops.values()) >= 2
