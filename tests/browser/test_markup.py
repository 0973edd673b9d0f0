"""Bold, italics and links, on exported pages that need no Python."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Lesson, Record, Replay, export, lode
from tests.browser.playing import button, voice
from tests.browser.sites import serving
from tests.display.markup_cases import CASES, tagged

pytestmark = pytest.mark.slow

RUNS = """note => {
  const texts = document.createTreeWalker(note, NodeFilter.SHOW_TEXT), runs = [];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const link = parent.closest("a")?.getAttribute("href");
    runs.push([data, !!parent.closest("strong"), !!parent.closest("em"), link]);
  }
  return runs;
}"""


def test_a_note_is_read_as_python_reads_it(new_page, tmp_path):
    record = Record.of(lode.new_game(seed=7))
    page = new_page()
    for n, (text, expected) in enumerate(CASES.items()):
        page.goto(export(Replay(record.with_note(0, text)), tmp_path / f"{n}.html").as_uri())
        button(page.locator(".sl"), "Move").click()
        assert "".join(tagged(*run) for run in page.locator(".sl-note").evaluate(RUNS)) == expected


def test_a_lesson_has_markup_in_all_its_words_and_a_link_opens_by_keyboard(new_page, tmp_path):
    with serving(tmp_path) as site:
        step = {
            "board": {"seed": 7},
            "say": f"Read [the rules]({site.url('rules.html')}). Which is **right**?",
            "choices": ["nece**ss**ary", "[necesary](https://example.org)"],
            "answer": "nece**ss**ary",
            "why": "It has *two* of them.",
        }
        lesson = Lesson({"title": "Spelling", "game": "lode", "steps": [step]})
        export(lesson, tmp_path / "index.html", portable=False)
        (tmp_path / "rules.html").write_text("The rules", "utf-8")
        page = new_page()
        page.goto(site.url())
        board = page.locator(".sl")
        expect(board.locator("strong")).to_have_text(["right", "ss"])
        with page.expect_popup() as opened:
            board.get_by_role("link").press("Enter")
        expect(opened.value.locator("body")).to_have_text("The rules")
        button(board, "necessary").click()
        expect(voice(board).locator("em")).to_have_text("two")
