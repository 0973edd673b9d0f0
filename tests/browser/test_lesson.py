"""Lessons in JupyterLab: a whole course, help, a clicker, puzzles and the sandbox."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Lesson, export
from spell_lode_widget.lessons.catalogue import lessons_of, shipped_lesson
from tests.browser.crossword import play_by_mouse
from tests.browser.playing import button, cell, voice
from tests.lode.boards import QUARRY


def give(board, step, answer):
    """Give one of a step's right answers with the mouse."""
    if step.task.kind == "question":
        button(board, answer.name).click()
    elif step.task.kind == "pick":
        cell(board, answer.name).click()
    else:
        play_by_mouse(board, answer.after.moves[len(step.state.moves)])


@pytest.mark.slow
def test_the_course_of_spellosion_is_walked_and_its_stars_outlast_the_kernel(notebook, home):
    notebook.page.emulate_media(reduced_motion="reduce")
    notebook.run("from spell_lode_widget import *; Lesson()")
    board, lessons = notebook.boards.first, list(map(shipped_lesson, lessons_of("spellosion")))
    board.get_by_role("button", name="1. The first word").click()
    for lesson in lessons:
        for step in lesson.steps:
            expect(board.locator(".sl-say")).to_have_text(step.say)
            for answer in step.task.right[: step.task.needed]:
                give(board, step, answer)
            expect(voice(board)).to_contain_text("Yes!")
            button(board, "Next").click()
        expect(board.locator(".sl-card")).to_contain_text("Every step right first time!")
        board.get_by_role("button", name="Menu" if lesson is lessons[-1] else "Next: ").click()
    expect(board.get_by_role("button", name="1. The first word")).to_contain_text("6 of 6 stars")

    notebook.restart_kernel()
    notebook.use_home(home)
    notebook.do("from spell_lode_widget import Lesson")
    rows = notebook.value("[(row.score, row.out_of) for row in Lesson('spellosion').progress]")
    assert rows == [[2 * len(lesson.steps)] * 2 for lesson in lessons]


def test_a_mistake_gets_its_reason_then_a_hint_and_then_the_answer(notebook):
    board = notebook.show("Lesson('lode/digging')")
    expect(button(board, "Show me")).to_be_hidden()
    cell(board, "d2").click()
    expect(voice(board)).to_have_text(
        "Right column! Now find row 5. The numbers are down the side."
    )
    cell(board, "a5").click()
    expect(voice(board)).to_contain_text("Right row!")
    expect(voice(board)).to_contain_text("Hint: Find d along the top.")
    button(board, "Show me").click()
    expect(voice(board)).to_contain_text("Answer: d5.")
    button(board, "Next").click()
    cell(board, "d5").click()
    expect(cell(board, "d5").locator(".sl-letter")).to_have_text("T")
    button(board, "Next").click()
    button(board, "Next").click()
    expect(board.locator(".sl-card")).to_contain_text("2 of 6 stars")
    button(board, "Finish them").click()
    expect(board).to_contain_text("Step 3 of 3")


def test_a_presenters_clicker_shows_each_answer_and_moves_on(notebook):
    def type_size():
        return board.locator(".sl-say").evaluate("e => parseFloat(getComputedStyle(e).fontSize)")

    board = notebook.show("Lesson('lode/digging', presenter=True, save=False)")
    keys, large = notebook.page.keyboard, type_size()
    cell(board, "a1").focus()
    keys.press("PageDown")
    expect(voice(board)).to_contain_text("Answer: d5.")
    keys.press("ArrowRight")
    expect(board).to_contain_text("Step 2 of 3")
    keys.press("PageUp")
    expect(board).to_contain_text("Step 1 of 3")
    button(board, "Large type").click()
    assert large > 1.25 * type_size()


def test_a_clicker_works_after_a_click_on_a_tile_or_the_margin(notebook):
    board, page = notebook.show("Lesson('lode/clues', presenter=True)"), notebook.page
    cell(board, "a1").click()
    page.keyboard.press("ArrowRight")
    expect(voice(board)).to_contain_text("Answer:")
    box = board.bounding_box()
    for step, x in ((2, box["x"] + 5), (1, box["x"] - 30)):
        page.mouse.click(x, box["y"] + 200)
        page.keyboard.press("ArrowRight" if step == 2 else "PageUp")
        expect(board).to_contain_text(f"Step {step} of")


def test_in_full_screen_a_presented_lesson_is_all_in_sight(notebook):
    notebook.page.set_viewport_size({"width": 1280, "height": 720})
    board = notebook.show("Lesson('spellosion/joining', presenter=True)")
    button(board, "Full screen").click()
    for _ in range(3):
        notebook.page.keyboard.press("PageDown")
        for part in (board.locator(".sl-title"), voice(board), button(board, "Next")):
            expect(part).to_be_in_viewport(ratio=0.99)
    button(board, "Leave full screen").click()


