"""One board as a page for an iframe, or as a picture."""

import os
import re
import sys
from contextlib import closing
from html import escape
from pathlib import Path
from typing import Any

from spell_lode_widget.core.arguments import one_of, path_ending
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.games import game_named, game_of
from spell_lode_widget.outputs import Kind, NamedFile, write_outputs
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.boards import Boards
from spell_lode_widget.publish.pages import document, stylesheet
from spell_lode_widget.publish.runtime import runtime_folder
from spell_lode_widget.records.record import Record
from spell_lode_widget.widgets.board import BoardWidget
from spell_lode_widget.widgets.bundled import BundledWidget, ExportedWidget
from spell_lode_widget.widgets.lode import SpellLode
from spell_lode_widget.widgets.publish_settings import FILES, FILES_FOLDER
from spell_lode_widget.widgets.replay import Replay
from spell_lode_widget.widgets.spellosion import Spellosion

_WIDGETS: dict[str, Any] = {"lode": SpellLode, "spellosion": Spellosion}
_IN_A_BROWSER = (
    "A page that plays needs files that Python cannot build in a browser. Here you can export an "
    ".svg, a game's record as a replay, or with portable=False a page that runs no Python."
)
_PICTURE = Kind(
    "an exported picture", re.compile(rb'<svg [^>]*role="img" [^>]*font-family="system-ui').match
)
_PAGE_START = rb"""(?s)<!doctype.{,900}href="data:,">.*?<body>\s+(<main class='framed'>|<svg )"""
_PAGE = Kind("an exported page", re.compile(_PAGE_START).match)


def export(
    source: object,
    path: str | os.PathLike[str],
    *,
    portable: bool | None = None,
) -> Path:
    """Write a widget, a state, a view or a record to an .html or an .svg file, and return its path.

    An .svg is the position, as a spectator sees it unless `source` is a seat's view. A replay's is
    its current step, with the note on it. A hint, a proof and the odds are drawn too.

    An .html is a page for an `<iframe>`: a state is a game to play on from there, and a record is a
    replay.

    A `portable` page runs Python in the reader's browser, from a folder `spell-lode` that is
    written beside it, and holds the game's secrets. Every page but a replay's is portable unless
    you say otherwise.
    """
    target = path_ending(path, ".html", ".svg")
    one_of("portable", portable, (True, False, None))
    if target.suffix.lower() == ".svg":
        _refuse_portable(portable, "An .svg is only a picture")
        write_outputs(NamedFile(target, _picture(source).encode(), _PICTURE))
    elif isinstance(source, BundledWidget):
        _write_page(source, target, portable)
    elif widget := _widget_for(source):
        with closing(widget):
            _write_page(widget, target, portable)
    else:
        page = document("A position", _picture(source))
        _refuse_portable(portable, "Only a widget, a state or a record makes a page that plays")
        write_outputs(NamedFile(target, page.encode(), _PAGE))
    return target


def _refuse_portable(portable: bool | None, reason: str) -> None:
    if portable:
        raise ValueError(f"{reason}, so this cannot be portable.")


def _picture(source: object) -> str:
    if isinstance(source, BundledWidget):
        return ExportedWidget.of(source, portable=False).picture
    shown = source.replay() if isinstance(source, Record) else source
    for name in _WIDGETS:
        game = game_named(name)
        if isinstance(shown, game.state_type):
            return game.picture(shown.view())
    # What a notebook shows as HTML, so that it can wrap, has a `_figure` for a file.
    if picture := getattr(shown, "_figure", None) or getattr(shown, "_repr_svg_", None):
        return str(picture())
    raise TypeError(
        "export takes a widget, a state, a view or a record, or else a hint, a proof or the odds, "
        f"not {quoted(source)}."
    )


def _widget_for(source: object) -> BundledWidget | None:
    """The widget that shows a record or a state. A view cannot be played on from."""
    if isinstance(source, Record):
        return Replay(source, portable=False)
    try:
        game = game_of(source)
    except TypeError:
        return None
    widget: BundledWidget = _WIDGETS[game.name](source, portable=False)
    return widget


def _write_page(widget: BundledWidget, path: Path, portable: bool | None) -> None:
    if isinstance(widget, Replay):
        _ = widget.review  # otherwise it is made only as the cell ends
    if not isinstance(widget, BoardWidget):
        portable = False  # it has no session for Python to run
    elif portable is None:
        portable = not isinstance(widget, Replay)
    boards, exported = Boards(), ExportedWidget.of(widget, portable=portable)
    body = boards.add(exported.traits, exported.picture)
    folders = []
    if portable and not os.environ.get(FILES):
        if sys.platform == "emscripten":
            raise ValueError(_IN_A_BROWSER)
        folders.append(runtime_folder(path.parent / FILES_FOLDER))
    else:
        texts = notices.as_html(notices.for_boards())
        body += f"<details class='notices'><summary>Licences</summary>{texts}</details>"
    body = f"<main class='framed'><h1>{escape(path.stem)}</h1>{body}</main>"
    page = document(path.stem, body, stylesheet() + boards.head())
    write_outputs(NamedFile(path, page.encode(), _PAGE), *folders)
