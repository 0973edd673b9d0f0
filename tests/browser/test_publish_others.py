"""A notebook published by other tools, with the very recipes that the manual gives."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from spell_lode_widget.publish.pages import document
from tests.browser.playing import button, voice
from tests.browser.reading import (
    DUEL,
    LOST,
    finish_the_first_word_lesson,
    flag,
    play_both_and_refresh,
    step_through_the_lost_round,
)
from tests.browser.sites import SAVE_DATA, SUB_PATH, expect_flags, serving
from tests.publish.notebooks import write_notebook

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs/publishing.md"
CELLS = [
    f"Replay({LOST})",
    "Lesson('spellosion/first-word')",
    "SpellLode(seed=7)",
    "Spellosion()",
    "SpellLode(seed=7, portable=True)",
    f"{DUEL}, portable=True)",
]
TWICE = ["game = SpellLode(seed=7)\ngame", "game"]
APPEND = "html => document.body.append(document.createRange().createContextualFragment(html))"


def recipe(heading):
    """The files that a section of the manual gives, by name, and its commands."""
    section = MANUAL.read_text("utf-8").partition(f"### {heading}\n")[2].partition("\n##")[0]
    files = dict(re.findall(r"```(?:python|yaml)\n# (\S+)\n(.*?)```", section, re.DOTALL))
    [commands] = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    return files, commands


def follow(files, commands, folder, **variables):
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    env = os.environ | {"PATH": path} | variables
    subprocess.run(["sh", "-ec", quarto_settings() + commands], cwd=folder, env=env, check=True)


def quarto_settings():
    """conda-forge's Quarto finds its parts through the variables that this script sets."""
    script = Path(shutil.which("quarto") or "").parent.parent / "etc/conda/activate.d/quarto.sh"
    return script.read_text("utf-8") + "\n" if script.is_file() else ""


@pytest.mark.parametrize("publisher", ["nbconvert", "Sphinx with MyST-NB", "Quarto"])
def test_replays_and_lessons_need_no_python_and_portable_boards_bring_it(
    publisher, new_page, tmp_path
):
    write_notebook(tmp_path / "index.ipynb", *CELLS)
    follow(*recipe(publisher), tmp_path)
    with serving(tmp_path / "site") as site:
        page = new_page(reduced_motion="reduce")
        page.add_init_script(SAVE_DATA)
        page.goto(site.url())
        boards = page.locator(".sl:has(.sl-layout)")
        expect(boards).to_have_count(len(CELLS))
        replay, lesson, round_, start_screen, *portable = boards.all()

        step_through_the_lost_round(replay)
        button(replay, "Note").click()
        finish_the_first_word_lesson(lesson)
        expect(round_.get_by_role("gridcell")).to_have_count(64)
        for board in (replay, round_):
            expect(voice(board)).to_contain_text("needs a running kernel, and this page has none")
        expect(start_screen.get_by_role("dialog")).to_contain_text("needs a running kernel")
        assert site.python_starts == 0

        play_both_and_refresh(*portable)
        assert site.python_starts == 2


def keep_in_step(boards):
    expect(boards).to_have_count(2)
    flag(boards.first, "b2")
    expect_flags(boards.last, "b2")
    flag(boards.last, "c3")
    expect_flags(boards.first, "b2", "c3")


def html_outputs(node):
    """The files in which MyST has put the HTML outputs within a part of a page."""
    if html := node.get("jupyter_data", {}).get("data", {}).get("text/html"):
        yield html["path"].lstrip("/")
    for child in node.get("children", ()):
        yield from html_outputs(child)


def test_jupyter_books_outputs_each_stand_alone_and_two_of_one_game_stay_in_step(
    new_page, tmp_path
):
    """Its theme is in no registry, so the outputs are put on a page one by one, as that does."""
    write_notebook(tmp_path / "index.ipynb", *TWICE)
    (tmp_path / "theme").mkdir()
    files, commands = recipe("Jupyter Book 2")
    files["myst.yml"] = files["myst.yml"].replace("book-theme", "./theme")
    files["theme/template.yml"] = "jtex: v1\nkind: site\nbuild: {install: 'true', start: 'true'}"
    book = tmp_path / "_build/html"
    with serving(book) as site:
        # It asks npm's registry for a later version of itself.
        variables = {"BASE_URL": quote(SUB_PATH[:-1]), "npm_config_registry": site.url()}
        follow(files, commands.replace("--html", "--site"), tmp_path, **variables)
        (book / "index.html").write_text(document("Twice", ""), "utf-8")
        page = new_page()
        page.goto(site.url())
        content = json.loads((tmp_path / "_build/site/content/index.json").read_bytes())
        for name in html_outputs(content["mdast"]):
            page.evaluate(APPEND, (tmp_path / "_build/site/public" / name).read_text("utf-8"))
        keep_in_step(page.locator(".sl:has(.sl-layout)"))
