"""A seat's position as a teacher writes it, and how a word splits its candidates."""

from collections import Counter

import pandas as pd
import pytest

from spell_lode_widget import Record, RecordError, review, spellosion
from spell_lode_widget.spellosion import position

HUNT = {"letters": {"e5": "s"}, "rack": "owl", "clues": {"bile": "---G"}, "theme": "animals"}


def test_every_solver_takes_a_position():
    view = position(**HUNT, tokens=1, orbs={"e4": 3}, owners={"e4": 1})
    assert [each.word for each in spellosion.candidates(view)] == ["dove", "hare", "mare"]
    assert "no L" in spellosion.why_not(view, "mole")[0].reason
    assert "play e2 down owls" in [play.move for play in spellosion.legal_plays(view)]
    assert spellosion.preview(view, "play e2 down owls").pops == {"e4"}
    assert spellosion.best_probes(view)[0].worst == 1
    assert 0 < spellosion.win_chance(view) <= 1
    levels = [spellosion.choose_move(view, level=each) for each in ("easy", "hard", "expert")]
    for move in (spellosion.hint(view).move, *levels):
        assert view.sample(1).play(move).moves == (move,)


@pytest.mark.parametrize("rules", ["classic", "showdown"])
@pytest.mark.parametrize(
    ("seat", "rack", "bag"), [(0, "owl", None), (1, "bcdfght", 9), (0, "a", 0)]
)
def test_a_sample_plays_to_the_end_and_its_record_replays(rules, seat, rack, bag):
    view = position(**HUNT | {"rack": rack}, tokens=2, seat=seat, bag_size=bag, rules=rules, size=7)
    state = view.sample(seat)
    assert state.view(seat) == view
    assert spellosion.colours("bile", state.secret) == "---G"
    while not state.over:
        seen = state.view(state.turn)
        assert seen.sample(3).view(state.turn) == seen
        state = state.play(spellosion.choose_move(seen, level="random"))
    assert Record.from_code(Record.of(state).code).replay() == state
    assert bag != 0 or len(review(state)) == len(state.moves)  # a long game's takes seconds


def test_the_other_seat_and_a_spectator_see_neither_the_clues_nor_the_rack():
    state = position(**HUNT, tokens=1).sample(1)
    for view in (state.view(1), state.view()):
        assert (view.clues, view.tokens, view.racks[0]) == ([], 0, None)
        assert "bile" not in str(vars(view))


def test_letters_may_be_rows_which_then_give_the_size():
    view = position(letters=["." * 7] * 3 + ["..WOLF."] + ["." * 7] * 3)
    assert (view.size, view.letters) == (7, {"c4": "w", "d4": "o", "e4": "l", "f4": "f"})
    assert len(view.sample(1).view(0).rack) == 7


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clues": {"cave": "----", "bile": "---G", "loot": "----"}}, "CAVE ---- and BILE ---G\\."),
        ({"clues": {"wolf": "GGGY"}}, "gives WOLF GGGY"),
        ({"clues": {"wolf": "GG"}}, "WOLF needs four colours"),
        ({"clues": "wolf"}, "words and their colours"),
        ({"rack": "abcdefgh"}, "rack holds from 1 to 7"),
        ({"rack": "a1"}, "tile of a rack"),
        ({"letters": {"j1": "a"}}, "a1 to i9"),
        ({"tokens": -1}, "tokens must be"),
    ],
)
def test_a_refusal_names_its_cause(options, message):
    with pytest.raises(ValueError, match=message):
        position(**options)


def test_a_record_whose_clues_do_not_fit_its_secret_is_refused():
    text = Record.of(position(**HUNT).sample(1)).to_json()
    with pytest.raises(RecordError, match="BILE do not fit"):
        Record.from_json(text.replace("---G", "G--G"))


@pytest.mark.parametrize("word", ["hare", "LOOT", "eeee"])
def test_a_split_groups_the_candidates_by_the_colours_that_playing_would_show(word):
    view = position(theme="animals", clues={"quiz": "----"})
    words = [each.word for each in spellosion.candidates(view)]
    groups = spellosion.split(view, word)
    assert {g.colours: g.count for g in groups} == Counter(
        spellosion.colours(word, w) for w in words
    )
    for group in groups:
        after = position(theme="animals", clues=[*view.clues, (word, group.colours)])
        assert group.words == tuple(each.word for each in spellosion.candidates(after))
    assert pd.DataFrame(groups)["chance"].sum() == pytest.approx(1)


def test_a_split_tells_as_many_bits_as_the_probe_is_said_to():
    view = position(theme="animals")
    best = spellosion.best_probes(view)[0]
    assert spellosion.split(view, best.word).bits == pytest.approx(best.bits, abs=1e-5)
