"""`spell-lode publish NOTEBOOK`: every board plays, with no kernel and nothing from outside."""

import re

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Record, lode, spellosion
from spell_lode_widget.cli import main
from tests.browser.playing import button, cell, voice
from tests.browser.reading import flag
from tests.browser.sites import PYTHON_START, SAVE_DATA, expect_flags, serving
from tests.browser.test_assignment import join, pupil
from tests.publish.notebooks import write_notebook

GAMES = [
    "SpellLode(seed=7)",
    "SpellLode(seed=7)",
    "Spellosion(opponent='hard', seed=7)",
    "SpellLode(seed=1, deal='no-guess')",
    "Assignment(['island', 'friend'])",
]
OTHERS = [
    """from ipywidgets import Button, IntSlider, VBox, jslink
replay = Replay(lode.new_game(seed=7).play("flag a1").play("flag b1"))
slider = IntSlider(max=2)
link = jslink((slider, "value"), (replay, "step"))
VBox([slider, replay, Button(icon="check")])""",
    "SpellLode(seed=7)",
]
TWICE = ["print('\\n' * 100)", "game = SpellLode(seed=7)\ngame", "game"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    notebooks = [
        write_notebook(folder / "games.ipynb", *GAMES),
        write_notebook(folder / "others.ipynb", *OTHERS, prose="Words score $n^2$."),
        write_notebook(folder / "twice.ipynb", *TWICE),
    ]
    for notebook in notebooks:
        assert main(["publish", str(notebook), "-o", str(folder / "site")]) == 0
    return folder / "site"


@pytest.fixture
def site(published):
    with serving(published) as site:
        yield site


def boards_of(page, site, name="games.html"):
    page.goto(site.url(name))
    boards = page.locator(".sl:has(.sl-layout)")
    expect(boards).to_have_count(len(GAMES) if name in ("", "games.html") else 2)
    return [boards.nth(n) for n in range(boards.count())]


def exported(board):
    """The record of the board's latest game, as a reader would download it."""
    button(board, "Games").click()
    with board.page.expect_download() as download:
        button(board, "Export").first.click()
    button(board, "Close").click()
    return Record.load(download.value.path())


@pytest.mark.slow
def test_saving_data_python_loads_once_at_the_first_click_and_plays_as_cpython_does(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(SAVE_DATA)
    first, second, duel, practice, assignment = boards_of(page, site, "")
    expected = spellosion.new_game(seed=7)
    rack = duel.locator(".sl-rack-tile")
    assert sorted("".join(rack.all_text_contents()).lower()) == sorted(expected.view(0).rack)
    assert not any("spell-lode/" in name for name in site.asked)

    flag(first, "a1")
    expect(first.get_by_role("progressbar")).to_be_visible()
    flag(first, "b1")
    expect_flags(first, "a1", "b1")
    expect(first.get_by_role("progressbar")).to_be_hidden()
    expect_flags(second)
    assert exported(first).replay().layout == lode.new_game(seed=7).layout

    for turn in (1, 2):
        move = min(play.move for play in spellosion.legal_plays(expected.view(0)))
        submit(duel, move, expected.view(0))
        expected = expected.play(move)
        while expected.turn == 1 and not expected.over:
            expected = expected.play(spellosion.choose_move(expected.view(1), level="hard"))
        expect(duel.locator(".sl-log li"), f"turn {turn}").to_have_count(len(expected.moves))
    assert exported(duel).replay() == expected

    hint = lode.hint(lode.new_game(seed=1, deal="no-guess").view())
    button(practice, "Hint").click()
    expect(practice.locator(".sl-hints")).to_contain_text(hint.ladder[0][0].text)
    join(assignment, "Ana")
    button(assignment, "Find your words").click()
    expect(assignment.get_by_role("dialog")).to_have_count(0)
    covered = assignment.locator('[data-look="covered"]').first.get_attribute("data-cell")
    flag(assignment, covered)
    expect_flags(assignment, covered)
    assert site.python_starts == 1
    assert site.late_downloads == []

    page.reload()
    expect_flags(first, "a1", "b1")
    pupil(assignment, "Ana").click()
    expect_flags(assignment, covered)
    expect(duel.locator(".sl-log li")).to_have_count(len(expected.moves))
    expect_flags(second)


@pytest.mark.slow
def test_python_starts_as_a_game_comes_into_view_and_its_two_cells_stay_in_step(new_page, site):
    site.plain = True  # as Windows may serve scripts
    first, second = boards_of(new_page(), site, "twice.html")
    assert site.python_starts == 0
    first.scroll_into_view_if_needed()
    expect(first.get_by_role("progressbar")).to_be_visible()
    expect(first.get_by_role("progressbar")).to_be_hidden(timeout=PYTHON_START)
    assert site.python_starts == 1
    expect(button(first, "Erase")).to_have_count(0)  # looking saves nothing

    asked = len(site.asked)
    flag(first, "a1")
    expect_flags(second, "a1")
    flag(second, "b1")
    expect_flags(first, "a1", "b1")
    assert site.asked[asked:] == []


def submit(board, move, view):
    """Type each of a play's new tiles on its square."""
    for name, letter in spellosion.preview(view, move).letters.items():
        if name not in view.letters:
            cell(board, name).press(letter)
    button(board, "Play").click()


@pytest.mark.slow
def test_two_tabs_keep_both_games_and_erasing_leaves_other_boards_alone(new_page, site):
    page = new_page()
    mine, neighbour, *_ = boards_of(page, site)
    flag(mine, "a1")
    flag(neighbour, "h8")
    expect_flags(mine, "a1")
    expect_flags(neighbour, "h8")
    twin, *_ = boards_of(page.context.new_page(), site)
    expect_flags(twin, "a1")
    flag(twin, "b2")
    expect_flags(twin, "a1", "b2")
    flag(mine, "c3")
    expect_flags(mine, "a1", "c3")
    button(mine, "Games").click()
    expect(mine.locator(".sl-saved")).to_have_count(2)
    button(mine, "Continue").first.click()
    expect_flags(mine, "a1", "b2")
    twin.page.close()

    button(mine, "Erase").click()
    button(mine, "Yes, erase").click()
    expect_flags(mine)
    page.reload()
    expect_flags(neighbour, "h8")
    flag(mine, "d4")
    expect_flags(mine, "d4")

    *_, same_cell_elsewhere = boards_of(page, site, "others.html")
    flag(same_cell_elsewhere, "e5")
    expect_flags(same_cell_elsewhere, "e5")


@pytest.mark.slow
def test_a_board_says_why_python_failed_and_the_next_click_tries_again(new_page, site):
    site.missing = ("worker.js",)
    with (page := new_page()).expect_response("**/worker.js"):
        board, *_ = boards_of(page, site)
    expect(board.locator(".sl-loading")).to_be_hidden()  # nobody has asked to play
    for missing in ("worker.js", "pyodide.asm.wasm", ".zip"):
        site.missing = (missing,)
        flag(board, "a1")
        why = re.compile(f"Python did not start.*{re.escape(missing)} could not be fetched")
        expect(board.locator(".sl-loading")).to_contain_text(why, timeout=PYTHON_START)
        expect(voice(board)).to_contain_text("needs Python")
    site.missing = ()
    flag(board, "b2")
    expect_flags(board, "b2")
    expect(board.locator(".sl-loading")).to_be_hidden()


def test_a_page_opened_as_a_file_says_that_it_needs_a_server(new_page, published):
    page = new_page()
    page.goto((published / "games.html").as_uri())
    flag(page.locator(".sl").first, "a1")
    expect(page.locator(".sl-loading").first).to_contain_text("needs a web server")


@pytest.mark.slow
def test_with_storage_refused_a_game_plays_and_warns(new_page, site):
    page = new_page()
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    worker = (site.folder / "spell-lode/worker.js").read_text("utf-8")
    page.context.add_init_script(refusal)
    page.context.route(
        "**/worker.js",
        lambda route: route.fulfill(body=refusal + worker, content_type="text/javascript"),
    )
    board, *_ = boards_of(page, site)
    flag(board, "a1")
    expect_flags(board, "a1")
    expect(board.get_by_role("alert")).to_contain_text("this browser allows no storage")


@pytest.mark.slow
def test_other_widgets_and_formulas_show_and_a_slider_moves_a_replay(new_page, site):
    page = new_page()
    page.add_init_script(SAVE_DATA)
    replay, _ = boards_of(page, site, "others.html")
    page.locator(".noUi-handle").press("ArrowRight")
    expect_flags(replay, "a1")
    expect(page.locator("mjx-container svg")).to_be_visible()
    page.wait_for_function("[...document.fonts].some(font => font.status === 'loaded')")
    assert site.python_starts == 0


def test_with_no_scripts_each_board_is_a_picture_with_a_description(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url("games.html"))
    expect(page.get_by_role("img", name=re.compile("Spell"))).to_have_count(len(GAMES))
