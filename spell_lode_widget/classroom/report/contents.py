"""What each file holds: a hand-in, some short codes, or a reason why it cannot be marked."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spell_lode_widget.classroom.handin import MOST_BYTES, HandIn, read_hand_in
from spell_lode_widget.classroom.links import key_of
from spell_lode_widget.classroom.report.folders import MOST_FILES, File
from spell_lode_widget.classroom.short_code import codes_in, read_short_code
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.files import digest
from spell_lode_widget.records.text import as_text
from spell_lode_widget.words.importing import ChoiceNeeded, read_rows

# What pupils attach by mistake: documents, pictures, and the first bytes of any that is renamed.
_OTHER_KIND = re.compile(r"\.(docx?|gdoc|heic|jpe?g|odt|pages|pdf|png|pptx|rtf|webp|xlsx|zip)$")
_OTHER_STARTS = (b"PK\x03\x04", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11\xe0")
_TAG = re.compile("<[^<>]*>")


@dataclass(frozen=True)
class Received:
    """A hand-in whose moves are not yet checked, or else a `note` that says why there is none."""

    file: str
    handed: HandIn | None = None
    note: str = ""


class _WrongFile(ValueError):
    def __init__(self, kind: str) -> None:
        super().__init__(f"Wrong file: it is {kind}, not the file that the Hand in button gives.")


def receive(files: Iterable[File], known: Callable[[str], AssignmentSpec | None]) -> list[Received]:
    """A short code only names its assignment, which must be `known` or a file's."""
    received: list[Received] = []
    coded: list[tuple[str, str]] = []
    for file in files:
        name = one_line(file.name)
        try:
            if isinstance(held := _held(name, file.read()), HandIn):
                received.append(Received(name, held))
            else:
                coded += ((f"{name} (code {digest(code)[:4]})", code) for code in held)
        except (ValueError, OSError) as error:
            received.append(_refused(name, error))
        if len(coded) > MOST_FILES:
            raise ValueError(f"There are over {MOST_FILES:,} short codes.")
    specs = {key_of(each.handed.spec): each.handed.spec for each in received if each.handed}
    for name, code in coded:
        try:
            handed = read_short_code(code, lambda key: specs.get(key) or known(key))
            received.append(Received(name, handed))
        except ValueError as error:
            received.append(_refused(name, error))
    return received


def unreadable(cause: object) -> str:
    return one_line(f"Unreadable: {cause}")


def _refused(name: str, error: Exception) -> Received:
    if isinstance(error, _WrongFile):
        return Received(name, note=str(error))
    cause = f"{error.strerror}." if isinstance(error, OSError) else error
    return Received(name, note=unreadable(cause))


def _workbook_text(name: str, content: bytes, sheet: str | None = None) -> str:
    """The cells of every sheet, or nothing if it cannot be read."""
    try:
        rows = read_rows(content, name=name, sheet=sheet)[1].rows
    except ChoiceNeeded as error:
        return ",".join(_workbook_text(name, content, str(each)) for each in error.choices)
    except ValueError:
        return ""
    return ",".join(cell for row in rows for cell in row.cells.values())


def _held(name: str, content: bytes) -> HandIn | list[str]:
    """A hand-in, or short codes: in text, in a form's workbook, or in a web page from Moodle."""
    if name.lower().endswith(".xlsx") and (codes := codes_in(_workbook_text(name, content))):
        return codes
    if suffix := _OTHER_KIND.search(name.lower()):
        raise _WrongFile(f"a {suffix[0]}")
    if content.startswith(_OTHER_STARTS):
        raise _WrongFile("a document or a picture")
    if len(content) > MOST_BYTES:
        return read_hand_in(content)  # which names the limit
    text = as_text(content)
    if text.lstrip()[:1] in ("", "{", "["):
        return read_hand_in(text)
    if not name.lower().endswith((".html", ".htm")):
        return codes_in(text) or read_hand_in(text)
    if codes := codes_in(html.unescape(_TAG.sub("", text))):
        return codes
    raise _WrongFile("a web page with no short code in it")
