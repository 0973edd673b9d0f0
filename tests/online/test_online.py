"""The host's session, as a guest meets it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget import IllegalMove, Record, Spellosion, spellosion
from spell_lode_widget.boards import resumed_board
from spell_lode_widget.online.network import network_settings
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.storage.store import home_store
from tests.session.boards import Board, board_for, every_command
from tests.spellosion.games import SHORT_BAG


class Guest:
    def __init__(self, host, token="the first guest"):
        self.host, self.token, self.sent = host, token, 0
        self.screen = {"revision": 0}

    def relay(self, text):
        relayed = self.host.send("guest", token=self.token, text=text)
        reply = relayed["result"] if relayed["ok"] else relayed
        self.screen = reply.get("screen", self.screen) if relayed["ok"] else self.screen
        return reply

    def send(self, kind, **fields):
        self.sent += 1
        command = {"id": str(self.sent), "kind": kind, "revision": self.screen["revision"]}
        return self.relay(json.dumps(command | fields))

    def play(self, move):
        self.send("sync")
        assert self.send("move", text=move)["ok"]


def hosted(bag=SHORT_BAG, secret="wolf", store=None):
    host = board_for(spellosion.new_game(bag=bag, secret=secret), "online", store=store)
    host.do("host")
    guest = Guest(host)
    guest.send("sync")
    return host, guest


def test_a_guest_moves_only_for_its_own_seat_on_its_own_turn():
    host, guest = hosted()
    assert guest.send("move", text="pass", seat=0)["code"] == "not-your-turn"
    host.play("pass")
    assert host.send("move", text="pass")["code"] == "not-your-turn"
    assert guest.send("move", text="pass")["code"] == "stale"
    guest.play("swap")
    assert host.state.moves == ("pass", "swap")


@pytest.mark.parametrize(
    "kind", sorted({*every_command(), "record"} - {"move", "preview", "define"})
)
def test_a_guest_may_send_none_of_the_hosts_other_commands(kind):
    host, guest = hosted()
    assert guest.send(kind, text="")["code"] == "not-allowed"
    assert host.state.moves == ()


def test_the_host_gets_no_hint_and_no_undo_either():
    host, _ = hosted()
    host.play("guess bear")
    refusals = [host.send(kind)["code"] for kind in ("hint", "overlay", "undo")]
    assert refusals == ["hints-off", "hints-off", "undo-off"]


def test_a_guest_is_sent_the_same_whatever_is_secret_from_it():
    def sent(bag, secret, guess):
        host, guest = hosted(bag, secret)
        host.play(f"guess {guess}", "pass")
        return [guest.send("sync"), guest.send("preview", text="play e5 across wisp")]

    other_rack_and_bag = "barkeud" + SHORT_BAG[7:14] + SHORT_BAG[14:][::-1]
    assert sent(SHORT_BAG, "wolf", "bear") == sent(other_rack_and_bag, "wasp", "crow")


def test_a_resumed_game_keeps_its_code_and_its_guest_and_plays_no_move_twice():
    host, guest = hosted(store=home_store())
    host.play("pass")
    guest.send("sync")
    guess = json.dumps({"id": "g", "kind": "move", "revision": 1, "text": "guess bear"})
    guest.relay(guess)

    guest.host = again = Board(resumed_board(SPELLOSION, None, store=home_store())[0])
    assert again.screen["online"]["hosting"] == host.screen["online"]["hosting"]
    assert Guest(again, "someone else").send("sync")["code"] == "full"
    assert guest.relay(guess)["ok"]
    assert again.state.moves == ("pass", "guess bear")


def test_a_rematch_needs_both_and_the_other_side_starts():
    host, guest = hosted()
    host.play("guess wolf")
    host.do("ask-rematch")
    assert host.state.over
    guest.send("sync")
    guest.send("ask-rematch")
    assert (guest.screen["seat"], guest.screen["over"], guest.screen["match"]) == (0, False, 1)


def test_a_guest_keeps_the_finished_game_without_the_hosts_room():
    host, guest = hosted()
    host.play("guess wolf")
    code = guest.send("record")["result"]["code"]
    assert "room" not in Record.from_code(code).extras
    own = board_for(spellosion.new_game(), "online", store=home_store())
    own.do("adopt", text=code, review=True)
    assert own.screen["screen"] == "replay"
    assert [saved.moves for saved in home_store().history("spellosion")] == [1]


def test_host_and_guest_keep_their_names_in_the_guests_record_whoever_starts():
    host, guest = hosted()

    def names_kept_by_the_guest():
        own = board_for(spellosion.new_game(), "online")
        own.do("adopt", text=guest.send("record")["result"]["code"], review=True)
        return own.match.record.players

    host.play("guess wolf")
    assert names_kept_by_the_guest() == ("Host", "Guest")

    guest.send("sync")
    guest.send("ask-rematch")
    host.do("ask-rematch")
    guest.send("sync")
    guest.send("move", text=f"guess {host.state.secret}")
    assert names_kept_by_the_guest() == ("Guest", "Host")


def test_a_guest_takes_no_unfinished_record():
    own = board_for(spellosion.new_game(), "online")
    reply = own.send("adopt", text=Record.of(spellosion.new_game(seed=1)).code)
    assert "not of a finished game" in reply["reason"]


VALUES = st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=4)
KINDS = st.sampled_from(["move", "preview", "sync", "rematch", "record"])
COMMANDS = st.fixed_dictionaries(
    {"id": st.text() | VALUES, "kind": KINDS}, optional={"revision": VALUES, "text": VALUES}
)


@given(st.text() | COMMANDS.map(json.dumps) | st.just("[" * 3000))
def test_whatever_a_guest_sends_is_answered_and_changes_nothing(text):
    host, guest = hosted()
    assert guest.relay(text)["kind"] == "reply"
    assert host.state.moves == ()


def test_the_code_stays_out_of_the_notebook_file():
    host, _ = hosted()
    assert host.screen["online"]["hosting"] not in json.dumps(host.session.public_screen())


def test_one_setting_turns_online_play_off(monkeypatch):
    host, guest = hosted()
    monkeypatch.setenv("SPELL_LODE_ONLINE", "off")
    for arguments in ({"opponent": "online"}, {"join": "CDFH47"}):
        with pytest.raises(IllegalMove, match="turned off here"):
            Spellosion(**arguments)
    assert Spellosion().view["canGoOnline"] is False
    assert guest.send("sync")["code"] == host.send("peer-module")["code"] == "online-off"


def test_the_servers_are_public_unless_they_are_set(monkeypatch):
    monkeypatch.setenv("SPELL_LODE_ONLINE_BROKER", "")
    monkeypatch.setenv("SPELL_LODE_ONLINE_ICE", "")
    settings = network_settings()
    assert settings["broker"]["host"] == "0.peerjs.com"
    assert settings["ice"] == [{"urls": ["stun:stun.l.google.com:19302"]}]

    turn = [{"urls": "turn:127.0.0.1", "username": "class", "credential": "word"}]
    monkeypatch.setenv("SPELL_LODE_ONLINE_BROKER", "http://127.0.0.1:9000/games")
    monkeypatch.setenv("SPELL_LODE_ONLINE_ICE", json.dumps(turn))
    broker = {"host": "127.0.0.1", "port": 9000, "path": "/games", "secure": False}
    assert network_settings() == {"broker": broker, "ice": turn, "site": ""}


@pytest.mark.parametrize("setting", ["BROKER", "ICE", "SITE"])
def test_a_bad_setting_is_named_and_falls_back_on_no_public_server(monkeypatch, setting):
    monkeypatch.setenv(f"SPELL_LODE_ONLINE_{setting}", "127.0.0.1:9000")
    ((key, problem),) = network_settings().items()
    assert key == "problem"
    assert problem.startswith(f"SPELL_LODE_ONLINE_{setting} must")
