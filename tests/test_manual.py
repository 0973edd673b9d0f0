"""The manual's examples run as doctests. Here its links are followed."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("notebooks/*.ipynb")),
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8"))
    targets = [(page.parent / name if name else page, anchor) for name, anchor in links]
    assert [path for path, _ in targets if not path.is_file()] == []
    assert [anchor for path, anchor in targets if anchor and anchor not in anchors(path)] == []


def test_the_table_of_layers_is_the_one_that_the_linter_checks():
    root = Path(__file__).parent.parent
    settings = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    _, *layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    section = (root / "docs/architecture.md").read_text("utf-8").split("## Layers")[1]
    rows = re.findall(r"(?m)^\| (`.*?`) \|", section.split("\n## ")[0])
    assert [row.replace("`", "").replace(",", " |") for row in rows] == layers[::-1]
