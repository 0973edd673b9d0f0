"""A republished page finds its readers' saves only if each board's name is what it was."""

import pytest

from spell_lode_widget import Assignment, Lesson, SpellLode, Spellosion
from spell_lode_widget.portable.snapshots import name_of, snapshot_of


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (lambda: SpellLode(), "ae06d8932cb0"),
        (lambda: SpellLode(seed=7), "fbcea4456364"),
        (lambda: SpellLode(seed=7, deal="no-guess"), "2f66b8bd0399"),
        (lambda: Spellosion(), "5b79bc1e3b65"),
        (lambda: Spellosion(opponent="hard", seed=7, size=7), "10a516fa1802"),
        (lambda: Lesson(), "d840aec35d2f"),
        (lambda: Lesson("lode/clues"), "355b47055d34"),
        (lambda: Assignment("because friend island", title="Week 3"), "939ff84a9dd5"),
        (lambda: Assignment(), "dfb239cd54c0"),
    ],
)
def test_a_board_has_the_name_that_version_1_gave_it(make, name):
    assert name_of(snapshot_of(make()._session)) == name
