"""Random rounds, and what must hold after every move of them, worked out from the layout alone."""

from contextlib import suppress

from spell_lode_widget import IllegalMove, lode

CELLS = [f"{column}{row}" for row in range(1, 9) for column in "abcdefgh"]
POINTS = {4: 40, 5: 60, 6: 90, 7: 130, 8: 180, 9: 240, 10: 310, 11: 390, 12: 480}


def touching(one, other):
    return max(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True)) == 1


AROUND = {cell: {other for other in CELLS if touching(cell, other)} for cell in CELLS}


def random_states(state, rng, moves):
    """Play moves of every kind, legal or not, and yield each state that one reaches."""
    tiles = dict(zip(CELLS, "".join(state.layout), strict=True))
    for _ in range(moves):
        if state.over:
            return
        view, luck = state.view(), rng.random()
        safe = [cell for cell in view.covered if tiles[cell] != "*"]
        if luck < 0.6 and safe:
            move = f"dig {rng.choice(safe)}"
        elif luck < 0.66 and (words := lode.find_words(view)):
            move = rng.choice(words).move
        else:
            cell, path = rng.choice(CELLS), " ".join(rng.choices(CELLS, k=4))
            flagged = rng.choice([*view.flags, cell])
            move = rng.choice(
                [f"dig {cell}", f"flag {cell}", f"flag {flagged}", f"word {path}", "finish"]
            )
        with suppress(IllegalMove):
            state = state.play(move)
            yield state


def check(before, state):
    view = state.view()
    tiles = dict(zip(CELLS, "".join(state.layout), strict=True))
    mines = {cell for cell, tile in tiles.items() if tile == "*"}
    assert sorted([*view.letters, *view.hit, *view.covered]) == sorted(CELLS)
    assert view.hit <= mines
    assert view.flags <= view.covered
    assert view.letters == {cell: tiles[cell] for cell in view.clues}
    assert all(clue == len(AROUND[cell] & mines) for cell, clue in view.clues.items())
    assert set(view.letters) >= set(before.view().letters)
    for cell in set(view.letters) - set(before.view().letters):
        assert view.clues[cell] or AROUND[cell] <= {*view.letters, *view.flags}
    lengths = [len(found.word) for found in view.words]
    assert len(view.used) == sum(lengths)
    assert len({found.word for found in view.words}) == len(lengths)
    assert state.score == sum(POINTS[n] for n in lengths)
    assert state.hearts == 3 - len(view.hit) + sum(1 + (n >= 6) + (n >= 8) for n in lengths) >= 0
    assert (state.status == "lost") == (state.hearts == 0)
    assert (state.status in ("cleared", "complete")) == (len(view.letters) == 48)
    assert state.moves[:-1] == before.moves
