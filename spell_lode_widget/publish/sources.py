"""Which notebook each of a site's files came from, so that none outlives its reason."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.outputs import written_in

SOURCES = ".spell-lode-sources.json"

_GAMES = ""  # the source of the pages that are made from no notebook
_UNKNOWN = "?"


@dataclass(frozen=True)
class Sources:
    """A site's sources as one of them is published. Files go by their paths within the site."""

    site: Path
    current: str
    others: dict[str, list[str]]  # the files of each other source that still exists
    earlier: frozenset[str]  # the files of every source, until now

    @classmethod
    def of(cls, site: Path, notebook: Path | None) -> "Sources":
        listed = _read(site)
        current = _path_from(site, notebook) if notebook else _GAMES
        # The site may have moved since, so a notebook is looked for beside this one too.
        beside = notebook.parent if notebook else Path()

        def remains(source: str) -> bool:
            places = (site / source, beside / Path(source).name)
            return source == _GAMES or any(map(files.exists, places))

        others = {
            source: names
            for source, names in listed.items()
            if Path(source).name != Path(current).name and remains(source)
        }
        earlier = frozenset(name for names in listed.values() for name in names)
        return cls(site, current, others, earlier)

    @property
    def kept(self) -> set[str]:
        """The files that other sources need."""
        return {name for names in self.others.values() for name in names}

    def save(self, names: set[str]) -> None:
        """Record the files of the current source."""
        listed = self.others | {self.current: sorted(names)}
        files.keep(self.site / SOURCES, json.dumps(listed, indent=0, sort_keys=True).encode())


def _read(site: Path) -> dict[str, list[str]]:
    try:
        listed = json.loads((site / SOURCES).read_bytes())
        return {source: list(map(str, names)) for source, names in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        # A site that does not name its sources is replaced whole. Every site holds a notebook.
        written = list(written_in(site))
        return {_UNKNOWN: written} if any(name.endswith(".ipynb") for name in written) else {}


def _path_from(site: Path, notebook: Path) -> str:
    path, start = notebook.resolve(), site.resolve()
    return Path(os.path.relpath(path, start) if path.drive == start.drive else path).as_posix()
