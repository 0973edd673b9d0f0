"""What holds in every game."""

import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from spell_lode_widget import IllegalMove
from spell_lode_widget.spellosion import choose_move, new_game, preview
from spell_lode_widget.spellosion.game import SPELLOSION
from tests.spellosion.games import BAG, NAMES, THEME, game, random_game
from tests.spellosion.invariants import check

games = st.builds(
    lambda seed, **options: list(random_game(seed, **options)),
    st.integers(0, 10_000),
    size=st.sampled_from([7, 9, 11]),
    orbs_per_tile=st.sampled_from([1, 2]),
)
parts = "play place probe guess swap pass across down e5 d5 h5 z9 e5=s h5=s e6=h = she loots a é \n"
texts = st.text(max_size=20) | st.lists(st.sampled_from(parts.split(" ")), max_size=5).map(" ".join)


@settings(max_examples=12)
@given(games)
def test_random_games_keep_the_invariants(states):
    for before, after in pairwise(states):
        check(before, after)


@settings(max_examples=12)
@given(games)
def test_a_preview_and_a_frames_stages_both_lead_to_the_next_board(states):
    for before, after in pairwise(states):
        view, seen = before.view(before.turn), after.view()
        shown = preview(view, after.moves[-1])
        assert (shown.letters, shown.orbs, shown.owners) == (seen.letters, seen.orbs, seen.owners)
        assert shown.points == sum(seen.points) - sum(view.points)
        squares, frame = SPELLOSION.frame(view, NAMES)["squares"], SPELLOSION.frame(seen, NAMES)
        for stage in frame["last"]["stages"]:
            for cell, square in stage["squares"].items():
                squares[cell] = squares[cell] | square
        for cell, square in frame["squares"].items():
            assert (squares[cell]["orbs"], squares[cell].get("owner")) == (
                square["orbs"],
                square.get("owner"),
            )


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.sampled_from([0, None]), st.data())
def test_games_that_differ_only_in_secrets_look_the_same(seed, seat, data):
    # Seat 0 draws the same tiles in both and plays no four-letter word. Seat 1's racks differ,
    # and so may the colours and tokens of its word, TOAD. The end of the bag differs too.
    secrets = data.draw(st.permutations(["goat", "toad", "wolf", "dove", "fowl"]))[:2]
    pair = []
    for secret, spare in zip(secrets, ["ers", "imp"], strict=True):
        bag = BAG[:7] + "toad" + spare + BAG[14:40] + "".join(data.draw(st.permutations(BAG[40:])))
        guess, probe = data.draw(st.permutations(["bear", "bird", "crab", "deer", "duck"]))[:2]
        state = new_game(seed=f"{seed}{spare}", theme=THEME, bag=bag, secret=secret)
        for move in [
            "guess frog",
            "pass",
            f"guess {guess}",
            "play e5 down toad",
            "play e5 across tea",
            f"probe {probe}",
        ]:
            state = state.play(move)
        pair.append(state.view(seat))
    one, other = pair
    assert one == other
    assert SPELLOSION.frame(one, NAMES) == SPELLOSION.frame(other, NAMES)
    assert SPELLOSION.picture(one) == SPELLOSION.picture(other)
    assert seat is None or choose_move(one) == choose_move(other)


@settings(max_examples=300)
@given(texts)
def test_any_text_is_played_or_refused_as_its_preview_says(text):
    state = game("play d5 across loot")
    shown = json.loads(json.dumps(SPELLOSION.preview(state.view(1), text)))
    try:
        state.play(SPELLOSION.move_for(state.view(1), text))
    except IllegalMove as refusal:
        assert (shown["valid"], shown["code"]) == (False, refusal.code)
    else:
        assert shown["valid"]
