"""A teacher's hands on the Classroom page, in any host."""

from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.playing import button
from tests.browser.sites import PYTHON_START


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
