import json

import ipywidgets
import pandas
import pytest
import traitlets

from spell_lode_widget import (
    Assignment,
    IllegalMove,
    Lesson,
    Replay,
    SpellLode,
    Spellosion,
    lode,
    review,
    spellosion,
)
from tests.lode.boards import QUARRY, play
from tests.spellosion.games import SHORT_BAG


def sent_by(widget):
    """A list that gathers the messages that a widget sends to its boards."""
    messages = []
    widget.send = messages.append
    return messages


def test_a_cell_plays_a_whole_round():
    game = SpellLode(play(QUARRY))
    game.flag("a7")
    game.dig("A1")
    game.spell("minerals")
    game.spell(["a3", "b3", "c3", "d3"])
    game.finish()
    assert (game.status, game.score, game.hearts) == ("complete", 220, 7)
    assert game.record.replay() == game.state


def test_a_refused_move_raises_and_changes_nothing():
    game = SpellLode(play(QUARRY, "dig a1"))
    messages = sent_by(game)
    with pytest.raises(IllegalMove, match="QUARRIE is not in the word list"):
        game.spell("quarrie")
    assert (game.state.moves, messages) == (("dig a1",), [])


def test_observers_and_links_follow_the_score_with_every_trait_in_step():
    game, bar, seen = SpellLode(play(QUARRY, "dig a1")), ipywidgets.IntProgress(max=999), []
    game.observe(lambda change: seen.append((change.new, game.hearts)), "score")
    ipywidgets.link((game, "score"), (bar, "value"))
    game.spell("gold")
    game.undo()
    game.spell("golden")
    assert (seen, bar.value) == ([(40, 4), (0, 3), (90, 5)], 90)
    with pytest.raises(traitlets.TraitError, match="read-only"):
        game.score = 9000


def test_an_observer_may_make_a_move():
    game = SpellLode(play(QUARRY))
    game.observe(lambda change: change.new == "cleared" and game.finish(), "status")
    game.dig("a1")
    assert (game.status, game.view["over"]) == ("complete", True)


def test_a_hint_from_a_cell_is_returned_and_shown_on_the_board():
    game = SpellLode(seed=7, deal="no-guess")
    messages = sent_by(game)
    hint = game.hint()
    assert hint.move == lode.hint(game.state.view()).move
    assert messages[-1]["screen"]["hint"]["ladder"][-1][0]["move"] == hint.move


def test_a_click_is_answered_by_one_whole_message_and_the_traits_follow_in_another():
    game, sent = SpellLode(play(QUARRY)), []
    game.comm.send = lambda data, buffers: sent.append(data)
    game.observe(lambda _: sent.append("observed"), "status")
    game._receive({"id": "1", "kind": "move", "text": "dig a1", "revision": 0}, [])
    reply, observed, update = sent
    assert (reply["content"]["screen"]["frame"]["status"], observed) == ("cleared", "observed")
    assert update["state"]["view"]["frame"]["status"] == update["state"]["status"] == "cleared"


def test_the_board_sees_a_cells_move_before_the_computer_starts():
    def bot(view):
        assert (len(messages), game.view["step"]) == (1, 1)
        return "pass"

    game = Spellosion(opponent=bot, bag=SHORT_BAG)
    messages = sent_by(game)
    game.play("play d5 across loot")
    assert (game.state.moves[-1], game.turn, game.totals) == ("pass", 0, (8, 0))


def test_no_trait_or_output_of_spellosion_depends_on_a_secret():
    def saved_in_a_notebook(bag, secret):
        game = Spellosion(
            opponent=lambda view: "pass",
            bag=bag,
            secret=secret,
            theme=["wolf", "loft"],
            seed=secret,
        )
        game.play("play d5 across loot")
        game.hint()
        data, _ = game._repr_mimebundle_()
        return game.get_state() | {"layout": None}, data["text/plain"], data["image/svg+xml"]

    assert saved_in_a_notebook(SHORT_BAG, "wolf") == saved_in_a_notebook(
        "toolbin" + SHORT_BAG[:6:-1], "loft"
    )


@pytest.mark.parametrize(
    ("arguments", "screen"),
    [
        ({}, "start"),
        ({"save": False}, "start"),
        ({"seed": 1}, "play"),
        ({"opponent": "local"}, "handover"),
    ],
)
def test_arguments_skip_the_start_screen(arguments, screen):
    assert Spellosion(**arguments).view["screen"] == screen


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: SpellLode(7), "must be a state from lode.new_game"),
        (lambda: SpellLode(spellosion.new_game()), "must be a state from lode.new_game"),
        (lambda: SpellLode(play(QUARRY), seed=7), "seed= cannot be given too"),
        (lambda: SpellLode(layout=list(QUARRY)), r"lode.new_game\(layout="),
        (lambda: SpellLode(sead=7), "no argument 'sead'"),
        (lambda: SpellLode(save="no"), "True or False"),
        (
            lambda: Spellosion(opponent="tough"),
            "'easy', 'normal', 'hard', 'expert', 'local', 'online' or a function",
        ),
        (lambda: Replay(7), "a record, a widget, a state, a path, a code"),
    ],
)
def test_a_wrong_argument_says_what_is_allowed(make, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()


@pytest.mark.parametrize(
    "make",
    [SpellLode, Spellosion, Lesson, Assignment, lambda: Replay(spellosion.new_game(size=11))],
)
def test_a_widget_adds_under_150_kb_to_a_notebook(make):
    game = make()
    assert len(json.dumps([game.get_state(), game._repr_mimebundle_()], indent=1)) < 150_000


def test_a_step_from_a_data_frame_opens_a_replay_and_takes_a_note():
    state = play(QUARRY, "flag a1", "flag b1", "flag c1")
    first, second, _ = pandas.DataFrame(review(state))["step"].to_numpy()
    replay = Replay(state, step=second, excerpt=(first, second))
    replay.note(first, "Here.")
    assert replay.state.moves == ("flag a1", "flag b1")
    assert json.loads(replay.record.to_json())["notes"][0]["step"] == 1


@pytest.mark.parametrize("make", [SpellLode, Spellosion, Lesson, Assignment])
def test_a_board_shown_as_text_says_how_to_get_the_live_one(make):
    board = make()
    *shown, advice = board._repr_mimebundle_()[0]["text/plain"].splitlines()
    assert shown == repr(board).splitlines()
    assert "Run the cell again" in advice
