"""A notebook exported by nbconvert and by Sphinx, with the settings that the manual gives."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from spell_lode_widget.cli import main
from tests.browser.playing import button, voice
from tests.browser.reading import (
    DUEL,
    LOST,
    finish_the_first_word_lesson,
    play_both_and_refresh,
    step_through_the_lost_round,
)
from tests.browser.sites import SAVE_DATA, serving
from tests.publish.notebooks import write_notebook

CELLS = [
    f"Replay({LOST})",
    "Lesson('spellosion/first-word')",
    "SpellLode(seed=7)",
    "Spellosion()",
    "SpellLode(seed=7, portable=True)",
    f"{DUEL}, portable=True)",
]
CONF = """
extensions = ["myst_nb"]
html_static_path = ["_static"]
nb_ipywidgets_js = {"spell-lode/widgets/require.js": {}, "spell-lode/widgets/embed-amd.js": {}}
"""


def run(folder, *command, **variables):
    env = os.environ | variables
    subprocess.run([sys.executable, "-m", *command], cwd=folder, env=env, check=True)


def by_nbconvert(folder):
    assert main(["publish", "--files-only", "-o", str(folder / "site/spell-lode")]) == 0
    run(
        folder,
        *("nbconvert", "index.ipynb", "--execute", "--to=html", "--output-dir=site"),
        "--HTMLExporter.require_js_url=spell-lode/widgets/require.js",
        "--HTMLExporter.widget_renderer_url=spell-lode/widgets/embed-amd.js",
        "--HTMLExporter.mathjax_url=",
    )


def by_sphinx(folder):
    assert main(["publish", "--files-only", "-o", str(folder / "_static/spell-lode")]) == 0
    (folder / "conf.py").write_text(CONF, "utf-8")
    run(folder, "sphinx", "-q", ".", "site", SPELL_LODE_FILES="_static/spell-lode")


@pytest.mark.slow
@pytest.mark.parametrize("publish", [by_nbconvert, by_sphinx])
def test_replays_and_lessons_need_no_python_and_portable_boards_bring_it(
    publish, new_page, tmp_path
):
    write_notebook(tmp_path / "index.ipynb", *CELLS)
    publish(tmp_path)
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
