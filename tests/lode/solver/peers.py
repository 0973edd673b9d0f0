"""Slow and plain ways to the solver's answers, and positions to try them on."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from random import Random

from scipy.optimize import LinearConstraint, milp

from spell_lode_widget import lode
from spell_lode_widget.core.cells import grid

AROUND = grid(8).around
DEALS = ("random", "no-guess")


def mines_in(state):
    return {c for c, tile in zip(AROUND, "".join(state.layout), strict=True) if tile == "*"}


def cleared(state):
    """The state with every safe tile open."""
    safe = sorted(set(AROUND) - mines_in(state))
    return lode.new_game(layout=state.layout, opening=safe, lexicon=state.lexicon)


def played_out(state):
    """Each state that the autoplayer meets, until the round is over."""
    while not state.over:
        yield state
        state = state.play(lode.choose_move(state.view()))


def frontier_of(view):
    return [cell for cell in view.covered if any(near in view.clues for near in AROUND[cell])]


def enumerated_odds(view):
    """Exact odds from every filling of the frontier, one by one."""
    frontier = frontier_of(view)
    inland = [cell for cell in view.covered if cell not in frontier]
    layouts, mined = 0, Counter()
    for filling in product((False, True), repeat=len(frontier)):
        mines = {cell for cell, mine in zip(frontier, filling, strict=True) if mine} | set(view.hit)
        left = 16 - len(mines)
        if left >= 0 and all(len(mines & set(AROUND[c])) == n for c, n in view.clues.items()):
            layouts += (ways := comb(len(inland), left))
            mined.update(dict.fromkeys(mines, ways))
            mined.update({cell: Fraction(ways * left, len(inland)) for cell in inland})
    return {cell: float(Fraction(mined[cell]) / layouts) for cell in view.covered}


def milp_points(paths, *, repeats=False):
    """The most that these paths can score together, by SciPy's integer programming."""
    if not paths:
        return 0
    rows = [[cell in each.path for each in paths] for cell in AROUND]
    if not repeats:
        rows += [[each.word == word for each in paths] for word in sorted({p.word for p in paths})]
    costs = [-each.points for each in paths]
    limits = LinearConstraint(rows, ub=1)
    return round(-milp(costs, constraints=limits, integrality=1, options={"mip_rel_gap": 0}).fun)


@cache
def real_play():
    """Views from real play in which there is still digging to do."""
    rounds = [lode.new_game(seed=seed, deal=deal) for seed in range(8) for deal in DEALS]
    views = (state.view() for start in rounds for state in played_out(start))
    return [view for view in views if view.status == "digging"]


def scattered(seed, opened, *, hit=0):
    """A random board with some safe tiles open anywhere, and some mines hit."""
    start, chance = lode.new_game(seed=seed), Random(seed)
    mines = sorted(mines_in(start))
    opening = chance.sample(sorted(set(AROUND) - set(mines)), opened)
    state = lode.new_game(layout=start.layout, opening=opening)
    for cell in chance.sample(mines, hit):
        state = state.play(f"dig {cell}")
    return state


def position(*rows, lexicon=("gold", "golden", "mine")):
    """A state drawn as rows: capitals are open, small letters covered, `*` mines. Rows that are
    left out are covered, with the rest of the mines at their end."""
    tiles = "".join(row.ljust(8, "x") for row in rows)
    tiles = tiles.ljust(64 - (16 - tiles.count("*")), "x").ljust(64, "*")
    opening = [cell for cell, tile in zip(AROUND, tiles, strict=True) if tile.isupper()]
    layout = [tiles[n : n + 8] for n in range(0, 64, 8)]
    return lode.new_game(layout=layout, opening=opening, lexicon=lexicon)


def clears_without_a_guess(state):
    while state.status == "digging":
        odds = lode.mine_odds(state.view())
        if odds[safest := min(odds, key=odds.get)] > 0:
            return False
        state = state.play(f"dig {safest}")
    return state.status == "cleared"
