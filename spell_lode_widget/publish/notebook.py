"""A notebook as a web page on which every board plays, and which needs nothing outside its site."""

import json
import os
import warnings
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbconvert import HTMLExporter

from spell_lode_widget import files
from spell_lode_widget.core.json import Json
from spell_lode_widget.publish.boards import Boards, as_published, is_board
from spell_lode_widget.publish.execution import execute
from spell_lode_widget.publish.pages import document, write_files
from spell_lode_widget.publish.runtime import write_runtime
from spell_lode_widget.publish.scripts import mathjax_files, widget_manager_files
from spell_lode_widget.widgets.portable import FILES, FILES_FOLDER

_STATE = "application/vnd.jupyter.widget-state+json"
_VIEW = "application/vnd.jupyter.widget-view+json"
_KNOWN_MODULES = ("@jupyter-widgets/", "anywidget")

# nbconvert's page, without the scripts that it would fetch from elsewhere, and without the styles
# for prose around a board.
_TEMPLATE = """
{%- extends "index.html.j2" -%}
{%- block html_head_js_requirejs %}{% endblock -%}
{%- block jupyter_widgets %}{% endblock -%}
{%- block html_head_js_mathjax %}{% endblock -%}
{%- block html_head_js_mermaidjs %}{% endblock -%}
{%- block data_html scoped -%}
{%- if output.metadata.board -%}
<div class="jp-OutputArea-output">{{ output.data["text/html"] }}</div>
{%- else %}{{ super() }}{% endif -%}
{%- endblock -%}
"""
_HEAD = """<link rel="icon" href="data:,">
<style>
@media (max-width: 760px) {
  body.jp-Notebook { padding: 0 }
  .jp-Cell { padding-inline: 0 }
  .jp-Cell:has([data-bundle]) .jp-OutputPrompt { display: none }
}
</style>
"""
_WIDGET_SCRIPTS = f"""<script src="{FILES_FOLDER}/widgets/require.js"></script>
<script defer src="{FILES_FOLDER}/widgets/embed-amd.js"></script>
"""
_MATH_SCRIPTS = f"""<script>
MathJax = {{
  tex: {{inlineMath: [["$", "$"], ["\\\\(", "\\\\)"]]}},
  options: {{ignoreHtmlClass: "sl", enableMenu: false}},
}}
</script>
<script defer src="{FILES_FOLDER}/mathjax/tex-svg-full.js"></script>
"""


def publish_notebook(path: Path, site: Path) -> Path:
    """Run a notebook and write its page, and an index.html that leads there if there is none."""
    notebook = execute(path)
    boards = _extract_boards(notebook)
    head = _HEAD + boards.head()
    if "widgets" in notebook.metadata:
        write_files(site / FILES_FOLDER, widget_manager_files())
        head += _WIDGET_SCRIPTS
    if _has_math(notebook):
        write_files(site / FILES_FOLDER, mathjax_files())
        head += _MATH_SCRIPTS
    if not os.environ.get(FILES):
        write_runtime(site / FILES_FOLDER)
    exporter = HTMLExporter(raw_template=_TEMPLATE, embed_images=True)
    about = {"name": path.stem, "path": str(path.parent)}
    html, _ = exporter.from_notebook_node(notebook, {"metadata": about})
    page = site / f"{path.stem}.html"
    files.keep(page, html.replace("</head>", f"{head}</head>", 1).encode())
    if not (site / "index.html").exists():
        files.keep(site / "index.html", _redirect_to(page).encode())
    return page


def _extract_boards(notebook: Any) -> Boards:
    """Turn each board that stands alone into HTML. Widget state stays only if the rest need it."""
    saved = notebook.metadata.pop("widgets", {})
    models: Json = saved.get(_STATE, {}).get("state", {})
    others = json.dumps([model for model in models.values() if not is_board(model["state"])])
    alone = {
        name: models.pop(name)["state"]
        for name in list(models)
        if is_board(models[name]["state"]) and name not in others
    }
    boards = Boards()
    for output in _outputs(notebook):
        name = output.data.get(_VIEW, {}).get("model_id")
        if name in alone:
            picture = output.data.get("image/svg+xml", "")
            output.data = {"text/html": boards.add(alone[name], picture)}
            output.metadata = {"board": True}
        elif name in models:
            notebook.metadata["widgets"] = saved
    for model in models.values():
        if is_board(model["state"]):
            model["state"] = as_published(model["state"])
    if "widgets" in notebook.metadata:
        _warn_of_third_party_widgets(models)
    return boards


def _warn_of_third_party_widgets(models: Json) -> None:
    for module in sorted({model["model_module"] for model in models.values()}):
        if not module.startswith(_KNOWN_MODULES):
            warnings.warn(f"A reader's browser will fetch {module} from a CDN.", stacklevel=1)


def _outputs(notebook: Any) -> Iterator[Any]:
    for cell in notebook.cells:
        yield from (output for output in cell.get("outputs", ()) if "data" in output)


def _has_math(notebook: Any) -> bool:
    prose = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    prose += [output.data.get("text/markdown", "") for output in _outputs(notebook)]
    in_prose = any(text.count("$") > 1 or "\\begin{" in text for text in prose)
    return in_prose or any("text/latex" in output.data for output in _outputs(notebook))


def _redirect_to(page: Path) -> str:
    address = quote(page.name)
    onward = f'<meta http-equiv="refresh" content="0; url={address}">'
    return document(page.stem, f'<a href="{address}">{escape(page.stem)}</a>', onward)
