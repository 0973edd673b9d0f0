"""Writing fitted numbers into the module that ships them."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType


def write_numbers(module: ModuleType, numbers: Mapping[str, object]) -> None:
    """Replace some of a module's constants in its file, and keep the others."""
    kept = {name: value for name, value in vars(module).items() if name.isupper()}
    lines = [f"{name} = {value!r}\n" for name, value in {**kept, **numbers}.items()]
    path = Path(str(module.__file__))
    path.write_text(f'"""{module.__doc__}"""\n\n{"".join(lines)}', "utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
