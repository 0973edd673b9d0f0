"""Online play between separate browser contexts, through a real broker on loopback."""

import json
import os
import subprocess
import sys
import textwrap
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Record
from tests.browser.access import at_each_width, unreadable, violations
from tests.browser.chromium import free_port, new_context
from tests.browser.crossword import action, expect_turn, take_turn
from tests.browser.lab import Notebook
from tests.browser.network import PERMISSIONS, Tap, running_broker
from tests.browser.playing import button, cell, voice
from tests.browser.routers import two_routers
from tests.browser.sites import serving
from tests.spellosion.games import SHORT_BAG

HOSTED = f"Spellosion(opponent='online', bag='{SHORT_BAG}', secret='wolf')"
TEN_SECONDS = 10_000
WATCH_CONNECTIONS = """() => {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      // A server that is named is noted, and never reached.
      super({ ...settings, iceServers: [] });
      connections.push(Object.assign(this, { named: settings?.iceServers ?? [] }));
    }
  };
}"""


@pytest.fixture(scope="module")
def broker():
    with running_broker() as address:
        yield address


@pytest.fixture(scope="module")
def site(broker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    publish = [sys.executable, "-m", "spell_lode_widget", "publish", "-o", folder]
    subprocess.run(publish, env=os.environ | {"SPELL_LODE_ONLINE_BROKER": broker}, check=True)
    with serving(folder) as site:
        site.plain = True  # as Windows may serve scripts
        yield site


@pytest.fixture
def host(notebook, broker, site):
    notebook.page.context.grant_permissions(PERMISSIONS)
    notebook.page.emulate_media(reduced_motion="reduce")
    configure(notebook, BROKER=broker, SITE=site.url("spellosion.html"))
    yield notebook
    notebook.run("")
    configure(notebook, BROKER=os.environ["SPELL_LODE_ONLINE_BROKER"], SITE="")


@pytest.fixture
def visit(new_page, site):
    """Opens the published site's Spellosion in a new browser context."""

    def open_site(link=None):
        page = new_page(permissions=PERMISSIONS, reduced_motion="reduce")
        page.goto(link or site.url("spellosion.html"))
        return page

    return open_site


def configure(notebook, **settings):
    named = {f"SPELL_LODE_ONLINE_{name}": value for name, value in settings.items()}
    notebook.do(f"import os; os.environ.update({named})")


def shown(page):
    """The stage on the screen. A guest's stands in for the widget's own."""
    return page.locator(".sl-layout:visible")


def expect_presence(board, words):
    expect(board.locator(".sl-presence")).to_have_text(words)


def create(host):
    """Host a game, and return its board and its link."""
    board = host.show(HOSTED)
    button(board, "Create").click()
    return board, board.get_by_label("Link to join").input_value()


def join(page):
    button(shown(page), "Join").click()
    expect_presence(shown(page), "Connected")
    return shown(page)


def open_lobby(page):
    page.get_by_role("radio", name="Online").check()
    button(shown(page), "Start").click()
    return shown(page)


def expect_readable(*boards):
    for board in boards:
        for width in at_each_width(board):
            assert unreadable(board) == [], width


def expect_moves(count, *boards):
    for board in boards:
        expect(board.locator(".sl-log li")).to_have_count(count)


def test_a_whole_showdown_names_no_ice_server_when_none_is_set(host, visit):
    deal = f"rules='showdown', bag='{SHORT_BAG}', secret='wolf', theme=['wolf', 'bear']"
    ours = host.show(f"Spellosion(opponent='online', {deal})")
    button(ours, "Create").click()
    page = visit(ours.get_by_label("Link to join").input_value())
    page.evaluate(WATCH_CONNECTIONS)
    theirs = join(page)
    take_turn(ours, "play d5 across loot")
    take_turn(theirs, "guess wolf")
    expect(ours.locator(".sl-clues")).to_contain_text("Cracked: WOLF")
    take_turn(theirs, "play g4 down step")
    take_turn(ours, "guess bear")
    for board in (ours, theirs):
        expect(board.locator(".sl-card")).to_contain_text("No secret was left to crack")
        expect(board.locator(".sl-seat > b")).to_have_text(
            list(map(str, host.value("game.totals")))
        )

    named = page.evaluate("connections.map(connection => connection.named)")
    assert len(named) >= 2  # PeerJS's feature check, and the game's own
    assert not any(named)


@pytest.mark.slow
def test_a_host_who_leaves_and_continues_from_games_is_hosting_again(host, visit):
    ours, link = create(host)
    theirs = join(visit(link))
    take_turn(ours, "play d5 across loot")
    take_turn(theirs, "pass")
    expect_moves(2, ours)
    button(ours, "New game").click()
    ours.get_by_role("radio", name="Easy").check()
    button(ours, "Start").click()
    expect(voice(theirs)).to_contain_text("has left")
    expect(theirs).not_to_contain_text("thinking")

    host.page.evaluate("sessionStorage.clear()")  # as in a new tab
    button(ours, "Games").click()
    button(ours.locator(".sl-saved", has_text="Online"), "Continue").click()
    expect(ours.get_by_role("dialog")).to_contain_text("Carry on with game")
    expect_presence(ours, "Not connected")
    button(ours, "Create").click()
    take_turn(ours, "pass")
    expect_moves(3, ours, theirs)
    expect(theirs).not_to_contain_text("has left")


@pytest.mark.slow
def test_a_whole_game_from_notebook_to_notebook(host, broker, browser, server, troubles, tmp_path):
    sockets = []
    host.page.on("websocket", lambda socket: sockets.append(socket.url))
    ours = host.show(HOSTED)
    expect(ours.get_by_role("dialog")).to_contain_text("can see your IP address")
    assert not [address for address in sockets if "peerjs" in address]
    button(ours, "Create").click()
    code = ours.get_by_label("Game code").input_value()
    assert [address for address in sockets if "peerjs" in address]

    with new_context(browser, troubles, permissions=PERMISSIONS) as context:
        guest = Notebook(context.new_page(), server)
        guest.use_home(tmp_path)
        configure(guest, BROKER=broker)
        guest.show(f"Spellosion(join={code.lower()!r})")
        theirs = join(guest.page)
        expect_presence(ours, "Connected")
        for board in (ours, theirs):
            expect(button(board, "Hint")).to_be_hidden()
        expect(action(theirs, "pass")).to_be_disabled()

        take_turn(ours, "play d5 across loot")
        expect_turn(theirs)
        cell(theirs, "g6").click()
        guest.page.keyboard.type("wi")
        expect(theirs.locator(".sl-verdict")).to_contain_text("Not in the word list")
        button(theirs, "Recall").click()
        take_turn(theirs, "play g4 down step")
        take_turn(ours, "probe wolf")
        expect(ours.locator(".sl-card")).to_contain_text("You win!")
        expect(theirs.locator(".sl-card")).to_contain_text("Your friend wins")

        for board in (ours, theirs):
            button(board, "Review").click()
            expect(board.locator(".sl-pane")).to_contain_text("accuracy")
            button(board, "Close").click()
        moves = ["play d5 across loot", "play g4 down step", "probe wolf"]
        assert guest.value("game.record.moves") == host.value("game.record.moves") == moves

        button(theirs, "Rematch").click()
        button(ours, "Accept the rematch").click()
        take_turn(theirs, "pass")  # the other side starts
        expect_moves(1, ours, theirs)
        button(theirs, "Leave").click()
        button(theirs.get_by_role("dialog"), "Leave").click()
        expect_presence(ours, "Your friend left")


@pytest.mark.slow
def test_a_guest_joins_by_link_with_no_python_and_is_sent_no_secret(host, visit, site):
    ours = host.show("Spellosion(opponent='online', seed='a seed to keep')")
    tap = Tap(host.page)
    button(ours, "Create").click()
    code = ours.get_by_label("Game code").input_value()
    for _ in range(2):  # looking at the code again does not stop the hosting
        button(ours, "Close").click()
        button(ours, "Connection").click()
        expect(ours.get_by_label("Game code")).to_have_value(code)
    starts = site.python_starts
    page = visit(ours.get_by_label("Link to join").input_value())
    theirs = join(page)
    secret, bag = host.value("game.state.secret, ''.join(game.state.bag)")
    racks, guessed = set(), "jazz"
    for step, board in enumerate((ours, theirs, ours, theirs)):
        racks.add(host.value("game.state.view(0).rack"))
        move = host.value("spellosion.legal_plays(game.state.view(game.turn))[0].move")
        take_turn(board, move)
        expect_moves(step + 1, ours, theirs)
    take_turn(ours, f"guess {guessed}")
    expect_moves(5, ours, theirs)

    before_the_end = json.dumps(tap.messages())
    assert host.value("game.state.view(1).rack") in before_the_end
    for hidden in (secret, bag[14:24], "a seed to keep", guessed, *racks):
        assert hidden not in before_the_end

    take_turn(ours, f"guess {secret}")
    expect(theirs.locator(".sl-secret .sl-coloured")).to_have_text(secret.upper())
    with page.expect_download() as download:
        button(theirs, "Save record").click()
    assert list(Record.load(download.value.path()).moves) == host.value("game.record.moves")
    assert site.python_starts == starts


@pytest.mark.slow
def test_a_whole_game_by_manual_codes_that_a_mail_program_has_wrapped(host, visit):
    def mailed(code):
        return "Here you go:\n" + textwrap.indent(textwrap.fill(code, 60), "> ") + "\nBye!"

    configure(host, BROKER=f"http://127.0.0.1:{free_port()}/")
    ours, page = host.show(HOSTED), visit()
    button(ours, "Host manually").click()
    invitation = ours.get_by_label("Invitation").input_value()
    theirs = open_lobby(page)
    button(theirs, "Join manually").click()
    theirs.get_by_label("Invitation").fill(invitation[:-40])
    button(theirs, "Connect").click()
    expect(theirs.get_by_role("dialog")).to_contain_text("Part of that code is missing")
    theirs.get_by_label("Invitation").fill(mailed(invitation))
    button(theirs, "Connect").click()
    ours.get_by_label("Reply").fill(mailed(theirs.get_by_label("Reply").input_value()))
    assert violations(ours) == violations(theirs) == []
    expect_readable(ours, theirs)
    button(ours, "Connect").click()

    take_turn(ours, "play d5 across loot")
    take_turn(theirs, "guess wolf")
    expect(theirs.locator(".sl-card")).to_contain_text("You win!")
    expect(ours.locator(".sl-card")).to_contain_text("Your friend wins")
    expect_readable(ours, theirs)


@pytest.mark.slow
def test_a_reply_that_takes_a_minute_to_paste_connects_across_routers(host, visit):
    ours, page = host.show(HOSTED), visit()
    page.evaluate(WATCH_CONNECTIONS)
    page.clock.install()
    button(ours, "Host manually").click()
    theirs = open_lobby(page)
    button(theirs, "Join manually").click()
    with two_routers() as (our_router, their_router):
        invitation = ours.get_by_label("Invitation").input_value()
        button(ours, "Close").click()
        theirs.get_by_label("Invitation").fill(our_router.hide(invitation))
        button(theirs, "Connect").click()
        reply = their_router.hide(theirs.get_by_label("Reply").input_value())
        # With its timers stopped, the guest's first try runs out, and its router forgets it.
        page.clock.pause_at(datetime.now() + timedelta(minutes=1))
        page.wait_for_function("connections.at(-1).connectionState === 'failed'", timeout=60_000)
        their_router.forget()
        page.clock.resume()
        button(ours, "Connection").click()
        ours.get_by_label("Reply").fill(reply)
        button(ours, "Connect").click()
        expect_presence(ours, "Connected")
        take_turn(ours, "play d5 across loot")
        expect_moves(1, ours, theirs)


@pytest.mark.slow
def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(host, visit, server):
    first, link = create(host)
    with host.page.context.new_page() as tab:
        host.command("docmanager:save")
        second = Notebook(tab, server, host.path.name).boards.first
        button(second, "Create").click()
        expect(second.get_by_role("dialog")).to_contain_text("Waiting for your friend")
        expect(first.get_by_role("dialog")).to_contain_text("open in another window")
        theirs = join(visit(link))
        expect_presence(second, "Connected")
    button(first, "Create").click()
    take_turn(first, "pass")
    expect_moves(1, first, theirs)


@pytest.mark.slow
def test_a_host_takes_its_code_back_from_a_connection_that_the_broker_still_believes_in(
    host, visit, broker
):
    with host.page.expect_websocket(lambda socket: "peerjs" in socket.url) as opened:
        ours, link = create(host)
    host.run("")
    host.page.evaluate(  # as if the network had gone, and the broker had not heard
        "url => new Promise(open => { (window.stale = new WebSocket(url)).onopen = open })",
        opened.value.url,
    )
    ours = host.run("game")
    expect(ours.get_by_role("dialog")).to_contain_text("Waiting for your friend", timeout=8000)
    join(visit(link))


@pytest.mark.slow
def test_a_host_outlasts_a_broker_that_drops_before_the_first_guest(
    host, browser, server, troubles
):
    port = free_port()
    with running_broker(port) as address:
        configure(host, BROKER=address)
        ours, link = create(host)
    dialog = ours.get_by_role("dialog")
    expect(dialog).to_contain_text("Still trying")
    with running_broker(port):
        expect(dialog).to_contain_text("Waiting for your friend")
        with new_context(browser, troubles, permissions=PERMISSIONS) as context:
            guest = Notebook(context.new_page(), server)
            configure(guest, BROKER=address)
            guest.show(f"Spellosion(join={link[-6:]!r}, save=False)")
            join(guest.page)


@pytest.mark.slow
def test_no_move_is_lost_or_doubled_by_a_drop_a_refresh_or_a_restart(host, visit, broker, home):
    ours, link = create(host)
    page = visit(link)
    host_tap, guest_tap = Tap(host.page), Tap(page)
    theirs = join(page)
    take_turn(ours, "play d5 across loot")

    expect_turn(theirs)
    with host_tap.losing_everything():  # the move arrives and its answer does not
        take_turn(theirs, "guess bear")
        expect_moves(2, ours)
        guest_tap.hang_up()
        expect_presence(theirs, "Reconnecting…")
    expect_moves(2, theirs)
    with guest_tap.losing_everything():  # the move does not arrive, and nothing says so
        take_turn(theirs, "swap")
        expect_presence(ours, "Reconnecting…")
    expect_moves(3, ours, theirs)

    page.reload()
    take_turn(ours, "swap")
    expect_moves(4, theirs)
    host.reload()
    take_turn(theirs, "pass")
    expect(ours.locator(".sl-log li")).to_have_count(5, timeout=60_000)

    host.restart_kernel()
    host.use_home(home)
    configure(host, BROKER=broker)
    ours = host.show("Spellosion.resume()")
    take_turn(ours, "pass")
    take_turn(theirs, "guess wolf")
    expect(theirs.locator(".sl-card")).to_contain_text("You win!")
    played = ["guess bear", "swap", "swap", "pass", "pass", "guess wolf"]
    assert host.value("game.state.moves[1:]") == played


@pytest.mark.slow
def test_a_third_person_is_refused_even_while_the_guest_is_away(host, visit):
    ours, link = create(host)
    page, third = visit(link), visit(link)
    join(page)
    for guest_is_away in (False, True):
        if guest_is_away:
            page.goto("about:blank")
            expect_presence(ours, "Reconnecting…")
        button(shown(third), "Join").click()
        expect(shown(third)).to_contain_text("This game is full")
    page.goto(link)
    expect_presence(ours, "Connected")


@pytest.mark.slow
def test_each_way_of_failing_to_connect_is_explained_within_ten_seconds(host, visit):
    ours, link = create(host)
    wrong, blocked, newer = visit(link[:-6] + "CCCCCC"), visit(link), visit(link)
    blocked.evaluate(
        """() => {
          window.RTCPeerConnection = class extends RTCPeerConnection {
            constructor(settings) { super({ ...settings, iceTransportPolicy: "relay" }) }
          };
        }"""
    )
    Tap(newer).replace('"protocol":1', '"protocol":2')
    for page, words in (
        (wrong, "No game has that code"),
        (newer, "different version"),
        (blocked, "this network blocks the connection"),
    ):
        button(shown(page), "Join").click()
        expect(shown(page)).to_contain_text(words, timeout=TEN_SECONDS)
        expect(button(shown(page), "Join manually")).to_be_visible()
    expect_presence(ours, "Waiting for your friend")

    configure(host, BROKER=f"http://127.0.0.1:{free_port()}/")
    ours = host.show(HOSTED)
    button(ours, "Create").click()
    expect(ours).to_contain_text("did not answer", timeout=TEN_SECONDS)
    expect(button(ours, "Host manually")).to_be_visible()


@pytest.mark.slow
def test_bad_messages_leave_the_game_intact_and_a_peers_words_stay_text(host, visit):
    ours, link = create(host)
    page = visit(link)
    host_tap, guest_tap = Tap(host.page), Tap(page)
    theirs = join(page)
    out_of_turn = json.dumps({"id": "x", "kind": "move", "revision": 0, "seat": 0, "text": "pass"})
    guest_tap.send(f".{out_of_turn}")
    for pieces in (["nonsense"], ["+" + "x" * 3000] * 2, ["?"] * 400):
        guest_tap.send(*pieces)
        expect_presence(ours, "Reconnecting…")
        expect_presence(ours, "Connected")
    assert host.value("game.state.moves") == []
    told = {message.get("why") or message.get("code") for message in host_tap.messages()}
    assert told >= {"malformed", "oversized", "flood"}

    host_tap.replace('"said":"', '"said":"<img src=x onerror=alert(1)>')
    take_turn(ours, "pass")
    expect(voice(theirs)).to_contain_text("<img src=x onerror=alert(1)>")
    host_tap.replace('"size":9', '"size":900000')
    take_turn(theirs, "pass")
    expect(voice(theirs)).to_contain_text("not part of this game")
    expect(theirs.locator("[data-cell]")).to_have_count(81)


def test_a_browser_with_no_webrtc_is_told_so_at_once(new_page, site):
    page = new_page()
    page.add_init_script("delete window.RTCPeerConnection")
    page.goto(site.url("spellosion.html"))
    lobby = open_lobby(page)
    expect(lobby.get_by_role("dialog")).to_contain_text("WebRTC, which is turned off")
    expect(button(lobby, "Create")).to_have_count(0)
