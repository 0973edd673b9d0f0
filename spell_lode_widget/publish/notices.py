"""The licence notices that go with the words and libraries in an export."""

from collections.abc import Mapping
from html import escape
from importlib.metadata import distribution
from pathlib import Path

from spell_lode_widget.core.shipped import PACKAGE, built, shipped_folder
from spell_lode_widget.publish.pages import document, stylesheet

FOLDER = Path(__file__).with_name("licences")  # notices that the libraries' own packages lack


def for_boards() -> dict[str, str]:
    """The notices for any board, by heading."""
    return {
        "Spell Lode and Spellosion": _own_licence(),
        "The word lists": (shipped_folder("wordlists") / "NOTICES.txt").read_text("utf-8"),
        "Libraries in the boards": built("NOTICES.txt"),
    }


def page_for(folder: Path) -> str:
    """The page of notices for a folder of files, and for each library that was put in it."""
    notices = for_boards()
    for name in ("Pyodide", "Python", "Jupyter"):
        notices[name] = (FOLDER / f"{name.lower()}.txt").read_text("utf-8")
    for path in sorted(folder.glob("*/LICENSE.txt")):
        notices[path.parent.name] = path.read_text("utf-8")
    body = f"<main class='notices'><h1>Licences</h1>{as_html(notices)}</main>"
    return document("Licences", body, stylesheet())


def as_html(notices: Mapping[str, str]) -> str:
    return "".join(
        f"<h2>{escape(heading)}</h2><pre>{escape(text)}</pre>" for heading, text in notices.items()
    )


def _own_licence() -> str:
    """A checkout has it beside the package, and an installed wheel among its metadata."""
    if (PACKAGE.parent / "pyproject.toml").is_file():
        return (PACKAGE.parent / "LICENSE").read_text("utf-8")
    return distribution("spell-lode-widget").read_text("licenses/LICENSE") or ""
