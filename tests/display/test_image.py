"""Pictures keep their text alternative in an exported notebook, and any text prints on Windows."""

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output

from spell_lode_widget import (
    Board,
    Lesson,
    Replay,
    SpellLode,
    Spellosion,
    lode,
    simulate,
    spellosion,
)


@pytest.fixture
def shown():
    round_ = lode.new_game(seed=7).play("dig a1")
    start = spellosion.new_game(bag="lootseawhisperaevrcm", secret="wolf")
    game = start.play("play d5 across loot")
    return [
        *(round_, round_.view(), lode.mine_odds(round_.view()), game, game.view(0)),
        spellosion.preview(start.view(0), "play d5 across loot"),
        simulate("lode", ["random"], games=1, progress=False).chart,
        *(SpellLode(round_), Spellosion(game), Replay(game), Lesson("spellosion/first-word")),
        Board(lode.position(["###", "121"], mines=2)),
        Replay(spellosion.preview(start.view(0), "play d5 across loot")),
    ]


def test_nbconvert_describes_each_picture_and_a_game_says_how_to_play_on(shown):
    bundles = [DisplayFormatter().format(each)[0] for each in shown]
    for bundle in bundles:
        bundle.pop("application/vnd.jupyter.widget-view+json", None)  # as in a shipped notebook
    cell = new_code_cell(outputs=[new_output("display_data", bundle) for bundle in bundles])
    html, _ = HTMLExporter().from_notebook_node(new_notebook(cells=[cell]))
    page = BeautifulSoup(html, "html.parser")
    alts = [image["alt"] for image in page.select("img")]
    assert len(alts) == len(shown)
    assert [alt for alt in alts if not alt or alt.startswith("No description")] == []
    assert alts[3] == repr(shown[3])
    assert page.text.count("This is only a picture.") == 6
    assert page.text.count("press Continue") == 2


def test_each_prints_in_the_code_page_of_a_windows_pipe(shown):
    texts = list(map(str, shown))
    assert [text.encode("cp1252", "replace").decode("cp1252") for text in texts] == texts
