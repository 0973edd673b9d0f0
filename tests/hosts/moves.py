"""The same two games, and the same moves in them, for every host."""

from playwright.sync_api import expect

from spell_lode_widget import lode, spellosion
from tests.browser.playing import cell

IMPORT = "from spell_lode_widget import SpellLode, Spellosion"
LODE = "SpellLode(seed=7, deal='no-guess')"
SPELLOSION = "Spellosion(seed=7, opponent='easy')"

ROUND = lode.new_game(seed=7, deal="no-guess")
SAFE = lode.choose_move(ROUND.view()).removeprefix("dig ")
COVERED = max(ROUND.play(f"dig {SAFE}").view().covered)


def board_of(page, game):
    board = page.locator(f".sl:has([data-game={game}])")
    expect(board.locator("[data-cell=a1]")).to_be_visible(timeout=90_000)
    return board


def flag_on(board, name):
    return cell(board, name).locator("[data-flag]")


def play_lode(board):
    """Dig a tile, whose letter only Python knows; then flag by right-click and unflag by key."""
    letter = ROUND.play(f"dig {SAFE}").view().letters[SAFE]
    cell(board, SAFE).click()
    expect(cell(board, SAFE).locator(".sl-letter")).to_have_text(letter.upper())
    cell(board, COVERED).click(button="right")
    expect(flag_on(board, COVERED)).to_have_count(1)
    board.page.keyboard.press("f")
    expect(flag_on(board, COVERED)).to_have_count(0)


def play_spellosion(board):
    """Type a word, and see the computer's answer to it."""
    game = spellosion.new_game(seed=7)
    move = next(p.move for p in spellosion.legal_plays(game.view(0)) if " across " in p.move)
    _, start, _, word = move.split()
    game = game.play(move)
    game = game.play(spellosion.choose_move(game.view(1), level="easy"))
    letters = game.view(0).letters
    assert len(letters) > len(word), "this seed must make the computer answer with tiles"

    expect(board.locator(".sl-rack-tile").first).to_be_visible()
    cell(board, start).click()
    board.page.keyboard.type(word)
    board.page.keyboard.press("Enter")
    for name, letter in letters.items():
        expect(cell(board, name).locator(".sl-letter")).to_have_text(letter.upper())


def play_both(page):
    play_lode(board_of(page, "lode"))
    play_spellosion(board_of(page, "spellosion"))


def expect_theme(board, theme):
    """The scheme that the board's colours follow, as the browser works it out."""
    expect(board.locator(".sl-layout")).to_have_css("color-scheme", theme)
