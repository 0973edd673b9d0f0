import pytest

from spell_lode_widget import lode
from tests.classroom.pupils import Pupil, spec

SET = spec()


@pytest.mark.parametrize("seed", range(4))
def test_whatever_words_a_pupil_tries_every_target_can_still_be_spelled(seed):
    pupil = Pupil(spec(seed=seed)).clear()
    words = {target.word for target in pupil.targets}
    paths = lode.find_words(pupil.state.view())
    for found in sorted(paths, key=lambda found: found.word in words):
        pupil.send("move", text=found.move)
    assert words <= {found.word for found in pupil.state.view().words}


def test_a_word_on_a_targets_tiles_is_refused_with_the_reason():
    pupil = Pupil(SET).clear()
    preview = pupil.do("preview", text="spell cause")
    reply = pupil.send("move", text="spell cause")
    assert not preview["valid"]
    assert (
        preview["reason"] == reply["reason"] == "CAUSE is a word, but your list needs those tiles."
    )


def test_a_word_that_spoils_nothing_scores():
    pupil = Pupil(SET).clear()
    needed = {cell for target in pupil.targets for cell in target.path}
    spare = next(w for w in lode.find_words(pupil.state.view()) if needed.isdisjoint(w.path))
    assert pupil.play(spare.move).state.score == spare.points


def test_hints_lead_to_every_target_and_then_to_the_finish():
    pupil = Pupil(SET)
    while not pupil.state.over:
        pupil.play(pupil.send("hint")["screen"]["hint"]["ladder"][-1][-1]["move"])
    assert pupil.state.status == "complete"
    assert all(target["found"] for target in pupil.checklist["targets"])
