"""Under Pyodide, import the modules that the first download leaves out.

They are in zip files that the worker downloads when they are first opened.
"""

import json
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class ArchiveFinder:
    """Finds a module in the one archive that has it, so that no other is opened."""

    def __init__(self, archives: dict[str, Path]) -> None:
        self._archives = archives

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (archive := self._archives.get(name)) is None:
            return None
        try:
            archive.open("rb").close()
        except OSError:
            # Not an ImportError, which a library may take to mean that it must do without.
            raise OSError(f"{name} could not be downloaded. Check the connection.") from None
        return zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install(modules_text: str) -> None:
    """Start finding modules. The JSON has the names of each archive's, by the archive's path."""
    modules = json.loads(modules_text)
    archives = {name: Path(path).resolve() for path, names in modules.items() for name in names}
    sys.meta_path.append(ArchiveFinder(archives))
