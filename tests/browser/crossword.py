"""A player's hands on a board of Spellosion."""

from playwright.sync_api import Locator, expect

from spell_lode_widget.core.cells import name_of, place_of
from tests.browser.playing import arrow_to, button, cell, press_anew, tab_to


def rack_tile(board: Locator, letter: str) -> Locator:
    return board.locator(".sl-rack-tile:not([data-placed])", has_text=letter.upper()).first


def action(board: Locator, verb: str) -> Locator:
    """The Probe, Guess, Swap or Pass button that is showing."""
    return board.locator(".sl-actions").get_by_role("button", name=verb)


def expect_turn(board: Locator) -> None:
    expect(action(board, "pass")).to_be_enabled()


def take_turn(board: Locator, move: str) -> None:
    expect_turn(board)
    play_by_mouse(board, move)


def play_by_mouse(board: Locator, move: str) -> None:
    verb, *rest = move.split()
    if verb != "play":
        action(board, verb).click()
        if rest:
            board.get_by_label(f"Word to {verb}").fill(rest[0])
        action(board, verb).click()
        return
    start, direction, word = rest
    column, row = place_of(start)
    for n, letter in enumerate(word):
        square = cell(
            board, name_of(column, row + n) if direction == "down" else name_of(column + n, row)
        )
        if square.get_attribute("data-tile") is None:
            rack_tile(board, letter).click()
            square.click()
    button(board, "Play").click()


def play_by_keys(board: Locator, move: str) -> None:
    """The focus starts on the board."""
    keys = board.page.keyboard
    verb, *rest = move.split()
    if verb == "play":
        arrow_to(board, rest[0])
        if board.locator(".sl-board").get_attribute("data-cursor") != rest[1]:
            keys.press("Space")
    else:
        tab_to(action(board, verb))
        keys.press("Enter")
    if rest:
        keys.type(f"{rest[-1]}\n")
    else:
        press_anew(board.page, "Enter")
