"""A teacher's hands on the Classroom page, in any host, and pupils' on its link."""

import re
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.sync_api import Locator, expect

from spell_lode_widget.classroom.report import spec_of
from spell_lode_widget.publish.site import publish_site
from tests.browser.playing import button, cell, voice
from tests.browser.sites import PYTHON_START, Site, serving
from tests.classroom.pupils import Pupil


def published(folder: Path) -> AbstractContextManager[Site]:
    publish_site(folder)
    return serving(folder)


def join(board: Locator, name: str) -> None:
    board.get_by_role("textbox", name="Type your name").fill(name, timeout=PYTHON_START)
    button(board, "Start").click()
    expect(button(board, f"Not {name}?")).to_be_visible()


def clear(board: Locator, link: str) -> None:
    """Dig as the clues prove, one tile after another."""
    for move in Pupil(spec_of(link)).clear().state.moves:
        if move.startswith("dig"):
            cell(board, move.split()[1]).click()
    expect(button(board, "Finish")).to_be_visible()


def spell(board: Locator, *words: str) -> None:
    for word in words:
        board.get_by_label("Your word").clear()
        board.page.keyboard.type(f"{word}\n")
        expect(voice(board)).to_contain_text(re.compile(word, re.IGNORECASE))


def paste_list(page: Locator, text: str) -> None:
    page.get_by_label("Your word list").fill(text)
    button(page, "Read the list").click()
    expect(page.get_by_role("list", name="Words", exact=True)).to_be_visible(timeout=PYTHON_START)


def go_to(page: Locator, step: str) -> None:
    tab = page.get_by_role("navigation", name="Steps").get_by_role("button", name=step)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "step", timeout=PYTHON_START)


def pupils_link(page: Locator) -> str:
    return page.get_by_label("The pupils' link").input_value()


def choose(page: Locator, label: str, *paths: Path) -> None:
    with page.page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files(paths)


def save(page: Locator, label: str, folder: Path) -> Path:
    with page.page.expect_download() as download:
        button(page, label).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def table(page: Locator, name: str) -> list[list[str]]:
    """The text of each row under the header."""
    rows = page.get_by_role("table", name=name, exact=True).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return [row.locator("th, td").all_inner_texts() for row in rows.all()]
