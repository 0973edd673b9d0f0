"""The stand-alone site, on a phone, and single boards exported for an iframe."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Lesson, Record, SpellLode, export, lode
from spell_lode_widget.cli import main
from tests.browser.access import small_targets, violations
from tests.browser.crossword import take_turn
from tests.browser.playing import button, cell, drag, voice
from tests.browser.reading import finish_the_first_word_lesson, flag, step_through_the_lost_round
from tests.browser.sites import PYTHON_START, SAVE_DATA, expect_flags, serving
from tests.lode.boards import WALL, play

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
READERS_SAVES = Path(__file__).parents[1] / "stored/readers-2.json"
FILL_DATABASE = """rows => new Promise(done => {
  const request = indexedDB.open("spell-lode-widget");
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore("files");
    for (const [key, text] of rows)
      files.put(text === null ? null : new TextEncoder().encode(text), key);
  };
  request.onsuccess = () => done();
})"""
BOARD_PAGES = ["lode", "spellosion", "learn-lode", "learn-spellosion"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The site, with exports beside it that share its Python."""
    folder = tmp_path_factory.mktemp("site")
    assert main(["publish", "-o", str(folder)]) == 0
    exports = {
        "replay": Record.of(play(WALL, "dig h1", "dig d1", "dig d2", "dig d3")),
        "round": SpellLode(seed=7),
    }
    for name, source in exports.items():
        export(source, folder / f"{name}.html")
    export(Lesson("spellosion/first-word"), folder / "lesson.html", portable=False)
    frames = (
        f'<iframe src="{name}.html" title="{name}" width="860" height="560"></iframe>'
        for name in ("replay", "lesson", "round")
    )
    (folder / "blog.html").write_text(f'<link rel="icon" href="data:,">{"".join(frames)}', "utf-8")
    return folder


@pytest.fixture
def site(published):
    with serving(published) as site:
        yield site


def follow(page, link):
    page.get_by_role("link", name=link).tap()
    return page.locator(".sl")


def test_both_games_play_on_a_phone_and_resume_on_the_next_visit(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.add_init_script(SAVE_DATA)
    page.goto(site.url())
    board = follow(page, "Play Spell Lode")
    cell(board, "d4").tap()
    expect(board.get_by_role("progressbar")).to_be_in_viewport()
    expect(cell(board, "d4")).not_to_have_attribute("data-look", "covered", timeout=PYTHON_START)
    dug = cell(board, "d4").get_attribute("aria-label")

    follow(page, "Home")
    button(follow(page, "Play Spellosion"), "Start").tap()
    expect(board.get_by_role("dialog")).to_have_count(0, timeout=PYTHON_START)
    take_turn(board, "pass")
    expect(board.locator(".sl-log li")).to_have_count(2)

    page.route("**/worker.js", lambda _: None)  # held, as on a slow line, until it is unrouted
    with page.expect_request("**/worker.js"):
        page.reload()
    banner = board.locator(".sl-loading")
    expect(banner).to_have_text("Restoring your saved game…")
    button(board, "Start").tap(force=True)
    expect(banner).to_contain_text("Try that again in a moment")
    page.unroute("**/worker.js")
    expect(board.locator(".sl-log li")).to_have_count(2, timeout=PYTHON_START)
    expect(banner).to_be_hidden()

    page.goto(site.url("lode.html"))
    expect(cell(board, "d4")).to_have_attribute("aria-label", dug, timeout=PYTHON_START)


@pytest.mark.slow
def test_a_reader_finds_the_saves_that_an_earlier_release_left_in_their_browser(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.goto(site.url())
    page.evaluate(FILL_DATABASE, json.loads(READERS_SAVES.read_bytes()))
    board = page.locator(".sl")
    page.goto(site.url("lode.html"))
    expect_flags(board, "a1", "h8")
    page.goto(site.url("spellosion.html"))
    expect(board.locator(".sl-log li")).to_have_count(2, timeout=PYTHON_START)
    page.goto(site.url("learn-spellosion.html"))
    first = board.get_by_role("button", name="The first word")
    expect(first).to_contain_text("5 of 6 stars", timeout=PYTHON_START)


@pytest.mark.slow
def test_a_course_keeps_its_stars_and_deals_fresh_puzzles(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.add_init_script(SAVE_DATA)
    page.goto(site.url())
    board = follow(page, "Learn Spellosion")
    first = board.get_by_role("button", name="The first word")
    first.tap()
    assert site.python_starts == 0
    finish_the_first_word_lesson(board)
    # Python answers in order, so by the time that the puzzles come, the stars are saved.
    button(board, "Menu").tap()
    board.locator('button:has([data-icon="shuffle"])').first.tap()
    expect(board.locator(".sl-say")).to_be_visible(timeout=PYTHON_START)

    page.reload()
    expect(first).to_contain_text("5 of 6 stars", timeout=PYTHON_START)
    button(board, "Erase").tap()
    button(board, "Yes, erase").tap()
    expect(first).to_contain_text("3 steps")


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_page_fits_a_phone_and_breaks_no_rule_of_access(new_page, site, theme):
    page = new_page(**PHONE, color_scheme=theme, reduced_motion="reduce")
    for name in ("index", "spell-lode/licences", "replay", *BOARD_PAGES):
        page.goto(site.url(f"{name}.html"))
        expect(page.locator("[data-bundle]:not(:has(.sl-layout))")).to_have_count(0)
        assert violations(page.locator("html")) == [], name
        assert small_targets(page.locator("body")) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name


@pytest.mark.slow
def test_a_replay_a_lesson_and_a_game_work_in_iframes(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(SAVE_DATA)
    page.goto(site.url("blog.html"))
    frames = page.locator("iframe").all()
    replay, lesson, board = (frame.content_frame.locator(".sl") for frame in frames)
    step_through_the_lost_round(replay)
    finish_the_first_word_lesson(lesson)
    assert site.python_starts == 0
    flag(board, "a1")
    expect_flags(board, "a1")
    for each in (replay, lesson, board):
        assert each.evaluate("() => document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.slow
def test_a_best_score_is_kept_until_it_is_erased(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.goto(site.url("round.html"))
    board, state = page.locator(".sl"), lode.new_game(seed=7)
    flag(board, "a1")
    expect_flags(board, "a1")
    flag(board, "a1")
    while not state.over:
        move = lode.choose_move(state.view())
        verb, *names = move.split()
        said = voice(board).inner_text()
        if names:
            drag(*(cell(board, name) for name in names))
        if verb != "dig":
            button(board, "Submit" if names else "Finish").click()
        expect(voice(board)).not_to_have_text(said)
        state = state.play(move)
    expect(board.locator(".sl-card")).to_contain_text("A new best score!")

    page.reload()
    button(board, "Games").click()
    expect(board.get_by_role("dialog")).to_contain_text(
        f"round: {state.score}", timeout=PYTHON_START
    )
    button(board, "Close").click()
    button(board, "Erase").click()
    button(board, "Yes, erase").click()
    expect(board.locator(".sl-footer")).to_have_text("Licences")
    button(board, "Games").click()
    expect(board.get_by_role("dialog")).to_contain_text("No saved games yet")
    expect(board.get_by_role("dialog")).not_to_contain_text("Best")
