import re
from functools import cache

import pandas as pd
import pytest

from spell_lode_widget import lode
from tests.lode.solver.peers import AROUND, position, real_play, scattered

KINDS = {"one clue", "two clues", "mine count", "cases"}
SEEDS = (*range(25), 106, 133)  # the last two need every way tried, without and with the total


@cache
def proofs():
    """(view, odds, proof) for certain tiles in real play and on boards opened here and there."""
    views = real_play()[::9]
    views += [scattered(seed, 10 + seed % 14, hit=seed % 3).view() for seed in SEEDS]
    return [
        (view, odds, lode.prove(view, cell))
        for view in views
        for odds in [lode.mine_odds(view)]
        for cell, chance in odds.items()
        if chance in (0, 1)
    ]


def test_every_certain_tile_has_a_proof_of_the_right_thing():
    assert {proof.kind for _, _, proof in proofs()} == KINDS
    assert any("every way" in repr(proof) for _, _, proof in proofs())
    for _, odds, proof in proofs():
        assert proof.mine == (odds[proof.cell] == 1)
        assert proof.remarks[-1].marks[proof.cell] == ("bad" if proof.mine else "good")


def outside_trials(proof):
    supposing = False
    for remark in proof.remarks:
        supposing = remark.text.startswith("What if") or (
            supposing and not remark.text.startswith("That cannot")
        )
        if not supposing:
            yield remark


def test_every_claim_on_the_way_agrees_with_the_odds():
    for view, odds, proof in proofs():
        for remark in outside_trials(proof):
            for cell, mark in remark.marks.items():
                assert mark != "good" or odds[cell] == 0
                assert mark != "bad" or cell in view.hit or odds[cell] == 1
                assert (mark == "clue") == (cell in view.clues)


def test_no_sentence_leans_on_a_tile_before_it_is_proved():
    for view, _, proof in proofs():
        told = set(view.hit)
        for remark in proof.remarks:
            reason, _, conclusion = remark.text.partition(" So ")
            judged = {cell for cell, mark in remark.marks.items() if mark in ("good", "bad")}
            if "ways work" not in reason:
                assert judged & set(re.findall(r"\b[a-h][1-8]\b", reason)) <= told, proof
            if conclusion or reason.startswith("What if"):
                told |= judged or set(remark.marks)


def test_a_remark_is_short_and_lights_exactly_the_tiles_that_it_names():
    for _, _, proof in proofs():
        for remark in proof.remarks:
            named = set(re.findall(r"\b[a-h][1-8]\b", remark.text))
            assert len(remark.text) <= 130
            assert named == set(remark.marks) or (
                " lit " in remark.text and named < {*remark.marks}
            )
            assert not re.search(r"-\d|\b(only|least|needs) 0", remark.text), proof


def test_one_clue_is_used_whenever_it_is_enough():
    for view, _, proof in proofs():
        for clue in set(AROUND[proof.cell]) & set(view.clues):
            hit, covered = (len(tiles & set(AROUND[clue])) for tiles in (view.hit, view.covered))
            if view.clues[clue] in (hit, hit + covered):
                assert proof.kind == "one clue"
                assert len(proof.remarks) <= 2


def test_two_overlapping_clues_are_read_together():
    assert repr(lode.prove(position("XX", "*").view(), "c2")).splitlines() == [
        "The 1 on a1 needs 1 mine on a2 or b2.",
        "The 1 on b1 touches a2 and b2 too, and gets all it needs there. So c1 and c2 are safe.",
    ]


def test_a_flag_proves_nothing():
    assert lode.prove(position("X*").play("flag b1").view(), "a2") is None


def test_a_hit_mine_needs_no_proof():
    proof = lode.prove(position("X*").play("dig b1").view(), "A2")
    assert repr(proof) == "The 1 on a1 already has its mine: b1. So a2 and b2 are safe."


@pytest.mark.parametrize("cell", ["a1", "j9", None])
def test_only_a_covered_tile_can_be_proved(cell):
    with pytest.raises(ValueError, match="must be a covered tile"):
        lode.prove(position("X*").view(), cell)


def test_a_proof_is_a_board_and_a_row_for_each_remark():
    proof = lode.prove(position("XX", "*").view(), "c2")
    assert proof._repr_html_().count("<svg") == 2
    assert list(pd.DataFrame(proof)["good"]) == [(), ("c1", "c2")]
