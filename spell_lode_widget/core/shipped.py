"""The data that ships with the package: word lists and notebooks."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def shipped_folder(name: str) -> Path:
    """A data folder. A wheel has it inside the package, and a checkout beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def shipped_lines(name: str) -> list[str]:
    """The lines of a file in `wordlists/`, such as "en-1" or "themes/food"."""
    return (shipped_folder("wordlists") / f"{name}.txt").read_text("utf-8").splitlines()
