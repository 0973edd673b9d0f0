import json

import pytest

from spell_lode_widget import Lexicon, Record, Replay, SpellLode, Spellosion, lode, spellosion
from spell_lode_widget.portable import worker
from spell_lode_widget.portable.snapshots import desk_from, name_of, recipe_of
from spell_lode_widget.reviews import replay as replay_model
from spell_lode_widget.storage.store import Store
from tests.lode.boards import QUARRY, play


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "reader")


def recipe(widget):
    return json.loads(json.dumps(recipe_of(widget._desk)))


def send(desk, kind, **fields):
    return desk.answer({"id": "1", "kind": kind, "revision": desk.revision, **fields})


def state_of(desk):
    return desk.referee.match.state


def lose(desk):
    rows = state_of(desk).layout
    mines = [f"{'abcdefgh'[x]}{y + 1}" for y in range(8) for x in range(8) if rows[y][x] == "*"]
    while not state_of(desk).over:
        assert send(desk, "move", text=f"dig {mines.pop()}")["ok"]


def test_a_reader_gets_the_authors_position_with_its_words_and_house_rules(store):
    words = Lexicon.default() | ["zzyzx"]
    game = Spellosion(opponent="hard", seed=7, size=7, theme=["wolf", "bear"], lexicon=words)
    game.play("pass")
    desk = desk_from(recipe(game), store)
    assert state_of(desk) == game.state
    assert desk.scene()["opponent"] == "hard"
    send(desk, "deal")
    assert state_of(desk).secret in ("wolf", "bear")
    assert (state_of(desk).view().size, state_of(desk).lexicon) == (7, words)


@pytest.mark.parametrize(
    ("make", "screen"),
    [(Spellosion, "start"), (lambda: Spellosion(opponent="local"), "handover")],
)
def test_a_board_opens_on_the_screen_that_the_author_left(store, make, screen):
    assert desk_from(recipe(make()), store).scene()["screen"] == screen


def test_each_reader_gets_new_mines_under_an_unseeded_covered_board(store):
    game = SpellLode()
    first, second = (desk_from(recipe(game), store) for _ in range(2))
    assert len({game.state.layout, state_of(first).layout, state_of(second).layout}) == 3
    assert first.scene() == second.scene()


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
    assert state_of(desk_from(recipe(game), store)) == game.state


def test_the_computer_stands_in_for_a_function_and_says_so(store):
    desk = desk_from(recipe(Spellosion(opponent=lambda view: "pass", seed=7)), store)
    assert "the computer has its seat" in desk.scene()["notice"]
    send(desk, "move", text="pass")
    view = state_of(desk).view(1)
    send(desk, "advance")
    assert state_of(desk).moves[-1] == spellosion.choose_move(view, level="normal")


def test_a_hint_that_the_author_showed_is_shown(store):
    game = SpellLode(seed=7, deal="no-guess")
    game.hint()
    assert desk_from(recipe(game), store).scene()["hint"] == game._desk.scene()["hint"]


def test_an_unfinished_game_resumes_and_a_click_on_the_first_scene_is_stale(store):
    given = recipe(SpellLode())
    before = desk_from(given, store)
    send(before, "move", text="flag a1")
    after = desk_from(given, store)
    assert state_of(after) == state_of(before)
    late = after.answer({"id": "1", "kind": "move", "text": "dig b2", "revision": 0})
    assert late["code"] == "stale"


def test_a_game_left_for_a_later_one_is_offered_and_not_resumed(store):
    given = recipe(SpellLode())
    desk = desk_from(given, store)
    send(desk, "move", text="flag a1")
    send(desk, "deal")
    lose(desk)
    scene = desk_from(given, store).scene()
    assert (scene["step"], scene["offer"]["moves"]) == (0, "1 move")


def test_a_seed_counts_for_a_best_score_only_the_first_time(store):
    given = recipe(SpellLode(seed=7))
    first = desk_from(given, store)
    lose(first)
    second = desk_from(given, store)
    lose(second)
    assert (first.referee.match.score_table, second.referee.match.score_table) == (
        "incomplete",
        None,
    )


def test_save_false_holds_for_the_reader(store):
    desk = desk_from(recipe(SpellLode(save=False)), store)
    assert send(desk, "move", text="flag a1")["ok"]
    assert not store.folder.exists()


def test_a_replay_brings_its_review_and_can_be_tried_again(store, monkeypatch):
    lost = play(QUARRY, "dig a7", "dig b7", "dig c7")
    replay = Replay(Record.of(lost).with_note(1, "Oops"), step=1, seat="revealed", excerpt=(0, 2))
    given = recipe(replay)
    monkeypatch.delattr(replay_model, "judge_step")
    desk = desk_from(given, store)
    assert desk.scene()["replay"] == replay.view["replay"]
    assert send(desk, "try", step=1)["scene"]["practice"]
    assert state_of(desk).moves == ("dig a7",)


def test_a_boards_name_lasts_from_one_publishing_to_the_next():
    makers = [SpellLode, lambda: SpellLode(seed=7), lambda: SpellLode(seed=8), Spellosion]
    first, second = ([name_of(recipe(make())) for make in makers] for _ in range(2))
    assert first == second
    assert len(set(first)) == len(makers)


def test_an_unknown_desk_is_refused_by_name(store):
    with pytest.raises(ValueError, match="desk must be 'GameDesk'"):
        desk_from({"desk": "os", "contents": {}}, store)


def test_the_worker_takes_the_authors_online_settings_and_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("SPELL_LODE_ONLINE_EXAMPLE", "published")
    monkeypatch.setenv("SPELL_LODE_PASSWORD", "swordfish")
    text = json.dumps(recipe(SpellLode(seed=7)))
    monkeypatch.setenv("SPELL_LODE_ONLINE_EXAMPLE", "unset")
    worker.open_desk(str(tmp_path), text)
    assert "swordfish" not in text
    assert worker.os.environ["SPELL_LODE_ONLINE_EXAMPLE"] == "published"


def test_the_worker_keeps_boards_apart(tmp_path):
    text = json.dumps(recipe(SpellLode(seed=7)))
    one, two = str(tmp_path / "1"), str(tmp_path / "2")
    worker.open_desk(one, text)
    move = {"id": "1", "kind": "move", "text": "flag a1", "revision": 0}
    assert json.loads(worker.answer(one, json.dumps(move)))["ok"]
    assert [json.loads(worker.open_desk(each, text))["step"] for each in (one, two)] == [1, 0]
