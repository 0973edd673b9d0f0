import json

import pytest

from spell_lode_widget import (
    Lesson,
    Lexicon,
    Record,
    Replay,
    SpellLode,
    Spellosion,
    lode,
    spellosion,
)
from spell_lode_widget.portable import worker
from spell_lode_widget.portable.snapshots import name_of, restore, snapshot_of
from spell_lode_widget.reviews import replay as replay_model
from spell_lode_widget.storage.store import Store
from tests.lode.boards import QUARRY, play
from tests.session.boards import match_of


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "reader")


def snapshot(widget):
    return json.loads(json.dumps(snapshot_of(widget._session)))


def send(session, kind, **fields):
    return session.answer({"id": "1", "kind": kind, "revision": session.revision, **fields})


def state_of(session):
    return match_of(session).state


def lose(session):
    rows = state_of(session).layout
    mines = [f"{'abcdefgh'[x]}{y + 1}" for y in range(8) for x in range(8) if rows[y][x] == "*"]
    while not state_of(session).over:
        assert send(session, "move", text=f"dig {mines.pop()}")["ok"]


def test_a_reader_gets_the_authors_position_with_its_words_and_house_rules(store):
    words = Lexicon.default() | ["zzyzx"]
    game = Spellosion(opponent="hard", seed=7, size=7, theme=["wolf", "bear"], lexicon=words)
    game.play("pass")
    session = restore(snapshot(game), store)
    assert state_of(session) == game.state
    assert session.screen()["opponent"] == "hard"
    send(session, "deal")
    assert state_of(session).secret in ("wolf", "bear")
    assert (state_of(session).view().size, state_of(session).lexicon) == (7, words)


@pytest.mark.parametrize(
    ("make", "screen"),
    [(Spellosion, "start"), (lambda: Spellosion(opponent="local"), "handover")],
)
def test_a_board_opens_on_the_screen_that_the_author_left(store, make, screen):
    assert restore(snapshot(make()), store).screen()["screen"] == screen


def test_each_reader_gets_new_mines_under_an_unseeded_covered_board(store):
    game = SpellLode()
    first, second = (restore(snapshot(game), store) for _ in range(2))
    assert len({game.state.layout, state_of(first).layout, state_of(second).layout}) == 3
    assert first.screen() == second.screen()


@pytest.mark.parametrize(
    "make",
    [
        lambda: SpellLode(seed=7),
        lambda: SpellLode(deal="classic"),
        lambda: SpellLode(lode.new_game(layout=QUARRY)),
        lambda: Spellosion(opponent="easy"),
    ],
)
def test_a_deal_that_was_chosen_or_that_shows_is_kept(store, make):
    game = make()
    assert state_of(restore(snapshot(game), store)) == game.state


def test_the_computer_stands_in_for_a_function_and_says_so(store):
    session = restore(snapshot(Spellosion(opponent=lambda view: "pass", seed=7)), store)
    assert "the computer stands in" in session.screen()["notice"]
    send(session, "move", text="pass")
    view = state_of(session).view(1)
    send(session, "advance")
    assert state_of(session).moves[-1] == spellosion.choose_move(view, level="normal")


def test_a_hint_that_the_author_showed_is_shown(store):
    game = SpellLode(seed=7, deal="no-guess")
    game.hint()
    assert restore(snapshot(game), store).screen()["hint"] == game._session.screen()["hint"]


def test_an_unfinished_game_resumes_and_a_click_on_the_first_screen_is_stale(store):
    given = snapshot(SpellLode())
    before = restore(given, store)
    send(before, "move", text="flag a1")
    after = restore(given, store)
    assert state_of(after) == state_of(before)
    late = after.answer({"id": "1", "kind": "move", "text": "dig b2", "revision": 0})
    assert late["code"] == "stale"


def test_a_game_left_for_a_later_one_is_offered_and_not_resumed(store):
    given = snapshot(SpellLode())
    session = restore(given, store)
    send(session, "move", text="flag a1")
    send(session, "deal")
    lose(session)
    screen = restore(given, store).screen()
    assert (screen["step"], screen["offer"]["moves"]) == (0, 1)


def test_a_seed_counts_for_a_best_score_only_the_first_time(store):
    given = snapshot(SpellLode(seed=7))
    first = restore(given, store)
    lose(first)
    second = restore(given, store)
    lose(second)
    assert (match_of(first).score_table, match_of(second).score_table) == (
        "incomplete",
        None,
    )


def test_save_false_holds_for_the_reader(store):
    session = restore(snapshot(SpellLode(save=False)), store)
    assert send(session, "move", text="flag a1")["ok"]
    assert not store.folder.exists()


@pytest.mark.parametrize(("save", "kept"), [(True, 1), (False, 0)])
def test_a_reader_keeps_a_lessons_stars_only_if_it_saves(store, save, kept):
    given = snapshot(Lesson("lode/digging", save=save))
    reader = restore(given, store)
    screen, name = reader.screen(), "lode/digging"
    stars = screen["stars"][name] | {"earned": [2, None, None], "worth": [2, 2, 2]}
    assert send(reader, "stars", owner=screen["owner"], name=name, stars=stars)["ok"]
    assert restore(given, store).screen()["stars"][name]["earned"].count(2) == kept


def test_a_replay_brings_its_review_and_takes_lines(store, monkeypatch):
    lost = play(QUARRY, "dig a7", "dig b7", "dig c7")
    replay = Replay(Record.of(lost).with_note(1, "Oops"), step=1, seat="revealed", excerpt=(0, 2))
    given = snapshot(replay)
    monkeypatch.setattr(replay_model, "judge_step", lambda *_: pytest.fail("judged again"))
    session = restore(given, store)
    assert session.screen()["replay"] == replay.view["replay"]
    assert send(session, "line-move", line=None, step=1, text="flag h8")["screen"]["replay"][
        "lines"
    ]


def test_a_boards_name_lasts_from_one_publishing_to_the_next():
    makers = [SpellLode, lambda: SpellLode(seed=7), lambda: SpellLode(seed=8), Spellosion]
    first, second = ([name_of(snapshot(make())) for make in makers] for _ in range(2))
    assert first == second
    assert len(set(first)) == len(makers)


def test_an_unknown_session_is_refused_by_name(store):
    with pytest.raises(ValueError, match="desk must be 'GameDesk'"):
        restore({"desk": "os", "contents": {}}, store)


def test_the_worker_takes_the_authors_online_settings_and_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("SPELL_LODE_ONLINE_EXAMPLE", "published")
    monkeypatch.setenv("SPELL_LODE_PASSWORD", "swordfish")
    text = json.dumps(snapshot(SpellLode(seed=7)))
    monkeypatch.setenv("SPELL_LODE_ONLINE_EXAMPLE", "unset")
    worker.open_session(str(tmp_path), text)
    assert "swordfish" not in text
    assert worker.os.environ["SPELL_LODE_ONLINE_EXAMPLE"] == "published"


def test_the_worker_keeps_boards_apart(tmp_path):
    text = json.dumps(snapshot(SpellLode(seed=7)))
    one, two = str(tmp_path / "1"), str(tmp_path / "2")
    worker.open_session(one, text)
    move = {"id": "1", "kind": "move", "text": "flag a1", "revision": 0}
    assert json.loads(worker.answer(one, json.dumps(move)))["ok"]
    assert [json.loads(worker.open_session(each, text))["step"] for each in (one, two)] == [1, 0]
