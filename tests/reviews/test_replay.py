import json

import pandas
import pytest

from spell_lode_widget import Record, Replay, SpellLode, history, review, spellosion
from spell_lode_widget.lode.frames import frame
from tests.lode.boards import WALL, play
from tests.session.boards import Board, unpacked
from tests.spellosion.games import SHORT_BAG

# d1 is proved a mine by h1's flood, so digging it is a needless risk.
LOST = play(WALL, "dig h1", "dig d1", "dig d2", "dig d3")
IN_PLAY = spellosion.new_game(bag=SHORT_BAG, secret="wolf")
for move in ("play d5 across loot", "guess bear", "pass"):
    IN_PLAY = IN_PLAY.play(move)
WON = IN_PLAY.play("probe wolf")


def tracks(replay):
    reel = unpacked(replay.view["replay"]["reel"])
    return {track["eyes"]: track["frames"] for track in reel["tracks"]}


def test_a_replay_opens_from_a_record_a_widget_a_state_a_path_a_code_or_an_id(tmp_path):
    game = SpellLode(play(WALL))
    for move in LOST.moves:
        game.play(move)
    game.record.save(path := tmp_path / "game.json")
    for source in (game.record, game, LOST, path, str(path), game.record.code, history()[0].id):
        assert Replay(source, step=4).state == LOST


def test_a_replay_carries_every_frame():
    assert tracks(Replay(LOST))["0"] == [frame(s.view()) for s in Record.of(LOST).states()]


def test_a_finished_game_is_seen_as_either_seat_or_revealed():
    first = {eyes: frames[0] for eyes, frames in tracks(Replay(WON)).items()}
    assert [first[eyes]["rack"] for eyes in "01"] == ["aeloost", "ehiprsw"]
    assert [first[eyes]["secret"] for eyes in ("0", "1", "revealed")] == [None, None, "wolf"]


def test_a_game_in_play_gives_nothing_away():
    replay = Replay(IN_PLAY)
    screen = replay._session.screen()
    everything = json.dumps(
        [
            screen,
            replay.view,
            unpacked(screen["replay"]["reel"]),
            unpacked(screen["replay"]["review"]),
        ]
    )
    for secret in ("wolf", "bear", "YG--", "aeloost", "ehiprsw"):
        assert secret not in everything.replace(screen["replay"]["reel"], "")
    for kind in ("line-move", "line-preview", "line-answer", "better-line", "best-moves"):
        assert (
            Board(replay._session).send(kind, line=None, step=1, text="pass")["code"] == "in-play"
        )
    with pytest.raises(ValueError, match="still in play"):
        Replay(IN_PLAY, seat="revealed")


def test_one_seat_of_a_game_in_play_shows_that_seat_alone_and_never_in_the_notebook_file():
    replay = Replay(IN_PLAY, seat=0)
    recording = unpacked(replay._session.screen()["replay"]["reel"])
    assert [track["eyes"] for track in recording["tracks"]] == ["0"]
    assert "bear" not in json.dumps(recording)
    assert replay.view["replay"] == Replay(IN_PLAY).view["replay"]


def test_an_excerpt_holds_only_its_steps_and_the_step_stays_inside():
    replay = Replay(LOST, excerpt=(1, 3))
    assert (replay.step, [f["step"] for f in tracks(replay)["0"]]) == (1, [1, 2, 3])
    replay.step = 99
    assert (replay.step, replay.state.hearts) == (3, 1)


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        ({"step": 9}, "from 0 to 4"),
        ({"excerpt": (3, 1)}, "from 3 to 4"),
        ({"seat": 1}, "0, 'revealed' or None"),
    ],
)
def test_a_wrong_argument_says_what_is_allowed(arguments, allowed):
    with pytest.raises(ValueError, match=allowed):
        Replay(LOST, **arguments)


def test_copy_as_cell_needs_nothing_else_and_keeps_the_notes():
    replay = Replay(LOST)
    replay.note(2, 'I should have "counted"', cells=["e1"])
    *setup, call = replay.as_cell().split("\n\n")
    names = {}
    exec("".join(setup), names)
    assert eval(call, names).record == replay.record


def test_a_note_written_in_a_review_is_saved_with_the_game():
    game = SpellLode(play(WALL))
    board = Board(game._session).play(*LOST.moves)
    board.do("review")
    board.do("note", step=2, text="Too hasty", drawing={"marks": {"d1": "look"}})
    assert [note.text for note in Replay(history()[0].id).record.notes] == ["Too hasty"]
    assert game.record.notes[0].cells == ("d1",)


def test_a_board_gets_the_review_a_few_moves_at_a_time():
    board = Board(SpellLode(LOST, save=False)._session)
    board.do("review")
    progress = []
    while not board.screen["replay"]["summary"]:
        board.do("judge")
        replay = board.screen["replay"]
        progress.append((replay["progress"], len(unpacked(replay["review"])["moves"])))
    assert progress == [([n, 4], n) for n in (1, 2, 3, 4)]


def test_a_review_of_many_games_goes_into_pandas():
    rows = pandas.DataFrame(review([LOST, WON]))
    assert list(rows["move"]) == [*LOST.moves, *WON.moves]
    assert {"verdict", "best", "cost", "luck"} <= set(rows)
    assert rows["record"].nunique() == 2


def test_a_summary_names_the_moves_that_mattered():
    reviewed = review(LOST)
    assert [row.step for row in reviewed.moments] == [2, 3, 4]
    assert reviewed[1].credit > reviewed[3].credit  # the last mine ends the round
    accuracy = sum(row.credit for row in reviewed) / 4
    assert reviewed.accuracy == {"Player": pytest.approx(accuracy)}
    assert reviewed.summary.startswith(f"Player: accuracy {accuracy:.0%}, luck ")
