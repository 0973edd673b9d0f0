import json

import nbformat
from nbformat.sign import MemorySignatureStore, NotebookNotary

from spell_lode_widget.cli.lab import WELCOME, copy_notebooks, trust_notebooks
from spell_lode_widget.cli.lab.widget_state import keep_shown_widgets

STATE = "application/vnd.jupyter.widget-state+json"
BOARD = {"state": {"_anywidget_id": "spell_lode_widget.widgets.lode.SpellLode"}}
LINK = {"state": {"source": ["IPY_MODEL_slider", "value"]}}


def notebook(showing, **models):
    outputs = [
        {"data": {"application/vnd.jupyter.widget-view+json": {"model_id": name}}}
        for name in showing
    ]
    cells = [{"cell_type": "markdown"}, {"outputs": [{"text": "printed"}, *outputs]}]
    return {"cells": cells, "metadata": {"widgets": {STATE: {"state": models}}} if models else {}}


def saved_over(old, new, tmp_path):
    file = tmp_path / "saved.ipynb"
    file.write_text(old if isinstance(old, str) else json.dumps(old), "utf-8")
    keep_shown_widgets(new, file)
    return new["metadata"].get("widgets", {}).get(STATE, {}).get("state")


def test_the_copies_are_trusted_and_a_changed_one_is_not(tmp_path):
    notary = NotebookNotary(secret=b"secret", store_factory=MemorySignatureStore)
    copy_notebooks(tmp_path)
    changed = nbformat.read(tmp_path / WELCOME, as_version=4)
    changed.cells[0].outputs[0].data["text/html"] = "<script></script>"
    nbformat.write(changed, tmp_path / WELCOME)
    trust_notebooks(notary)
    copies = {path.name: nbformat.read(path, as_version=4) for path in tmp_path.glob("*.ipynb")}
    assert [name for name, copy in copies.items() if not notary.check_signature(copy)] == [WELCOME]


def test_a_save_keeps_yesterdays_widgets_that_a_cell_still_shows(tmp_path):
    box = {"state": {"children": ["IPY_MODEL_inside"]}}
    yesterday = notebook(["box", "replaced"], box=box, inside=BOARD, replaced=BOARD, link=LINK)
    today = notebook(["box", "new"], new=BOARD)
    assert saved_over(yesterday, today, tmp_path) == {"box": box, "inside": BOARD, "new": BOARD}


def test_a_save_drops_boards_that_no_cell_shows_and_no_other_widget(tmp_path):
    today = notebook(["second"], first=BOARD, second=BOARD, link=LINK)
    assert saved_over("{ damaged", today, tmp_path) == {"second": BOARD, "link": LINK}


def test_a_notebook_with_no_widgets_is_saved_as_it_is(tmp_path):
    plain = notebook([])
    keep_shown_widgets(plain, tmp_path / "new.ipynb")
    assert plain == notebook([])
