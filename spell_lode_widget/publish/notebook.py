"""A notebook as a web page on which every board plays, and which needs nothing outside its site."""

import json
import warnings
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from nbconvert import HTMLExporter
from nbconvert.filters import markdown2html

from spell_lode_widget.classroom.notebook import for_a_web_page
from spell_lode_widget.core.json import Json
from spell_lode_widget.outputs import Files, is_users_own
from spell_lode_widget.publish import lite
from spell_lode_widget.publish.boards import Boards, as_published, is_board
from spell_lode_widget.publish.execution import execute
from spell_lode_widget.publish.links import data_files, linked_files, without_outputs
from spell_lode_widget.publish.pages import document
from spell_lode_widget.publish.scripts import mathjax_files, widget_manager_files
from spell_lode_widget.publish.sources import Sources
from spell_lode_widget.publish.writing import DOWNLOADS, notebook_links, write_site
from spell_lode_widget.widgets.publish_settings import FILES_FOLDER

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
{%- block body_header %}{{ super() }}{{ resources.links | safe }}{% endblock -%}
{%- block data_html scoped -%}
{%- if output.metadata.board -%}
<div class="jp-OutputArea-output">{{ output.data["text/html"] }}</div>
{%- else %}{{ super() }}{% endif -%}
{%- endblock -%}
"""
_HEAD = """<link rel="icon" href="data:,">
<style>
.notebook-links { display: flex; flex-wrap: wrap; justify-content: end; gap: 8px; padding: 8px }
.notebook-links a {
  padding: 8px 14px; border: 1px solid #0d5bb5; border-radius: 18px; color: #0d5bb5;
  font: 600 14px/18px system-ui, sans-serif; text-decoration: none;
}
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


def publish_notebook(path: Path, site: Path, *, editable: bool = False) -> Path:
    """Run a notebook and write its page, and an index.html that leads there if there is none."""
    notebook = execute(path)
    source = without_outputs(notebook)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    linked = linked_files(_author_html(notebook), path, site)
    html, scripts = _page(notebook, path, notebook_links(path.name, editable))
    name = f"{path.stem}.html"
    sources = Sources.of(site, path)
    pages = _to_copy(linked, path, sources) | {
        f"{DOWNLOADS}/{path.name}": source,
        name: html.encode(),
    }
    if "index.html" not in sources.kept and not is_users_own(site, "index.html"):
        pages.setdefault("index.html", _redirect_to(name).encode())
    contents = None
    if editable:
        contents = linked | data_files("\n".join(code), path, linked) | {path.name: source}
        lite.warn_of_missing_imports(code, path.name, contents)
    write_site(sources, pages, scripts=scripts, editable=contents, inputs=_inputs(path, linked))
    return site / name


def publish_as_notebook(path: Path, folder: Path) -> Path:
    """Run a notebook and write a copy whose boards are HTML, for a tool that shows no widgets."""
    notebook = execute(path)
    linked = linked_files(_author_html(notebook), path, folder)
    for output, traits, model in _extract_boards(notebook):
        boards = Boards()  # each output has its own code, since the tool shows them one by one
        html = boards.add(traits, output.data.get("image/svg+xml", ""), model)
        output.data, output.metadata = {"text/html": html + boards.head()}, {}
    sources = Sources.of(folder, path)
    pages = _to_copy(linked, path, sources) | {path.name: nbformat.writes(notebook).encode()}
    write_site(sources, pages, inputs=_inputs(path, linked))
    return folder / path.name


def _to_copy(linked: Files, notebook: Path, sources: Sources) -> Files:
    """The linked files, but for those that are there already, or are published in their place."""
    if notebook.parent.resolve() == sources.site.resolve():
        return {}
    published = {Path(source).name for source in sources.others} & sources.kept
    return {name: content for name, content in linked.items() if name not in published}


def _inputs(notebook: Path, linked: Files) -> list[Path]:
    return [notebook, *(notebook.parent / name for name in linked)]


def _page(notebook: Any, path: Path, links: str) -> tuple[str, Files]:
    """The page's HTML, and the scripts that it needs."""
    boards, head = Boards(), _HEAD
    scripts: Files = {}
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = for_a_web_page(cell.source)
        elif cell.metadata.get("jupyter", {}).get("source_hidden"):
            cell.metadata["transient"] = {"remove_source": True}
    for output, traits, model in _extract_boards(notebook):
        html = boards.add(traits, output.data.get("image/svg+xml", ""), model)
        output.data, output.metadata = {"text/html": html}, {"board": True}
    head += boards.head()
    if "widgets" in notebook.metadata:
        _warn_of_third_party_widgets(notebook.metadata.widgets[_STATE]["state"])
        scripts |= widget_manager_files()
        head += _WIDGET_SCRIPTS
    if _has_math(notebook):
        scripts |= mathjax_files()
        head += _MATH_SCRIPTS
    exporter = HTMLExporter(raw_template=_TEMPLATE, embed_images=True)
    resources = {"metadata": {"name": path.stem, "path": str(path.parent)}, "links": links}
    html, _ = exporter.from_notebook_node(notebook, resources)
    return html.replace("</head>", f"{head}</head>", 1), scripts


def _extract_boards(notebook: Any) -> Iterator[tuple[Any, Json, str]]:
    """Each output of a board that stands alone, with its traits and its model's id.

    The notebook keeps its widget state only if other outputs need it.
    """
    saved = notebook.metadata.pop("widgets", {})
    models: Json = saved.get(_STATE, {}).get("state", {})
    others = json.dumps([model for model in models.values() if not is_board(model["state"])])
    alone = {
        name: models.pop(name)["state"]
        for name in list(models)
        if is_board(models[name]["state"]) and name not in others
    }
    for model in models.values():
        if is_board(model["state"]):
            model["state"] = as_published(model["state"])
    for output in _outputs(notebook):
        name = output.data.get(_VIEW, {}).get("model_id")
        if name in alone:
            yield output, alone[name], name
        elif name in models:
            notebook.metadata["widgets"] = saved


def _author_html(notebook: Any) -> str:
    """The text cells and the outputs that may link to files."""
    html = [output.data.get("text/html", "") for output in _outputs(notebook)]
    return "\n".join([*map(markdown2html, _prose(notebook)), *html])


def _prose(notebook: Any) -> list[str]:
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    return cells + [output.data.get("text/markdown", "") for output in _outputs(notebook)]


def _warn_of_third_party_widgets(models: Json) -> None:
    for module in sorted({model["model_module"] for model in models.values()}):
        if not module.startswith(_KNOWN_MODULES):
            warnings.warn(f"A reader's browser will fetch {module} from a CDN.", stacklevel=1)


def _outputs(notebook: Any) -> Iterator[Any]:
    for cell in notebook.cells:
        yield from (output for output in cell.get("outputs", ()) if "data" in output)


def _has_math(notebook: Any) -> bool:
    in_prose = any(text.count("$") > 1 or "\\begin{" in text for text in _prose(notebook))
    return in_prose or any("text/latex" in output.data for output in _outputs(notebook))


def _redirect_to(page: str) -> str:
    address, title = quote(page), page.removesuffix(".html")
    refresh = f'<meta http-equiv="refresh" content="0; url={address}">'
    return document(title, f'<a href="{address}">{escape(title)}</a>', refresh)
