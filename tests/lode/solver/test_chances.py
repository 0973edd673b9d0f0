from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from spell_lode_widget import lode
from spell_lode_widget.core.cells import grid
from spell_lode_widget.lode.game import LODE
from tests.lode.boards import QUARRY, WALL, play
from tests.lode.solver.peers import played_out, position


def by_brute_force(rows, mines, hearts):
    """The best chance over every layout and every order of digs."""
    board = grid(len(rows[0]), len(rows))
    signs = dict(zip(board.cells, "".join(rows), strict=True))
    covered = frozenset(cell for cell, sign in signs.items() if sign == "#")

    def shows(cell, layout):
        return "*" if cell in layout else str(len(layout.intersection(board.around[cell])))

    @cache
    def wins(layouts, covered, hearts):
        if not hearts or all(covered <= layout for layout in layouts):
            return len(layouts) * (hearts > 0)
        return max(
            sum(
                wins(
                    tuple(each for each in layouts if shows(cell, each) == sign),
                    covered - {cell},
                    hearts - (sign == "*"),
                )
                for sign in {shows(cell, layout) for layout in layouts}
            )
            for cell in covered
        )

    layouts = tuple(
        layout
        for layout in map(frozenset, combinations(sorted(covered), mines))
        if all(sign in ("#", shows(cell, layout)) for cell, sign in signs.items())
    )
    return wins(layouts, covered, hearts) / len(layouts)


@pytest.mark.parametrize("hearts", [1, 2])
@pytest.mark.parametrize(
    ("rows", "mines"),
    [(["###", "121"], 2), (["###", "###"], 2), (["###", "#2#"], 2), (["##", "##", "11"], 2)],
)
def test_with_few_tiles_in_doubt_the_chance_is_exact(rows, mines, hearts):
    chance = lode.win_chance(lode.position(rows, mines=mines, hearts=hearts))
    assert chance == pytest.approx(by_brute_force(rows, mines, hearts), abs=1e-4)


def test_a_cleared_board_is_won_and_a_lost_round_is_lost():
    assert lode.win_chance(play(QUARRY, "dig a1").view()) == 1
    assert lode.win_chance(play(WALL, "dig d1", "dig d2", "dig d3").view()) == 0


def test_each_heart_adds_to_the_chance_and_so_does_a_word_that_would_earn_one():
    start = lode.new_game(seed=1).view()
    one, two, three = (lode.win_chance(replace(start, hearts=n)) for n in (1, 2, 3))
    assert one < two < three < 1 - (16 * 15 * 14) / (64 * 63 * 62)
    word, none = (
        replace(position(*rows, "*x*").view(), hearts=1)
        for rows in [("GO*", "DLx"), ("QQ*", "QQx")]
    )
    assert lode.win_chance(word) > lode.win_chance(none)


@pytest.mark.parametrize("seed", [0, 3])
def test_the_suggestions_are_legal_and_start_with_the_hint(seed):
    for state in list(played_out(replace(lode.new_game(seed=seed), hearts=2)))[::3]:
        view = state.view()
        first, *others = LODE.suggestions(view)
        assert (first.move, first.chance) == (lode.hint(view).move, lode.win_chance(view))
        for other in others:
            state.play(other.move)
            assert 0 <= other.chance <= first.chance