@pytest.mark.parametrize(
    ("name", "wrong"), [("lode/digging", '[data-cell="d2"]'), ("lode/risks", ".sl-answers button")]
)
def test_on_a_phone_the_verdict_is_in_sight_with_no_scrolling(new_page, tmp_path, name, wrong):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(export(Lesson(name), tmp_path / "lesson.html", portable=False).as_uri())
    board = page.locator(".sl")
    board.locator(wrong).first.click()
    expect(voice(board)).to_have_attribute("data-tone", "bad")
    for part in (board.locator(".sl-say"), voice(board), cell(board, "d2")):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_an_answer_that_was_presented_earns_no_stars_and_a_hint_costs_one(notebook):
    board, keys = notebook.show("Lesson('lode/digging')"), notebook.page.keyboard
    present = button(board, "Present to a class, keeping no stars")
    present.click()
    keys.press("PageDown")
    keys.press("PageDown")
    button(board, "Hint").click()
    present.click()
    button(board, "Back").click()
    for told in ("so it earns no stars", "Yes!"):
        cell(board, "d5").click()
        expect(voice(board)).to_contain_text(told)
        button(board, "Next").click()
    assert notebook.value("[game.progress[0].done, game.progress[0].score]") == [2, 1]


EXPLAINING = """corner = lode.position(["####", "1###"], mines=2)
talk = {"board": corner, "say": "Two mines.", "labels": {"a1": "x"}, "caption": "A corner."}
steps = [talk, {"say": "A mine on a1?", "chance": "a1"}, {"say": "Your move.", "move": "best"}]
Lesson({"title": "Guessing", "game": "lode", "steps": steps})"""


def test_a_lesson_talks_draws_asks_for_a_chance_and_takes_any_good_move(notebook):
    board = notebook.show(EXPLAINING)
    notebook.do("heard = []; game.observe(lambda change: heard.append(change.new), 'stars')")
    expect(cell(board, "a1")).to_contain_text("x")
    expect(board).to_contain_text("A corner.")
    button(board, "Next").click()
    expect(board.locator("[data-heat]")).to_have_count(0)
    button(board, "33%").click()
    expect(cell(board, "d1")).to_contain_text("25")
    button(board, "Next").click()
    cell(board, "d1").click(button="right")
    expect(voice(board)).to_contain_text("That move settles nothing")
    cell(board, "d2").click()
    expect(voice(board)).to_contain_text("Yes!")
    button(board, "Next").click()
    expect(board.locator(".sl-card")).to_contain_text("4 of 4 stars")
    assert notebook.value("heard, game.step") == [[2, 4], 4]


def test_a_cell_turns_a_course_to_a_step_and_hears_where_it_is(notebook):
    board = notebook.show("Lesson('lode')")
    notebook.do("game.step = 2")
    expect(board.locator(".sl-head")).to_contain_text("DiggingStep 2 of 3")
    button(board, "Menu").click()
    assert notebook.value("game.step") == 0
    board.get_by_role("button", name="2. Clues").click()
    notebook.do("game.step = 5")
    expect(board.locator(".sl-head")).to_contain_text("CluesStep 5 of 5")
    button(board, "Back").click()
    assert notebook.value("game.step") == 4


def test_puzzles_go_on_from_the_next_seed_at_the_chosen_difficulty(notebook):
    board = notebook.show("Lesson('lode/safe-tile', seed=7)")
    for _ in range(3):
        button(board, "Next").click()
    board.get_by_role("radio", name="Hard").check()
    button(board, "More puzzles").click()
    expect(board).to_contain_text("Step 1 of 3 · hard, seed 8")


def test_the_sandbox_pops_what_was_built_and_its_code_runs_in_a_cell(notebook):
    board = notebook.show("Lesson('spellosion/sandbox')")
    board.get_by_role("radio", name="Rival's orbs").check()
    for _ in range(3):
        cell(board, "e5").click()
    expect(cell(board, "e5")).to_have_accessible_name("e5, centre star, owner: Rival, 3 of 4 orbs")
    button(board, "Play from here").click()
    play_by_mouse(board, "play e5 across at")
    expect(cell(board, "e4")).to_have_accessible_name("e4, empty, owner: You, 1 of 4 orbs")
    button(board, "Code").click()
    notebook.do(board.get_by_role("textbox", name="Code").input_value())
    assert notebook.value("state == game.state, state.view().owners['e4']") == [True, 0]


def test_a_teachers_words_stay_text(notebook):
    text = "<img src=x onerror=alert(1)>"
    step = {"board": {"layout": QUARRY}, "say": text, "choices": [text, "no"], "answer": text}
    board = notebook.show(f"Lesson({ {'title': text, 'game': 'lode', 'steps': [step]} })")
    button(board, text).click()
    expect(board.locator(".sl-say")).to_have_text(text)
    expect(board.locator("img")).to_have_count(0)
