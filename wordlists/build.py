"""Rebuild every word list but the themes: ``python wordlists/build.py``.

Needs SCOWL 2020.12.07 (Debian's ``scowl``), and ``npm`` to fetch the block list.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase

HERE = Path(__file__).parent

# SCOWL keeps proper names, abbreviations and roman numerals in other files than "-words".
SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "british_variant_1",
)
SIZES = (10, 20, 35, 40, 50)
PLAYABLE = re.compile("[a-z]{2,24}")

BLOCK_LIST = "naughty-words@1.2.0"
BLOCK_LIST_SHA256 = "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e"


def source(name: str) -> set[str]:
    """One of the project's own input lists."""
    return set((HERE / "sources" / f"{name}.txt").read_text(encoding="ascii").split())


def scowl(folder: Path, *, up_to: int, spellings: Iterable[str] = SPELLINGS) -> set[str]:
    """SCOWL's playable words up to a size, with accents folded."""
    paths = (
        folder / f"{name}-words.{size}" for name in spellings for size in SIZES if size <= up_to
    )
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return set(filter(PLAYABLE.fullmatch, plain.split()))


def public_block_list() -> set[str]:
    """The English part of the List of Dirty, Naughty, Obscene and Otherwise Bad Words."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(f"npm is needed to fetch {BLOCK_LIST}. Install Node.js.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", BLOCK_LIST], cwd=folder, check=True)
        (package,) = Path(folder).glob("*.tgz")
        if hashlib.sha256(package.read_bytes()).hexdigest() != BLOCK_LIST_SHA256:
            raise SystemExit(f"{BLOCK_LIST} does not have the pinned SHA-256.")
        with tarfile.open(package) as archive:
            english = archive.extractfile("package/en.json")
            assert english is not None
            return set(json.load(english))


def inflections(word: str) -> set[str]:
    """Every regular inflection that `word` might have. Most are not words.

    >>> {"digs", "digging"} <= inflections("dig") and "quarried" in inflections("quarry")
    True
    """
    if word.endswith("y"):
        endings = ("ies", "ied", "ier", "iest", "ys", "yed", "ying")
        return {word[:-1] + ending for ending in endings}
    if word.endswith("e"):
        return {word + "s", word + "d", word[:-1] + "ing"}
    doubled = word + word[-1]
    return {word + ending for ending in ("s", "es", "ed", "ing")} | {
        doubled + "ed",
        doubled + "ing",
    }


def shipped_words(folder: Path) -> set[str]:
    """SCOWL with the additions, less what is no word or is not for children."""
    stems = public_block_list() | source("blocked")
    blocked = stems.union(*map(inflections, stems)) - source("allowed")
    return (scowl(folder, up_to=50) | source("added")) - source("not-words") - blocked


def planted_words(folder: Path, words: set[str]) -> set[str]:
    """Everyday words of 4 to 8 letters, uninflected and spelled alike in every country."""
    stems = {word for word in words if len(word) > 2}
    derived = {form for stem in stems for form in (*inflections(stem), stem + "ly", stem + "est")}
    derived |= {stem + "st" for stem in stems if stem.endswith("e")}
    everyday = scowl(folder, up_to=20, spellings=["english"]) - derived - source("unplanted")
    return {word for word in (everyday | source("planted-added")) & words if 4 <= len(word) <= 8}


def write(name: str, lines: Iterable[str]) -> None:
    """Write a list: sorted, one item a line, the same bytes on every system."""
    (HERE / name).write_bytes("".join(f"{line}\n" for line in sorted(lines)).encode("ascii"))


def main() -> None:
    """Rebuild the lists beside this script."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    folder = parser.parse_args().scowl
    if not (folder / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {folder}. Install it, or give its folder with --scowl.")

    words = shipped_words(folder)
    counts = Counter("".join(words))
    common = (scowl(folder, up_to=10) | source("short-words")) & words
    write("en-1.txt", words)
    write("planted-1.txt", planted_words(folder, words))
    write("letters-1.txt", (f"{letter} {counts[letter]}" for letter in ascii_lowercase))
    write("common-1.txt", common)
    write("familiar-1.txt", (scowl(folder, up_to=20) & words) - common)


if __name__ == "__main__":
    main()
