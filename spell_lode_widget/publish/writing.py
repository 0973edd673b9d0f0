"""Putting a site together: its pages, the folder that their boards load, and its JupyterLite."""

import os
import warnings
from html import escape
from pathlib import Path
from urllib.parse import quote

from spell_lode_widget import files
from spell_lode_widget.outputs import Files, Folder, write_outputs
from spell_lode_widget.publish import lite
from spell_lode_widget.publish.runtime import runtime_folder
from spell_lode_widget.widgets.publish_settings import FILES, FILES_FOLDER

DOWNLOADS = "notebooks"


def write_site(
    site: Path, pages: Files, *, scripts: Files | None = None, editable: Files | None = None
) -> None:
    """Write `pages`, the `scripts` that they need, and a JupyterLite with the `editable` files."""
    folders = [Folder(site, pages)]
    if not os.environ.get(FILES):
        folders.append(runtime_folder(site / FILES_FOLDER, scripts))
    elif scripts:
        folders.append(Folder(site / FILES_FOLDER, scripts))
    if editable is not None:
        folders.append(lite.lite_folder(site, editable))
    manifest = site / FILES_FOLDER / "manifest.json"
    earlier = files.read(manifest)
    write_outputs(*folders)
    if earlier and earlier != files.read(manifest):
        _warn_of_outdated_pages(site, pages)


def notebook_links(name: str, editable: bool) -> str:
    """The links from a page to its notebook."""
    links = [f'<a href="{DOWNLOADS}/{quote(name)}" download>Download {escape(name)}</a>']
    if editable:
        links.insert(0, f'<a href="{lite.address_of(name)}">Edit and run this notebook</a>')
    return f'<nav class="notebook-links" aria-label="Notebook">{" ".join(links)}</nav>'


def _warn_of_outdated_pages(site: Path, pages: Files) -> None:
    """A page's boards can talk only to the version of this package that wrote them."""
    others = (path for path in sorted(site.glob("*.html")) if path.name not in pages)
    if names := [path.name for path in others if b'"snapshot":' in path.read_bytes()]:
        message = f"Another version of this package wrote {', '.join(names)}. Publish each again."
        warnings.warn(message, stacklevel=1)
