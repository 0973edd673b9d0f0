"""Publishing replaces its own files, and never an author's."""

import json

import pytest

from spell_lode_widget import files
from spell_lode_widget.cli import main
from spell_lode_widget.outputs import WRITTEN, Folder, write_outputs

pytestmark = pytest.mark.usefixtures("uncompiled")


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
    assert f"{tmp_path / name} may be your own" in capsys.readouterr().err
    assert contents(tmp_path) == {tmp_path / name: b"Mine"}


def test_its_own_files_are_replaced_until_the_author_edits_one(tmp_path):
    write_outputs(Folder(tmp_path, {"a.html": b"one\n", "b.html": b"one\n"}))
    (tmp_path / "a.html").write_bytes(b"one\r\n")  # as git checks it out on Windows
    write_outputs(Folder(tmp_path, {"a.html": b"two"}))
    (tmp_path / "b.html").write_bytes(b"Mine")
    with pytest.raises(FileExistsError, match=r"b\.html was edited"):
        write_outputs(Folder(tmp_path, {"a.html": b"three", "b.html": b"three"}))
    assert [(tmp_path / name).read_bytes() for name in ("a.html", "b.html")] == [b"two", b"Mine"]


def test_a_file_that_happens_to_be_the_same_stays_the_authors(tmp_path):
    fill(tmp_path, {"words.txt": "wolf"})
    write_outputs(Folder(tmp_path, {"words.txt": b"wolf"}))
    with pytest.raises(FileExistsError):
        write_outputs(Folder(tmp_path, {"words.txt": b"flow"}))


def test_only_its_own_unedited_files_within_the_folder_are_removed(tmp_path):
    site = tmp_path / "site"
    write_outputs(Folder(site, {"old.js": b"old", "edited.js": b"old"}))
    listed = json.loads((site / WRITTEN).read_bytes())
    fill(tmp_path, {"outside.js": "old", "site/edited.js": "Mine", "site/mine.js": "Mine"})
    fill(site, {WRITTEN: json.dumps(listed | {"../outside.js": listed["old.js"]})})
    write_outputs(Folder(site, {}, lambda _: True))
    assert {path.name for path in tmp_path.rglob("*.js")} == {"outside.js", "edited.js", "mine.js"}


def test_an_interrupted_run_can_be_followed_by_another(tmp_path, monkeypatch):
    write_outputs(Folder(tmp_path, {"a": b"one", "b": b"one"}))
    keep = files.keep

    def interrupt(path, data):
        if path.name == "b":
            raise KeyboardInterrupt
        keep(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "keep", interrupt)
        write_outputs(Folder(tmp_path, {"a": b"two", "b": b"two"}))
    write_outputs(Folder(tmp_path, {"a": b"three", "b": b"three"}))
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == b"three"
