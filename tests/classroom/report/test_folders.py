import io
import zipfile

import pytest

from spell_lode_widget.classroom.report import folders, report
from spell_lode_widget.cli import main
from tests.classroom.pupils import Pupil, spec

SET = spec()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def rows_of(path, **options):
    return [(row.pupil, row.note) for row in report(path, progress=False, **options)]


@pytest.fixture
def work(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    return lambda name: Pupil(SET).hand_in(name, folder).read_bytes()


@pytest.mark.parametrize(
    "paths",
    [
        ("Week 3/otter.json", "Week 3/wren(1).json"),
        ("Sam Lee_51_assignsubmission_file/a.json", "Jo Ng_52_assignsubmission_file_/a.json"),
        ("Sam Lee_51_assignsubmission_file_a.json", "Jo Ng_52_assignsubmission_file_a.json"),
        ("in\\otter.json", "../wren.json"),
    ],
    ids=["Google Classroom", "Moodle", "Moodle without folders", "odd paths"],
)
def test_a_zip_is_read_as_it_is_and_nothing_is_unpacked(tmp_path, work, paths):
    members = dict(zip(paths, [work("Otter"), work("Wren")], strict=True))
    clutter = {"Week 3/": b"", "__MACOSX/._otter.json": b"\0", "Week 3/.DS_Store": b"\0"}
    (path := tmp_path / "Class.ZIP").write_bytes(zipped(members | clutter))
    assert rows_of(path) == rows_of(tmp_path) == [("Otter", ""), ("Wren", "")]
    assert list(tmp_path.iterdir()) == [path]


def test_a_pupils_own_zip_is_opened_and_a_damaged_one_stops_nothing(tmp_path, work):
    members = {"a.zip": zipped({"a.json": work("Otter")}), "b.zip": b"PK\x03\x04"}
    (tmp_path / "class.zip").write_bytes(zipped(members))
    assert rows_of(tmp_path / "class.zip") == [
        ("Otter", ""),
        (None, "Unreadable: it is not a zip, or it was cut short. Download it again."),
    ]


def test_a_name_from_a_mac_keeps_its_accents():
    content = zipped({"Zo??.json": b""}).replace(b"Zo??", "Zoë".encode())
    assert [file.name for file in folders.unzip("class.zip", content)] == ["Zoë.json"]


def test_a_document_or_a_picture_is_called_the_wrong_file(tmp_path):
    document = zipped({"word/document.xml": "<w/>"})
    for name, content in {"a.docx": document, "b.json": document, "c.JPG": b"\xff"}.items():
        (tmp_path / name).write_bytes(content)
    assert [note for _, note in rows_of(tmp_path)] == [
        f"Wrong file: it is {kind}, not the file that the Hand in button gives."
        for kind in ("a .docx", "a document or a picture", "a .jpg")
    ]


def test_a_linked_folder_is_read_once_even_in_a_loop(tmp_path, work):
    root, elsewhere = tmp_path / "in", tmp_path / "elsewhere"
    for folder in (root, elsewhere):
        folder.mkdir()
    (elsewhere / "otter.json").write_bytes(work("Otter"))
    for link, target in {"in/a": elsewhere, "in/b": elsewhere, "elsewhere/back": root}.items():
        (tmp_path / link).symlink_to(target, target_is_directory=True)
    assert rows_of(root) == [("Otter", "")]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({f"{n}.json": b"" for n in range(11)}, "over 10 files"),
        ({f"{n}.json": b"" for n in range(21)}, "over 10 files"),
        ({f"{n}.json": bytes(2_000_000) for n in range(3)}, "unpacks to more than 5 MB"),
    ],
)
def test_a_zip_past_a_limit_is_refused(members, cause, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 10)
    monkeypatch.setattr(folders, "MOST_ZIP_BYTES", 5_000_000)
    with pytest.raises(ValueError, match=f"Cannot read class.zip: it .*{cause}"):
        folders.unzip("class.zip", zipped(members))


def test_damage_anywhere_in_a_zip_gives_a_cause_and_never_other_bytes():
    content = zipped({"a.json": b"one" * 20, "b.json": b"two" * 20})
    read = set()
    for at in range(len(content)):
        for byte in (b"\0", b"\x7f", b"\xff"):
            try:
                files = folders.unzip("class.zip", content[:at] + byte + content[at + 1 :])
                read |= {file.read() for file in files}
            except ValueError as error:
                assert " it " in f" {error}" or "its part" in str(error)
    assert read - {b""} == {b"one" * 20, b"two" * 20}


def test_the_command_writes_its_sheet_beside_a_zip(tmp_path, work, capsys):
    (tmp_path / "class.zip").write_bytes(zipped({"a.json": work("otter")}))
    (names := tmp_path / "names.txt").write_text("Otter\nWren\n")
    assert main(["report", str(tmp_path / "class.zip"), "--roster", str(names)]) == 0
    assert "Not handed in\npupil\nWren\n" in capsys.readouterr().out
    _, otter, wren = (tmp_path / "class-report.csv").read_text("utf-8-sig").splitlines()
    assert otter.startswith("Otter,0,0,")
    assert wren.startswith("Wren,,,,,,,,,Not handed in.,False,")
