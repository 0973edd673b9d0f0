"""Putting a site together: its pages, the folder that their boards load, and its JupyterLite."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import quote

from spell_lode_widget import files
from spell_lode_widget.outputs import Files, Folder, write_outputs
from spell_lode_widget.publish import lite
from spell_lode_widget.publish.runtime import runtime_folder
from spell_lode_widget.publish.sources import Sources
from spell_lode_widget.widgets.publish_settings import FILES, FILES_FOLDER

DOWNLOADS = "notebooks"


def write_site(
    sources: Sources,
    pages: Files,
    *,
    scripts: Files | None = None,
    editable: Files | None = None,
    inputs: Iterable[Path] = (),
) -> None:
    """Write `pages`, the `scripts` that they need, and a JupyterLite with the `editable` files.

    What was published earlier goes, unless another notebook that still exists needs it.
    """
    site, scripts, editable = sources.site, scripts or {}, editable or {}
    names = {*pages, *(f"{FILES_FOLDER}/{name}" for name in scripts)}
    names |= {lite.CONTENTS + name for name in editable}
    stale = sources.earlier - sources.kept - names
    runtime = Folder(site / FILES_FOLDER, scripts)
    if not os.environ.get(FILES):
        runtime = runtime_folder(runtime.path, scripts)
    folders = [
        Folder(site, pages, stale.__contains__),
        replace(
            runtime,
            is_obsolete=lambda name: runtime.is_obsolete(name) or f"{FILES_FOLDER}/{name}" in stale,
        ),
    ]
    kept = {name for name in sources.kept if name.startswith(lite.CONTENTS)}
    if editable or not kept or any(name.startswith(lite.CONTENTS) for name in stale):
        folders.append(lite.lite_folder(site, editable, kept))
    manifest = site / FILES_FOLDER / "manifest.json"
    earlier = files.read(manifest)
    write_outputs(*folders, inputs=inputs)
    sources.save(names)
    for name in sorted(stale):
        if (site / name).exists():
            message = f"{site / name} is no longer needed, but stays: it is your own, or edited."
            warnings.warn(message, stacklevel=1)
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
