from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget import IllegalMove, Record, SpellLode, lode
from spell_lode_widget.lode.game import LODE
from tests.lode.boards import QUARRY, play
from tests.lode.invariants import AROUND, CELLS, check, random_states

seeds = st.integers(0, 10**9)


@given(seeds, st.sampled_from(["random", "classic"]))
def test_random_rounds_keep_the_invariants_and_replay_to_the_same_state(seed, deal):
    state = lode.new_game(seed=seed, deal=deal)
    for after in random_states(state, Random(seed), 120):
        check(state, after)
        state = after
    assert Record.of(state).replay() == state


def with_other_secrets(state, rng):
    """The same moves on a layout that differs wherever the player has not looked."""
    view = state.view()
    tiles = dict(zip(CELLS, "".join(state.layout), strict=True))
    far = [cell for cell in view.covered if AROUND[cell].isdisjoint(view.letters)]
    tiles.update(zip(far, rng.sample([tiles[cell] for cell in far], len(far)), strict=True))
    tiles.update({cell: "q" for cell in view.covered if tiles[cell] != "*"})
    text = "".join(tiles.values())
    twin = lode.new_game(layout=[text[n : n + 8] for n in range(0, 64, 8)], opening=state.opening)
    for move in state.moves:
        twin = twin.play(move)
    return twin


def all_that_shows(state):
    widget = SpellLode(state, save=False)
    data, _ = widget._repr_mimebundle_()
    traits = {name: value for name, value in widget.get_state().items() if name != "layout"}
    traits["view"] = traits["view"] | {"chosen": None}  # the dealer's name is no secret
    widget.close()
    return (
        state.view(),
        repr(state),
        state._repr_svg_(),
        traits,
        data["text/plain"],
        data["image/svg+xml"],
    )


@given(seeds, st.integers(0, 25))
def test_no_view_picture_or_trait_depends_on_a_secret(seed, moves):
    rng, first = Random(seed), lode.new_game(seed=seed)
    state = [first, *(s for s in random_states(first, rng, moves) if not s.over)][-1]
    twin = with_other_secrets(state, rng)
    assert twin.layout != state.layout
    assert all_that_shows(twin) == all_that_shows(state)


parts = st.sampled_from(
    ["dig", "flag", "word", "spell", "finish", "gold", "j9", "é", "", *CELLS[:12]]
)


@given(st.text() | st.lists(parts).map(" ".join))
def test_any_text_is_a_move_or_a_refusal_and_gets_a_preview(text):
    state = play(QUARRY, "flag c3", "dig a1")
    with suppress(IllegalMove):
        assert len(state.play(LODE.move_for(state.view(), text)).moves) == 3
    preview = LODE.preview(state.view(), text)
    assert preview["valid"] or preview["reason"]
