from dataclasses import replace
from itertools import product

import pytest

from spell_lode_widget import Lexicon, RecordError, files
from spell_lode_widget.records.record import Record, with_state
from spell_lode_widget.storage.store import Saved, Store, home_store
from tests.lode.boards import QUARRY, play
from tests.records.games import finished_duel, finished_round, flagged, played_on, resumed, saved

LONG_LIST = Lexicon(map("".join, product("abcdefgh", repeat=4)), definitions={"aaaa": "a cry"})


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


def ids(store, *arguments, **options):
    return [row.id for row in store.history(*arguments, **options)]


def path_of(store, record):
    return store.folder / "games" / record.game / f"{record.id}.json"


@pytest.mark.parametrize("is_a_file", [False, True])
def test_reading_a_missing_or_unusable_folder_finds_nothing_and_makes_nothing(store, is_a_file):
    if is_a_file:
        store.folder.write_bytes(b"")
    assert store.unfinished("lode") is store.unfinished("lode", seed="7") is None
    assert (store.history(), store.best_scores("lode"), store.progress("lode/clues")) == (
        (),
        {},
        {},
    )
    assert (store.has_dealt("lode", "7"), store.setting("palette")) == (False, None)
    assert not store.folder.is_dir()


def test_the_home_store_follows_the_environment(home, monkeypatch):
    assert home_store().folder == home
    monkeypatch.delenv("SPELL_LODE_HOME")
    assert home_store().folder.name == "spell-lode-widget"


def test_the_game_that_was_played_last_is_offered(store):
    first, second = saved(store, flagged(1)), saved(store, flagged(1))
    saved(store, finished_round())
    assert store.unfinished("lode") == second
    assert played_on(store, first, "flag b2") == store.unfinished("lode")
    assert store.unfinished("spellosion") is None


def test_a_finished_game_is_offered_again_only_if_its_end_is_undone(store):
    cleared = saved(store, play(QUARRY, "dig a1"))
    played_on(store, cleared, "finish")
    assert store.unfinished("lode") is None
    store.save(cleared, cleared.replay())
    assert store.unfinished("lode") == cleared


@pytest.mark.parametrize("seed", ["7", "", "../../con:*?", "\ud83d" * 1000])
def test_a_seed_has_its_own_unfinished_game_and_is_never_forgotten(store, seed):
    record = saved(store, flagged(1, seed=seed))
    saved(store, flagged(1, seed="other"))
    assert store.unfinished("lode", seed=seed) == record
    store.delete(record.id)
    assert store.unfinished("lode", seed=seed) is None
    assert store.has_dealt("lode", seed) and not store.has_dealt("spellosion", seed)


def test_finding_the_unfinished_game_reads_no_more_among_many(store, monkeypatch):
    going, over = play(QUARRY, "dig a1"), play(QUARRY, "dig a1", "finish")
    latest = [saved(store, going) for _ in range(250)][-1]
    for _ in range(50):
        store.save(with_state(saved(store, going), over), over)
    reads, read = [], files.read_limited
    monkeypatch.setattr(files, "read_limited", lambda path: reads.append(path) or read(path))
    assert store.unfinished("lode") == latest
    assert {path.stem for path in reads} == {latest.id}


def test_an_old_game_is_found_under_many_that_were_deleted(store):
    state = flagged(1)
    oldest, *later = (saved(store, state) for _ in range(120))
    for record in later:
        store.delete(record.id)
    assert store.unfinished("lode") == oldest


def test_history_is_newest_first_in_pages_and_keeps_the_secrets(store):
    old, duel, new = (saved(store, s) for s in (finished_round(), finished_duel(), flagged(2)))
    assert ids(store) == [new.id, duel.id, old.id]
    assert ids(store, "lode") == [new.id, old.id]
    assert ids(store, limit=1, offset=1) == [duel.id]
    assert store.history()[2] == Saved(
        old.id, "lode", old.date, "normal", "complete", (80,), 4, True
    )
    assert "loot" not in repr(store.history())
    assert store.open(duel.id) == duel == Record.load(path_of(store, duel))


@pytest.mark.parametrize("options", [{"game": ".."}, {"limit": -1}, {"offset": "2"}])
def test_a_wrong_argument_to_history_says_what_is_allowed(store, options):
    with pytest.raises(ValueError, match="must be"):
        store.history(**options)


def test_a_resumed_game_takes_the_place_of_its_parent(store):
    parent = saved(store, play(QUARRY, "dig a1"))
    child = resumed(store, parent, "finish")
    assert ids(store) == [child.id]
    assert store.unfinished("lode") is None


def test_a_resumed_game_that_opens_with_an_undo_takes_its_place_too(store):
    parent = saved(store, flagged(2, seed=1))
    child = saved(store, flagged(1, seed=1), parent=parent.id, undos=1)
    assert ids(store) == [child.id]


def test_two_kernels_that_resume_one_game_both_keep_theirs(store):
    parent = saved(store, flagged(1))
    one, other = resumed(store, parent, "flag b1"), resumed(store, parent, "flag c1")
    assert ids(store) == [other.id, one.id]


