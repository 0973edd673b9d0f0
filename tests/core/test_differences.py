import copy

from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget.core.differences import track_of
from tests.session.boards import frames_of

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 3) | keys,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner),
    max_leaves=8,
)


@given(st.lists(st.dictionaries(keys, values), max_size=6))
def test_a_track_gives_back_its_frames(frames):
    assert frames_of(track_of(copy.deepcopy(frames))) == frames
