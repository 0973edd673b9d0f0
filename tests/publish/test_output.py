"""Publishing replaces its own files, and never an author's."""

import json

import pytest

from spell_lode_widget import files
from spell_lode_widget.cli import main
from spell_lode_widget.outputs import WRITTEN, Folder, write_folders

pytestmark = pytest.mark.usefixtures("uncompiled")

# As version 0.1 wrote them, with no list, and shortened.
RELEASED = {
    "index.html": '<body>\n<main class="site site-home">\n<h1>Pick a word game!</h1>',
    "lode.html": '<body>\n<main class="site">\n<nav class="site-bar">\n',
    "post.html": '.jp-Cell:has([data-bundle]) .jp-OutputPrompt { display: none } "snapshot":{}',
    "spell-lode/manifest.json": '{"pyodide": "pyodide-314.0.8/", "bytes": 13994465}',
    "spell-lode/worker.js": "old",
    "spell-lode/licences.html": "old",
    "spell-lode/stdlib-3cd85203b36f.zip": "old",
    "spell-lode/pyodide-314.0.8/pyodide-lock.json": "old",
}
RELEASED_REDIRECT = """<link rel="icon" href="data:,">
<meta http-equiv="refresh" content="0; url=week%203.html">
</head>
<body>
<a href="week%203.html">week 3</a>
</body>
"""


def fill(folder, texts):
    for name, text in texts.items():
        files.keep(folder / name, text.encode())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("index.html", []),
        ("lode.html", []),
        ("spell-lode/worker.js", []),
        ("manifest.json", ["--files-only"]),
    ],
)
def test_an_authors_file_is_named_and_nothing_is_written(tmp_path, capsys, name, options):
    fill(tmp_path, {name: "Mine"})
    assert main(["publish", "-o", str(tmp_path), *options]) == 1
    assert f"{tmp_path / name} is a file of your own" in capsys.readouterr().err
    assert contents(tmp_path) == {tmp_path / name: b"Mine"}


@pytest.mark.parametrize("index", [RELEASED["index.html"], RELEASED_REDIRECT])
def test_the_first_releases_site_is_replaced_and_an_authors_files_in_it_stay(
    tmp_path, capsys, index
):
    mine = {"about.html": "Mine", "spell-lode/notes.txt": "Mine"}
    fill(tmp_path, RELEASED | mine | {"index.html": index})
    assert main(["publish", "-o", str(tmp_path)]) == 0
    assert "Play Spellosion" in (tmp_path / "index.html").read_text("utf-8")
    assert b"old" not in contents(tmp_path).values()
    assert all((tmp_path / name).read_text("utf-8") == "Mine" for name in mine)
    assert "wrote post.html. Publish each again." in capsys.readouterr().err


def test_its_own_files_are_replaced_until_the_author_edits_one(tmp_path):
    write_folders(Folder(tmp_path, {"a.html": b"one\n", "b.html": b"one\n"}))
    (tmp_path / "a.html").write_bytes(b"one\r\n")  # as git checks it out on Windows
    write_folders(Folder(tmp_path, {"a.html": b"two"}))
    (tmp_path / "b.html").write_bytes(b"Mine")
    with pytest.raises(FileExistsError, match=r"b\.html was edited"):
        write_folders(Folder(tmp_path, {"a.html": b"three", "b.html": b"three"}))
    assert [(tmp_path / name).read_bytes() for name in ("a.html", "b.html")] == [b"two", b"Mine"]


def test_a_file_that_happens_to_be_the_same_stays_the_authors(tmp_path):
    fill(tmp_path, {"words.txt": "wolf"})
    write_folders(Folder(tmp_path, {"words.txt": b"wolf"}))
    with pytest.raises(FileExistsError):
        write_folders(Folder(tmp_path, {"words.txt": b"flow"}))


def test_only_its_own_unedited_files_within_the_folder_are_removed(tmp_path):
    site = tmp_path / "site"
    write_folders(Folder(site, {"old.js": b"old", "edited.js": b"old"}))
    listed = json.loads((site / WRITTEN).read_bytes())
    fill(tmp_path, {"outside.js": "old", "site/edited.js": "Mine", "site/mine.js": "Mine"})
    fill(site, {WRITTEN: json.dumps(listed | {"../outside.js": listed["old.js"]})})
    write_folders(Folder(site, {}, obsolete=".*"))
    assert {path.name for path in tmp_path.rglob("*.js")} == {"outside.js", "edited.js", "mine.js"}


def test_an_interrupted_run_can_be_followed_by_another(tmp_path, monkeypatch):
    write_folders(Folder(tmp_path, {"a": b"one", "b": b"one"}))
    keep = files.keep

    def interrupt(path, data):
        if path.name == "b":
            raise KeyboardInterrupt
        keep(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "keep", interrupt)
        write_folders(Folder(tmp_path, {"a": b"two", "b": b"two"}))
    write_folders(Folder(tmp_path, {"a": b"three", "b": b"three"}))
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == b"three"