@pytest.mark.parametrize("parent_moves_first", [False, True])
def test_a_parent_that_plays_on_is_kept(store, parent_moves_first):
    parent = saved(store, flagged(1))
    if parent_moves_first:
        played_on(store, parent, "flag h8")
    child = resumed(store, parent, "flag b1")
    assert store.unfinished("lode") == child
    if not parent_moves_first:
        played_on(store, parent, "flag h8")
    assert ids(store) == [child.id, parent.id]
    store.delete(child.id)
    assert store.unfinished("lode").moves == ("flag a1", "flag h8")


def test_deleting_a_game_deletes_the_saves_that_it_superseded(store):
    other = saved(store, flagged(1))
    last = resumed(store, resumed(store, saved(store, flagged(1)), "flag b1"), "flag c1")
    store.delete(last.id)
    assert list(store.folder.rglob("*.json")) == [path_of(store, other)]
    assert store.unfinished("lode") == other


def test_an_id_from_outside_cannot_leave_the_folder(store, tmp_path):
    record = saved(store, flagged(1))
    record.save(outside := tmp_path / "outside.json")
    for id in ("../../../outside", str(tmp_path / "outside"), "", "\0", None):
        store.delete(id)
        with pytest.raises(RecordError, match="No saved game"):
            store.open(id)
        with pytest.raises(RecordError, match="needs an id"):
            store.save(replace(record, id=id), record.replay())
    assert Record.load(outside) == record


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda c: c[:200], lambda c: c.replace(b"flag a1", b"flag z9")]
)
@pytest.mark.parametrize("is_child", [False, True])
def test_a_damaged_save_is_set_aside_and_hides_no_other(store, damage, is_child):
    sound = saved(store, flagged(1))
    broken = resumed(store, sound, "flag b1") if is_child else saved(store, flagged(1))
    path = path_of(store, broken)
    path.write_bytes(content := damage(path.read_bytes()))
    assert store.unfinished("lode") == sound
    assert ids(store) == [sound.id]
    assert [kept.read_bytes() for kept in (store.folder / "damaged").iterdir()] == [content]


def test_history_sets_a_damaged_save_aside_and_lists_its_parent(store):
    parent = saved(store, play(QUARRY, "dig a1"))
    child = resumed(store, parent, "finish")
    assert store.unfinished("lode") is None
    path_of(store, child).write_bytes(b"{")
    assert ids(store) == [parent.id]
    assert store.unfinished("lode") == parent


def test_a_save_from_a_newer_release_stays_where_it_is(store):
    sound, newer = saved(store, flagged(1)), saved(store, flagged(1))
    path = path_of(store, newer)
    content = path.read_bytes()
    path.write_bytes(content.replace(b'"version": 1', b'"version": 2'))
    assert (store.unfinished("lode"), ids(store)) == (sound, [sound.id])
    with pytest.raises(RecordError, match="newer"):
        store.open(newer.id)
    path.write_bytes(content)
    assert store.unfinished("lode") == newer


def test_a_long_word_list_is_written_once_and_comes_back_with_its_definitions(store):
    plain = saved(store, flagged(1, lexicon=list(LONG_LIST)))
    first, second = (saved(store, flagged(1, lexicon=LONG_LIST)) for _ in range(2))
    assert len(list((store.folder / "lists").iterdir())) == 2
    assert path_of(store, first).stat().st_size < 1000
    assert store.open(second.id) == second
    assert store.open(second.id).lexicon.definitions == {"aaaa": "a cry"}
    assert store.open(plain.id).lexicon.definitions == {}


def test_a_damaged_word_list_is_mended_by_the_next_game_that_uses_it(store):
    record = saved(store, flagged(1, lexicon=LONG_LIST))
    next((store.folder / "lists").iterdir()).write_bytes(b"{}")
    assert store.unfinished("lode") is None
    with pytest.raises(RecordError, match="word list is damaged"):
        store.open(record.id)
    saved(store, flagged(1, lexicon=LONG_LIST))
    assert store.open(record.id) == record


def test_each_table_keeps_its_own_best_score(store):
    scores = [("complete", 90), ("complete", 90), ("incomplete", 40), ("complete", 1000)]
    news = [store.submit_score("lode", *score, "id") for score in [*scores, ("complete", 200)]]
    assert news == [True, False, True, True, False]
    assert store.best_scores("lode") == {"complete": 1000, "incomplete": 40}
    assert store.best_scores("spellosion") == {}
    with pytest.raises(ValueError, match="lower-case name"):
        store.submit_score("lode", "../up", 1, "id")


def test_settings_and_progress_are_kept_apart_under_any_name(store):
    names = ["lode/clues", "LODE/CLUES", "../nul", "é" * 500]
    for number, name in enumerate(names):
        store.keep_progress(name, {"step": number})
    store.remember("lode/clues", True)
    again = Store(store.folder)
    assert [again.progress(name) for name in names] == [{"step": number} for number in range(4)]
    assert again.setting("lode/clues") is True
    next((store.folder / "progress").iterdir()).write_bytes(b"{")
    assert [again.progress(name) for name in names].count({}) == 1
