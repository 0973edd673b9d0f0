import json

import pytest

from spell_lode_widget import Replay, SpellLode, Spellosion, lode
from spell_lode_widget.portable.snapshots import restore
from spell_lode_widget.storage.store import Store, home_store
from tests.session.boards import match_of


def first_screen(widget):
    return widget.view | widget._portable["screen"]


def test_a_widget_carries_no_snapshot_unless_it_is_portable():
    assert SpellLode()._portable == {}
    assert SpellLode(portable=True)._portable["files"] == "spell-lode/"


def test_the_environment_makes_every_board_portable_but_one_that_declines(monkeypatch):
    monkeypatch.setenv("SPELL_LODE_PORTABLE", "1")
    monkeypatch.setenv("SPELL_LODE_FILES", "../_static/python")
    assert Spellosion()._portable["files"] == "../_static/python/"
    assert Spellosion(portable=False)._portable == {}


def test_portable_is_true_or_false():
    with pytest.raises(ValueError, match="portable must be True or False, not 'yes'"):
        SpellLode(portable="yes")


def test_the_rack_shows_before_python_has_loaded():
    game = Spellosion(opponent="easy", seed=7, portable=True)
    assert sorted(first_screen(game)["frame"]["rack"]) == sorted(game.state.view(0).rack)
    assert game.view["frame"]["rack"] is None


def test_the_snapshot_follows_what_a_cell_plays(tmp_path):
    game = SpellLode(seed=7, portable=True)
    game.flag("a1")
    session = restore(game._portable["snapshot"], Store(tmp_path))
    assert match_of(session).state.moves == ("flag a1",)
    assert first_screen(game) == session.screen()


@pytest.mark.parametrize("save", [True, False])
def test_nothing_of_the_authors_saves_is_carried(save):
    earlier = SpellLode()
    earlier.flag("a1")
    home_store().submit_score("lode", "complete", 98765, earlier.record.id)
    home_store().remember("colour-blind", True)
    game = SpellLode(portable=True, save=save)
    screen = first_screen(game)
    assert (screen["best"], screen["settings"]) == ({}, {"colour-blind": False, "sound": False})
    assert earlier.record.id not in json.dumps(game.get_state())


def test_two_boards_from_the_same_code_save_apart():
    one, two = (SpellLode(seed=7, portable=True)._portable["board"] for _ in range(2))
    assert one != two


def test_a_portable_replay_carries_its_frames_once():
    replay = Replay(lode.new_game(seed=7).play("flag a1"), portable=True)
    assert json.dumps(replay.get_state()).count(replay.view["replay"]["reel"]) == 1
