"""Small named values, a file each, so that two kernels never overwrite each other's."""

from pathlib import Path
from typing import Any

from spell_lode_widget import files
from spell_lode_widget.records.text import parsed, written


class JsonFolder:
    """JSON values under any text. A damaged one reads as missing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, name: str) -> Any | None:
        return _read(self._path(name)).get(name)

    def put(self, name: str, value: object) -> None:
        files.keep(self._path(name), written({"name": name, "value": value}))

    def remove(self, name: str) -> None:
        files.remove(self._path(name))

    def everything(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name in files.names_in(self._folder):
            if name.endswith(".json"):
                found |= _read(self._folder / name)
        return dict(sorted(found.items()))

    def _path(self, name: str) -> Path:
        return self._folder / f"{files.digest(name)}.json"


def _read(path: Path) -> dict[str, Any]:
    try:
        data = parsed(files.read(path) or b"")
    except ValueError:
        return {}
    return {data["name"]: data.get("value")} if isinstance(data.get("name"), str) else {}
