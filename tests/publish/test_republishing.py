"""A site holds what each notebook's latest publishing wrote, and whatever its author put there."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output

from spell_lode_widget.cli import main
from spell_lode_widget.publish import notebook as publisher
from spell_lode_widget.publish.sources import SOURCES
from tests.publish.notebooks import write_notebook

pytestmark = pytest.mark.usefixtures("uncompiled")


@pytest.fixture(autouse=True)
def no_kernel(tmp_path, monkeypatch):
    """These notebooks are only prose, and a kernel takes a second to start."""
    monkeypatch.setattr(publisher, "execute", lambda path: nbformat.read(path, 4))
    monkeypatch.chdir(tmp_path)
    Path("data").mkdir()
    Path("data/marks.csv").write_text("Otter,3", "utf-8")


def publish(name, prose="# Games", *options, to="site"):
    write_notebook(Path(name), prose=prose)
    assert main(["publish", name, "-o", to, *options]) == 0


def names_in(site):
    return {path.relative_to(site).as_posix() for path in Path(site).rglob("*")}


def holding(secret):
    return [
        path for path in Path("site").rglob("*") if path.is_file() and secret in path.read_bytes()
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([], []),
        (["--as-notebook"], []),
        pytest.param(["--editable"], ["--editable"], marks=pytest.mark.slow),
        pytest.param(["--editable"], [], marks=pytest.mark.slow),
    ],
)
def test_after_a_rename_and_an_unlinking_the_site_is_as_a_new_one_would_be(first, second):
    publish("draft.ipynb", "[Marks](data/marks.csv) $n^2$", *first)
    Path("site/CNAME").write_text("Mine", "utf-8")
    Path("draft.ipynb").unlink()
    for site in ("site", "new"):
        publish("final.ipynb", "# Games", *second, to=site)
    assert names_in("site") == names_in("new") | {"CNAME"}
    assert holding(b"marks.csv") == holding(b"draft.html") == []


def test_another_notebook_keeps_its_page_its_files_and_the_index_even_if_the_site_has_moved():
    for name in ("one.ipynb", "two.ipynb"):
        publish(name, "[Marks](data/marks.csv)")
    Path("deep").mkdir()
    site = shutil.move("site", "deep/site")
    publish("two.ipynb", to=site)
    assert {"one.html", "two.html", "data/marks.csv"} <= names_in(site)
    assert "one.html" in Path(site, "index.html").read_text("utf-8")
    publish("one.ipynb", to=site)
    assert "data" not in names_in(site)


@pytest.mark.slow
def test_a_file_leaves_the_jupyterlite_that_another_notebook_keeps():
    publish("one.ipynb", "# One", "--editable")
    publish("two.ipynb", "[Marks](data/marks.csv)", "--editable")
    publish("two.ipynb")
    assert names_in("site/lite/files") == {"one.ipynb"}
    assert holding(b"marks.csv") == []


def test_a_site_that_names_no_sources_loses_what_is_no_longer_linked():
    publish("post.ipynb", "[Marks](data/marks.csv)")
    Path("site", SOURCES).unlink()
    publish("post.ipynb")
    assert holding(b"Otter,3") == []


def test_an_edited_copy_stays_and_the_author_is_told(capsys):
    publish("post.ipynb", "[Marks](data/marks.csv)")
    Path("site/data/marks.csv").write_text("Otter,4", "utf-8")
    publish("post.ipynb")
    assert holding(b"Otter,4") == [Path("site/data/marks.csv")]
    assert "marks.csv is no longer needed, but stays" in capsys.readouterr().err


def test_a_linked_notebook_has_no_outputs_and_no_widget_state(capsys):
    linked = nbformat.read(write_notebook(Path("more.ipynb")), 4)
    linked.cells.append(new_code_cell("answer", outputs=[new_output("stream", text="xyzzy")]))
    linked.metadata["widgets"] = {"state": "xyzzy"}
    nbformat.write(linked, "more.ipynb")
    Path("cut.ipynb").write_text(json.dumps(linked)[:-1], "utf-8")
    publish("post.ipynb", "[More](more.ipynb) [Cut](cut.ipynb)")
    assert nbformat.read("site/more.ipynb", 4).cells[-1].source == "answer"
    assert holding(b"xyzzy") == []
    assert "cut.ipynb, which is damaged, so it was not copied" in capsys.readouterr().err


def test_a_link_to_another_chapter_leaves_its_published_copy():
    publish("two.ipynb", "# Two", "--as-notebook")
    copy = Path("site/two.ipynb").read_bytes()
    publish("one.ipynb", "[Next](two.ipynb)", "--as-notebook")
    assert Path("site/two.ipynb").read_bytes() == copy


def test_publishing_beside_the_notebook_never_removes_a_linked_file():
    publish("post.ipynb", "[Marks](data/marks.csv)", to=".")
    publish("post.ipynb", to=".")
    assert Path("data/marks.csv").is_file()
