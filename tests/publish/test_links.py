import pytest

from spell_lode_widget import files
from spell_lode_widget.publish.links import data_files, linked_files
from spell_lode_widget.publish.lite import warn_of_missing_imports

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def notebook(tmp_path):
    for name in ("post/my words.csv", "post/art/map.png", "post/marks.csv", "private.txt"):
        files.keep(tmp_path / name, name.encode())
    files.keep(tmp_path / "site/other.html", b"")
    return tmp_path / "post/post.ipynb"


def links_in(html, notebook):
    return linked_files(html, notebook, notebook.parent.with_name("site"))


def test_linked_files_are_found_however_they_are_written(notebook):
    html = """<a href="./my%20words.csv?v=2#top"></a><a href="my words.csv"></a>
        <img src="art/../art/map.png"><img src="attachment:a.png"><a href="other.html"></a>
        <a href="#part"></a><a href="/about"></a><a href="https://example.org/a.csv"></a>"""
    assert links_in(html, notebook) == {
        "my words.csv": b"post/my words.csv",
        "art/map.png": b"post/art/map.png",
    }


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("gone.csv", "does not exist"),
        ("art/", "is a folder"),
        ("../private.txt", "is outside the notebook's folder"),
        ("../post/marks.csv", "is outside the notebook's folder"),
        ("a%00b", "is no file's name"),
    ],
)
def test_a_link_that_cannot_be_copied_is_warned_of(notebook, address, why):
    with pytest.warns(UserWarning, match=f"post.ipynb links to .*, which {why}"):
        assert links_in(f'<a href="{address}"></a>', notebook) == {}


def test_an_editable_notebook_gets_its_word_list_and_no_other_file_unless_it_is_linked(notebook):
    code = "words = Lexicon.load('my words.csv')\nmarks.save(\"marks.csv\")\nprint('done')"
    with pytest.warns(UserWarning, match=r"names marks\.csv.*link to it"):
        assert list(data_files(code, notebook, {})) == ["my words.csv"]
    assert list(data_files(code, notebook, {"marks.csv": b""})) == ["my words.csv"]


def test_a_library_that_an_editable_notebook_would_lack_is_warned_of():
    cells = ["%time 1\nimport json, pandas as pd, bot", "from scipy.stats import t\nimport tqdm"]
    with pytest.warns(UserWarning, match="imports pandas, scipy, which"):
        warn_of_missing_imports(cells, "post.ipynb", {"bot.py": b""})
