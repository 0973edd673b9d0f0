"""Tours of every screen. Each stops at a screen, and yields its name."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from spell_lode_widget.classroom.report import spec_of
from tests.browser.crossword import action, expect_turn, take_turn
from tests.browser.playing import button, cell, voice
from tests.browser.teaching import choose, go_to, paste_list, pupils_link
from tests.classroom.pupils import Pupil
from tests.spellosion.games import SHORT_BAG

DEAL = f"bag='{SHORT_BAG}', secret='wolf'"


def _dialog(board, opener):
    button(board, opener).click()
    expect(board.get_by_role("dialog")).to_be_visible()
    yield opener
    button(board.get_by_role("dialog"), "Close").click()


def _replay(board):
    button(board, "Review").click()
    expect(board.locator(".sl-pane")).to_contain_text("accuracy")
    yield "review"
    board.locator(".sl-pane button").first.click()
    yield "a move judged"
    button(board, "Details").click()
    yield "details"
    button(board, "Note").click()
    yield "note"


def _try_again(board):
    button(board, "Try again").click()
    expect(board.locator("[data-exploring]")).to_be_visible()
    yield "trying again"


def lode(notebook, board_of):
    board = board_of("SpellLode(seed=3, deal='no-guess')")
    yield from _dialog(board, "Rules")
    button(board, "Hint").click()
    button(board, "More").click()
    button(board, "Odds").click()
    expect(board.locator("[data-heat]").first).to_be_visible()
    yield "hint and odds"
    button(board, "Odds").click()
    notebook.do("while game.score < 90: game.play(lode.choose_move(game.state.view()))")
    word = notebook.value("lode.best_words(game.state.view())[0].word")
    board.get_by_label("Your word").fill(word)
    expect(board.locator(".sl-verdict")).to_contain_text("points")
    yield "a word"
    board.get_by_label("Your word").fill("quizzically")
    button(board, "Submit").click()
    expect(voice(board)).to_contain_text("QUIZZICALLY")
    yield "a refusal"
    board.locator(".sl-chip .sl-definable").first.click()
    expect(board.locator(".sl-definition")).not_to_contain_text("…")
    yield "a definition"
    yield from _dialog(board, "New excavation")
    yield from _dialog(board, "Games")

    board = board_of("SpellLode(seed=3, deal='no-guess')")
    expect(button(board, "Continue")).to_be_visible()
    yield "an offer"
    notebook.do("for c in game.state.view().covered: game.state.over or game.dig(c)")
    expect(board.locator(".sl-card")).to_contain_text("Out of hearts")
    yield "ending"
    yield from _replay(board)
    yield from _dialog(board, "Copy as cell")
    yield from _try_again(board)

    board = board_of("SpellLode.daily()")
    notebook.do("while not game.state.over: game.play(lode.choose_move(game.state.view()))")
    expect(board.locator(".sl-missed")).to_be_visible()
    yield "the daily round's ending, with the words missed"
    yield from _dialog(board, "Share")
    yield from _dialog(board, "Challenge a friend")


def spellosion(notebook, board_of):
    board = board_of("Spellosion()")
    yield "start"
    board.get_by_role("radio", name="Online").check()
    button(board, "Start").click()
    yield "lobby"

    board = board_of(f"Spellosion(opponent=lambda view: 'resign', {DEAL})")
    yield from _dialog(board, "Rules")
    take_turn(board, "play d5 across loot")
    expect(button(board, "Ask it again")).to_be_visible()
    yield "a failed bot"
    button(board, "Let the computer move for it").click()
    expect_turn(board)
    button(board, "Hint").click()
    expect(board.locator(".sl-hints")).to_be_visible()
    yield "hint"
    button(board, "Close the hint").click()
    button(board, "Candidates").click()
    cell(board, "d6").click()
    notebook.page.keyboard.type("e")
    action(board, "probe").click()
    expect(board.locator(".sl-log")).to_contain_text("candidate")
    yield "draft, probe and candidates"
    notebook.page.keyboard.type("wham")
    yield "a probe typed"

    board = board_of(f"Spellosion(opponent='local', orbs_per_tile=2, {DEAL})")
    yield "hand-over"
    button(board, "I am Player 1").click()
    take_turn(board, "play d5 across loot")
    expect(board.locator(".sl-card")).to_contain_text("Your turn is done")
    yield "turn done"
    notebook.do("game.play('play g4 down step'); game.play('pass'); game.play('guess wolf')")
    expect(board.locator(".sl-card")).to_contain_text("Player 2 wins")
    yield "ending"
    yield from _replay(board)
    yield from _try_again(board)
    board_of("Spellosion(opponent='easy', size=11)")
    yield "the largest board"


def lessons(notebook, board_of):
    board = board_of("Lesson()")
    yield "menu"
    board.get_by_role("button", name="2. Clues").click()
    cell(board, "a1").click()
    yield "a mistake"
    for _ in range(4):
        button(board, "Next").click()
    button(board, "3").click()
    expect(voice(board)).to_contain_text("Yes!")
    yield "a question"
    button(board, "Next").click()
    yield "score"
    button(board, "Menu").click()
    button(board, "Set off the longest chain").click()
    button(board, "Hint").click()
    yield "a puzzle"
    button(board, "Large type").click()
    yield "presenter"
    button(board, "Large type").click()
    for sandbox in (0, 1):
        button(board, "Menu").click()
        button(board, "Sandbox").nth(sandbox).click()
        expect(button(board, "Play from here")).to_be_visible()
        yield f"sandbox {sandbox}"
    yield from _dialog(board, "Code")


def assignment(notebook, board_of):
    board = board_of("Assignment()")
    yield "who is playing"
    board.get_by_label("Type your name").fill("Otter")
    button(board, "Start").click()
    expect(button(board, "Start lesson 1")).to_be_visible()
    yield "lessons"
    button(board, "Start lesson 1").click()
    expect(button(board, "Next")).to_be_visible()
    yield "a lesson"
    button(board, "Lessons").click()
    button(board, "Find your words").click()
    yield "board"
    yield from _dialog(board, "Hand in")
    yield from _dialog(board, "Not Otter?")


def showdown(notebook, board_of):
    board = board_of("Spellosion(rules='showdown', theme='any', opponent='normal', seed=1)")
    yield from _dialog(board, "Rules")
    play = "game.play(spellosion.choose_move(game.state.view(0), level='hard'))"
    notebook.do(f"while max(game.totals) < 100: {play}")
    button(board, "Hint").click()
    yield "a hint"
    button(board, "Close the hint").click()
    yield "midway"
    notebook.do(f"while not game.state.over: {play}")
    expect(button(board, "Rematch")).to_be_visible()
    yield "ending"
    yield from _dialog(board, "Games")


def classroom(notebook, board_of):
    page = board_of("Classroom()")
    yield "no list"
    paste_list(page, "Week 5:\n1. because\n2. Freind - someone you like\nLearn these by Friday!")
    yield "words"
    yield from _unfolded(page, "options")
    button(page, "Try the boards").click()
    expect(cell(page, "a1")).to_be_visible()
    yield "trying"
    button(page, "Back to Classroom").click()
    go_to(page, "Share the link")
    yield "no address"
    page.get_by_label("The site's address").press_sequentially("school.example/games\n")
    pupil = Pupil(spec_of(pupils_link(page)), name="Hippopotamus").solve()
    yield from _unfolded(page, "sharing")
    go_to(page, "Mark the work")
    yield from _unfolded(page, "no work")
    with TemporaryDirectory() as folder:
        choose(page, "Choose files or a zip", pupil.hand_in("Hippopotamus", Path(folder)))
        expect(page.get_by_role("table", name="Pupils")).to_be_visible()
    button(page, "Join, split or delete: Hippopotamus").click()
    yield "report"
    go_to(page, "See the term")
    expect(page.get_by_role("table", name="The term")).to_be_visible()
    yield "term"


def _unfolded(page, name):
    page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")
    yield name
