"""Positions as a teacher writes them, against a brute force over every layout."""

import pickle
import random
import re
from fractions import Fraction
from itertools import combinations

import pandas as pd
import pytest

from spell_lode_widget import IllegalMove, Record, RecordError, lode, review


def touching(cell, other):
    across, down = abs(ord(cell[0]) - ord(other[0])), abs(int(cell[1]) - int(other[1]))
    return max(across, down) == 1


def signs_of(rows):
    return {f"{'abcdefgh'[x]}{y}": s for y, row in enumerate(rows, 1) for x, s in enumerate(row)}


def layouts(rows, mines, heeding=None):
    """Every set of covered tiles that could be the mines."""
    signs = signs_of(rows)
    hit = [cell for cell, sign in signs.items() if sign == "*"]
    covered = [cell for cell, sign in signs.items() if sign in "#F"]
    clues = {cell: int(sign) for cell, sign in signs.items() if sign.isdigit()}
    clues = {cell: clues[cell] for cell in heeding or clues}
    return [
        set(chosen)
        for chosen in (combinations(covered, mines - len(hit)) if mines >= len(hit) else ())
        if all(sum(touching(c, m) for m in (*chosen, *hit)) == n for c, n in clues.items())
    ]


def written(seed):
    """Rows and a count of mines that are true of some layout."""
    rng = random.Random(seed)
    width = rng.randint(1, 8)
    cells = signs_of(["#" * width] * rng.randint(1, min(8, 16 // width)))
    mines = rng.sample(list(cells), rng.randint(0, len(cells) // 3))
    for cell in cells:
        shown = "*" if cell in mines else str(sum(touching(cell, mine) for mine in mines))
        cells[cell] = rng.choices([shown, "#", "F"], [1 if cell in mines else 4, 5, 1])[0]
    return re.findall("." * width, "".join(cells.values())), len(mines)


@pytest.mark.parametrize("seed", range(60))
def test_odds_proofs_and_arrangements_agree_with_every_layout(seed):
    rows, mines = written(seed)
    view, every = lode.position(rows, mines=mines), layouts(rows, mines)
    odds = lode.mine_odds(view)
    assert set(odds) == {cell for cell, sign in signs_of(rows).items() if sign in "#F"}
    for cell in view.covered:
        chance = Fraction(sum(cell in layout for layout in every), len(every))
        assert odds[cell] == pytest.approx(chance)
        proof = lode.prove(view, cell)
        assert (proof and proof.mine) == {0: False, 1: True}.get(chance)
        ways = lode.arrangements(view, cell)
        assert sum(way.chance for way in ways if cell in way.mines) == pytest.approx(chance)
        assert sum(way.layouts for way in ways) == len(every)
        for way in ways:
            alike = [one for one in every if one & {*way.mines, *way.safe} == set(way.mines)]
            assert way.chance == pytest.approx(len(alike) / len(every))


@pytest.mark.parametrize("seed", range(25))
def test_a_sample_plays_to_the_end_and_its_record_replays(seed):
    rows, mines = written(seed)
    view = lode.position(rows, mines=mines, hearts=2)
    state = view.sample(seed)
    assert state.view() == view == pickle.loads(pickle.dumps(view))
    while not state.over:
        again = state.view().sample(1)
        assert Record.of(again).replay().view() == state.view()
        lode.hint(state.view())._figure()
        state = state.play(lode.choose_move(state.view()))
    assert Record.from_code(Record.of(state).code).replay() == state
    assert len(review(state)) == len(state.moves)


@pytest.mark.parametrize("seed", range(150))
def test_clues_are_refused_exactly_when_no_layout_fits_and_those_named_are_enough(seed):
    rng, (rows, mines) = random.Random(seed), written(seed)
    rows = [re.sub(r"\d", lambda d: rng.choice(d[0] * 9 + "0123"), row) for row in rows]
    if layouts(rows, mines):
        assert lode.position(rows, mines=mines).mine_count == mines
        return
    with pytest.raises(ValueError, match=r"\d on [a-h]\d.* cannot") as refusal:
        lode.position(rows, mines=mines)
    assert not layouts(rows, mines, heeding=re.findall(r"\d on ([a-h]\d)", str(refusal.value)))


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (["##", "#4"], {"mines": 3}, "The 4 on b2 cannot be true: it touches only 3 tiles"),
        (["*#", "0#"], {"mines": 1}, "The 0 on a2 cannot be true: it touches 1 mine"),
        (["###", "121"], {"mines": 1}, "The 2 on b2 cannot be true on a board with 1 mine"),
        (["###", "121"], {}, "how many mines"),
        (["###", "121"], {"mines": 4}, "from 0 to 3"),
        (["###", "12"], {"mines": 1}, "Row 2 has 2 tiles, but row 1 has 3"),
        (["#?"], {"mines": 1}, "b1 is '\\?'"),
        (["#" * 9], {"mines": 1}, "at most 8 rows of 8"),
        ([], {"mines": 0}, "needs a row"),
        ([121], {"mines": 0}, "list of strings"),
        (["#1"], {"mines": 1, "letters": {"a1": "x"}}, "a1 is not open"),
        (["#1"], {"mines": 1, "letters": {"c1": "x"}}, "runs from a1 to b1"),
        (["#1"], {"mines": 1, "hearts": 0}, "hearts must be"),
    ],
)
def test_a_refusal_names_its_cause(rows, options, message):
    with pytest.raises(ValueError, match=message):
        lode.position(rows, **options)


def test_a_diagram_may_be_one_string_with_spaces():
    assert lode.position("\n  # # f\r\n  1 2 1\n", mines=2) == lode.position(
        ["##F", "121"], mines=2
    )


def test_words_are_found_among_the_letters_that_are_written():
    view = lode.position(["#####", "11100"], mines=1, letters=[".....", "GOLD."])
    assert [found.word for found in lode.find_words(view)] == ["gold"]
    assert view.sample(1).play(lode.best_words(view)[0].move).score == 40


def test_a_small_board_has_no_other_cells():
    with pytest.raises(IllegalMove, match="runs from a1 to c2") as refusal:
        lode.position(["###", "121"], mines=2).sample(1).play("dig d1")
    assert refusal.value.code == "malformed"


def test_a_round_still_needs_a_whole_board_and_sixteen_mines():
    state = lode.position(["###", "121"], mines=2).sample(1)
    with pytest.raises(ValueError, match="list of 8 strings"):
        lode.new_game(layout=state.layout)
    with pytest.raises(RecordError, match='"open" cannot name a1'):
        Record.from_json(Record.of(state).to_json().replace('"a2"', '"a1"'))


def test_a_long_list_of_ways_is_told_in_part_and_says_what_it_leaves_out():
    rows = ["########", "#3#3####", "########", "#3#3####", *["########"] * 4]
    view = lode.position(rows)
    ways = lode.arrangements(view, "c3")
    assert 12 < len(ways) <= 400
    assert sum(way.chance for way in ways if "c3" in way.mines) == pytest.approx(
        lode.mine_odds(view)["c3"]
    )
    assert len(ways.remarks) == 14
    assert f"leaves out {len(ways) - 12} more ways" in ways.remarks[-1].text
    assert list(pd.DataFrame(ways))[:2] == ["mines", "chance"]
