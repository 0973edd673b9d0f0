"""Puzzles from your own mistakes, on the game's own board."""

from playwright.sync_api import expect

from spell_lode_widget import lode, review
from tests.browser.playing import button, cell, voice
from tests.lessons.test_own_mistakes import blundered

NOTE_PLACES = """board => {
  window.places = new Set();
  const note = () => board.querySelectorAll(".sl-saved").forEach(row => places.add(row.offsetTop));
  new MutationObserver(note).observe(board, { childList: true, subtree: true });
}"""


def test_poor_moves_are_practised_from_games_and_from_the_review(notebook):
    lost = blundered()
    board = notebook.show("SpellLode(seed=7, deal='no-guess')")
    notebook.do(f"for move in {lost.moves}: game.play(move)")
    board.evaluate(NOTE_PLACES)
    button(board, "Games").click()
    expect(board.get_by_role("dialog")).to_contain_text("common mistake: needless risk, 3 times")
    expect(board.get_by_role("img", name="Accuracy, oldest game first")).to_be_visible()
    assert board.evaluate("places.size") == 1, "the list moved as the reviews came"
    button(board, "Practise your mistakes").click()

    lesson, worst = board.locator(".sl-lesson"), max(review(lost), key=lambda r: (r.lost, r.cost))
    odds = lode.mine_odds(worst.source.states()[worst.step - 1].view())
    cell(lesson, worst.move.split()[1]).click()
    expect(voice(lesson)).to_contain_text("That was your move")
    cell(lesson, next(c for c in odds if odds[c] == 0 and c not in worst.best)).click()
    expect(voice(lesson)).to_contain_text("Yes! That is about as good")
    for name in ("Leave practice", "Close"):
        button(board, name).click()
    button(board, "Review").click()
    button(board, "Practise 3 poor moves").click()
    expect(lesson).to_contain_text("Step 2 of 3")
