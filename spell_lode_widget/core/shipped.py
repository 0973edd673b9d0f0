"""The data that ships with the package: word lists, notebooks and the built front end."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def shipped_folder(name: str) -> Path:
    """A data folder. A wheel has it inside the package, and a checkout beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def shipped_text(name: str) -> str:
    """A file in `wordlists/`, such as "en-1" or "themes/food"."""
    return (shipped_folder("wordlists") / f"{name}.txt").read_text("utf-8")


def shipped_lines(name: str) -> list[str]:
    return shipped_text(name).splitlines()


@cache
def built(name: str) -> str:
    """A file of the built front end."""
    try:
        return (PACKAGE / "static" / name).read_text("utf-8")
    except FileNotFoundError:
        raise RuntimeError(
            f"The front end is not built: {name} is missing. Run `pip install -e .` to build it."
        ) from None
