"""Boards that a cell draws on and listens to, by mouse and by keys."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Board, Replay, export, lode
from spell_lode_widget.display.heat import Scale
from tests.browser.playing import arrow_to, button, cell, drag, press_anew, tab_to

ROW = 'lode.position(["###", "121"], mines=2)'
FOLLOWED = """from spell_lode_widget import *
import traitlets
game = SpellLode(seed=7, deal="no-guess")
traitlets.dlink((game, "state"), (game, "heat"), lambda state: lode.mine_odds(state.view()))
game"""


def caption(board):
    return board.locator(".sl-said")


def test_a_board_shows_a_drawing_says_it_aloud_and_answers_clicks_and_keys(notebook):
    drawing = 'marks={"a2": "clue"}, labels={"c1": "<b>"}, paths=[["a1", "b1"]], caption="<i>Hi"'
    board = notebook.show(f"Board({ROW}, {drawing})")
    expect(board.get_by_role("gridcell")).to_have_count(6)
    expect(cell(board, "a2")).to_have_accessible_name("a2, 1 mine around, marked clue")
    expect(cell(board, "a1")).to_have_accessible_name("a1, covered, arrow to b1")
    expect(cell(board, "c1")).to_contain_text("<b>")
    expect(caption(board)).to_have_text("<i>Hi")

    notebook.do("game.on_click(lambda cell: game.show(lode.prove(game.position, cell)))")
    cell(board, "a2").click()
    expect(board.locator(".sl-trouble")).to_contain_text("ValueError: cell must be a covered tile")
    arrow_to(board, "b1")
    notebook.page.keyboard.press("Enter")
    expect(caption(board)).to_contain_text("b1 is safe")
    expect(board.locator(".sl-trouble")).to_be_empty()
    assert notebook.value("game.selected") == "b1"

    notebook.do('game.selected = "c2"; game.position = spellosion.position(size=7)')
    expect(board.get_by_role("gridcell")).to_have_count(49)
    expect(board.locator("[data-selected]")).to_have_attribute("data-cell", "c2")
    expect(cell(board, "b1")).to_have_attribute("data-mark", "good")


def test_the_live_board_and_the_picture_shade_and_write_heat_alike(notebook):
    board = notebook.show("Board(lode.new_game(seed=7))")
    for values in ([0, 0.001, 0.125, 0.375, 0.5, 0.999, 1], [-3, -0.004, 0, 2.125, 999.7, 56789]):
        heat, scale = (
            dict(zip((f"{x}1" for x in "abcdefg"), values, strict=False)),
            Scale.of(values),
        )
        notebook.do(f"game.heat = {heat}")
        for name, value in heat.items():
            expect(cell(board, name).locator(".sl-figure")).to_have_text(scale.figure(value))
            expect(cell(board, name)).to_have_css("--sl-heat", scale.colours(value)[0])
    expect(board.locator(".sl-legend")).to_have_text("-35.7e4")


@pytest.mark.slow
def test_a_thousand_changes_leave_the_last_and_a_notebook_no_larger(notebook):
    board = notebook.show('SpellLode(seed=7, heat={"a1": 1000})')
    sizes = []
    for code, shown in (("", "1000"), ('for n in range(1000): game.heat = {"a1": n}', "999")):
        notebook.do(code)
        expect(cell(board, "a1")).to_contain_text(shown)
        notebook.command("docmanager:save")
        sizes.append(notebook.path.stat().st_size)
    assert sizes[1] <= sizes[0]


def test_linked_odds_follow_clicks_and_a_new_game_and_a_disabled_game_only_listens(notebook):
    board = notebook.run(FOLLOWED)
    expect(cell(board, "b3")).to_have_accessible_name("b3, covered, 0%")
    cell(board, "b3").click()
    expect(cell(board, "b3")).not_to_have_attribute("data-heat", "")

    notebook.do("heard = []; game.on_click(heard.append); game.disabled = True")
    cell(board, "c3").click()
    expect(cell(board, "c3")).to_have_attribute("data-selected", "")
    cell(board, "d3").click(button="right")
    button(board, "Undo").click()
    expect(board).to_contain_text("This board is disabled")
    assert notebook.value("[heard, game.moves]") == [["c3"], ["dig b3"]]

    notebook.do("game.disabled = False")
    button(board, "New excavation").click()
    board.get_by_label("Normal").check()
    button(board, "Start digging").click()
    expect(board.locator("[data-heat] .sl-figure")).to_have_text(["25%"] * 64)
    assert notebook.value("game.record.hints") == 1


def test_why_steps_through_a_tiles_arrangements_and_digs_nothing(notebook):
    board = notebook.show('SpellLode(lode.position(["###", "1#1"], mines=2).sample(1))')
    button(board, "Odds").click()
    button(board, "Why?").click()
    cell(board, "a1").click()
    told = board.locator(".sl-why [role=status]")
    expect(told).to_contain_text("around the 1 on a2 in 1 way")
    button(board, "Next step").click()
    expect(told).to_contain_text("A mine on a1: 100%")
    expect(cell(board, "a1")).to_have_attribute("data-mark", "bad")

    notebook.page.keyboard.press("Escape")
    expect(board.locator("[data-mark]")).to_have_count(0)
    arrow_to(board, "c1")
    notebook.page.keyboard.press("?")
    expect(told).to_contain_text("around the 1 on c2")
    assert notebook.value("game.moves") == []


def test_a_player_draws_marks_and_arrows_in_a_note_by_mouse_and_by_keys(notebook):
    board = notebook.show('Replay(lode.new_game(seed=7).play("flag a1"))')
    button(board, "Note").click()
    button(board, "Bad").click()
    cell(board, "d4").click()
    drag(cell(board, "a2"), cell(board, "c3"))
    tab_to(button(board, "Arrow"))
    press_anew(notebook.page, "Enter")
    tab_to(board.locator("[data-cell][tabindex='0']"), "Shift+Tab")
    for name in ("b5", "b7"):
        arrow_to(board, name)
        notebook.page.keyboard.press("Enter")
    button(board, "Save note").click()
    expect(board.locator(".sl-note")).to_be_visible()
    expect(board.locator(".sl-arrows g")).to_have_count(2)
    drawn = notebook.value("game.record.notes[0].drawing.to_json()")
    assert drawn == {"marks": {"d4": "bad"}, "paths": [["a2", "c3"], ["b5", "b7"]]}


def test_an_exported_board_and_proof_work_with_no_python(new_page, tmp_path):
    view, page = lode.position(["###", "121"], mines=2), new_page()
    page.goto(export(Board(view, heat=lode.mine_odds(view)), tmp_path / "odds.html").as_uri())
    cell(page, "a1").click()
    expect(cell(page, "a1")).to_have_accessible_name("a1, covered, 100%, selected")

    proof = lode.prove(view, "b1")
    page.goto(export(Replay(proof), tmp_path / "proof.html").as_uri())
    button(page, "Next step").click()
    expect(caption(page)).to_have_text(proof.remarks[1].text)
    assert [each.name for each in sorted(tmp_path.glob("[!.]*")) if each.is_dir()] == []
