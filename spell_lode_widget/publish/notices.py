"""The licence notices that go with the words and libraries in an export."""

from collections.abc import Mapping
from html import escape
from importlib.metadata import distribution
from pathlib import Path

from spell_lode_widget.core.shipped import PACKAGE, built, shipped_folder
from spell_lode_widget.publish.archives import LIBRARIES, library_files
from spell_lode_widget.publish.libraries import library
from spell_lode_widget.publish.pages import document, stylesheet

_FOLDER = Path(__file__).with_name("licences")  # notices that the libraries' own packages lack


def for_boards() -> dict[str, str]:
    """The notices for any board, by heading."""
    return {
        "Spell Lode and Spellosion": own_licence(),
        "The word lists": (shipped_folder("wordlists") / "NOTICES.txt").read_text("utf-8"),
        "Libraries in the boards": built("NOTICES.txt"),
    }


def for_widget_manager() -> str:
    bundled = library("@jupyter-widgets/html-manager") / "dist/embed.js.LICENSE.txt"
    paths = (_FOLDER / "widgets.txt", bundled, library("anywidget") / "LICENSE")
    return "\n".join(path.read_text("utf-8") for path in paths)


def page() -> str:
    """The page of notices for everything that a site may hold."""
    notices = for_boards()
    for name in ("Pyodide", "Python", "Jupyter"):
        notices[name] = (_FOLDER / f"{name.lower()}.txt").read_text("utf-8")
    notices |= {name: _library_licence(name) for name in LIBRARIES}
    notices["Jupyter's widgets"] = for_widget_manager()
    notices["MathJax"] = (library("mathjax") / "LICENSE").read_text("utf-8")
    body = f"<main class='notices'><h1>Licences</h1>{as_html(notices)}</main>"
    return document("Licences", body, stylesheet())


def as_html(notices: Mapping[str, str]) -> str:
    return "".join(
        f"<h2>{escape(heading)}</h2><pre>{escape(text)}</pre>" for heading, text in notices.items()
    )


def own_licence() -> str:
    """A checkout has it beside the package, and an installed wheel among its metadata."""
    if (PACKAGE.parent / "pyproject.toml").is_file():
        return (PACKAGE.parent / "LICENSE").read_text("utf-8")
    return distribution("spell-lode-widget").read_text("licenses/LICENSE") or ""


def _library_licence(name: str) -> str:
    texts = (text for path, text in library_files(name).items() if "/LICEN" in path.upper())
    return b"\n".join(texts).decode("utf-8", "replace")
