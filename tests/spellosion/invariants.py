"""What must hold after every move of a game, worked out from the boards before and after it."""

import re
from collections import Counter

from spell_lode_widget.core.cells import grid


def check(before, state):
    old, new = before.view(), state.view()
    assert state.moves[:-1] == before.moves
    tiles_are_conserved(state)
    new_runs_are_words_and_score_by_length(old, new)
    orbs_are_conserved_and_no_square_is_full(old, new)
    the_turn_and_the_ending_follow_the_move(before, state)


def tiles_are_conserved(state):
    views = [state.view(seat) for seat in (0, 1)]
    seen = [*views[0].letters.values(), *views[0].rack, *views[1].rack]
    assert Counter(seen) <= Counter(state.bag)
    assert len(seen) + views[0].bag_size == len(state.bag)
    for view in views:
        assert len(view.rack) == 7 or not view.bag_size
        assert min(view.tokens, *view.swaps_left, *view.guesses_left) >= 0
        assert state.over or (view.secret, view.racks[1 - view.seat]) == (None, None)


def new_runs_are_words_and_score_by_length(old, new):
    assert old.letters.items() <= new.letters.items()
    laid, rows = new.letters.keys() - old.letters.keys(), grid(new.size).rows
    words = [
        run[0]
        for line in [*rows, *zip(*rows, strict=True)]
        if not laid.isdisjoint(line)
        for run in re.finditer("[a-z]{2,}", "".join(new.letters.get(cell, " ") for cell in line))
        if not laid.isdisjoint(line[slice(*run.span())])
    ]
    assert all(word in new.lexicon for word in words)
    points = list(old.points)
    points[old.turn] += sum(len(w) + 5 * (len(w) >= 5) for w in words) + 20 * (len(laid) == 7)
    assert new.points == tuple(points)


def orbs_are_conserved_and_no_square_is_full(old, new):
    beside, laid = grid(new.size).beside, new.letters.keys() - old.letters.keys()
    touched = {near for cell in laid for near in beside[cell]} - laid
    added = sum(old.owners.get(cell) == old.turn for cell in touched)
    added += new.orbs_per_tile * len(laid)
    if (explosion := new.history[-1].explosion) and explosion.meltdown:
        assert (new.orbs, new.squares[old.turn]) == ({}, new.size**2)
    else:
        assert sum(new.orbs.values()) == sum(old.orbs.values()) + added
    assert all(0 < count < len(beside[cell]) for cell, count in new.orbs.items())
    assert {*new.orbs, *new.letters, *old.owners} <= new.owners.keys()
    assert all(seat == old.turn for _, seat in new.owners.items() - old.owners.items())


def the_turn_and_the_ending_follow_the_move(before, state):
    move = state.moves[-1]
    found = move in (f"guess {state.secret}", f"probe {state.secret}")
    assert (state.ending == "secret") == found
    if found:
        assert state.winner == before.turn
    elif state.over:
        first, second = state.view().totals
        assert state.winner == (0 if first > second else 1 if second > first else None)
    else:
        assert (state.turn == before.turn) == move.startswith("guess")
        assert [m for m in state.moves if not m.startswith("guess")][-4:] != ["pass"] * 4
