"""Open a word file, and gather its words, their definitions and what was skipped."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.files import decode
from spell_lode_widget.words.importing.delimited import text_rows
from spell_lode_widget.words.importing.phrasing import spelling
from spell_lode_widget.words.importing.rows import Row
from spell_lode_widget.words.importing.table import Found, items_of
from spell_lode_widget.words.importing.workbook import workbook_rows
from spell_lode_widget.words.spelling import Skipped, fault_in

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", "")
_SAVE_AS = "Save the list as .txt, .csv, .tsv or .xlsx."
# Documents that are text underneath, and whose markup would be read as words.
_MARKUP = ("{\\rtf", "%pdf", "<!doctype", "<html", "<?xml")


@dataclass(frozen=True)
class WordFile:
    """What a word file holds. `words` are folded, in the file's order, with no repeats."""

    words: tuple[str, ...]
    definitions: Mapping[str, str]
    skipped: tuple[Skipped, ...]


def read_word_file(
    path: Path,
    *,
    column: str | int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> WordFile:
    """The words in a .txt, .csv, .tsv or .xlsx file, or a `LexiconError` that says what to do.

    `column` is a header, a number from 1, or "all". `sheet` is the name of a workbook's sheet.
    """
    _check_arguments(column, sheet)
    rows, skipped = _rows(path, sheet, encoding)
    return _gathered(items_of(rows, column, path.name), skipped, path.name)


def _check_arguments(column: object, sheet: object) -> None:
    if not (column is None or isinstance(column, str) or (type(column) is int and column > 0)):
        raise LexiconError(
            f'column must be a header, a number from 1, or "all", not {quoted(column)}.'
        )
    if not (sheet is None or isinstance(sheet, str)):
        raise LexiconError(f"sheet must be the name of a sheet, not {quoted(sheet)}.")


def _rows(path: Path, sheet: str | None, encoding: str | None) -> tuple[list[Row], list[Skipped]]:
    data, suffix = _contents(path), path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise LexiconError(f"{path.name} is a {suffix} file, which cannot be read. {_SAVE_AS}")
    if suffix == ".xlsx" or data.startswith(b"PK\x03\x04"):
        return workbook_rows(data, path.name, sheet)
    if sheet is not None:
        raise LexiconError(f"{path.name} is not a workbook, so it has no sheets. Leave out sheet=.")
    try:
        text = decode(data, encoding)
    except ValueError as error:
        raise LexiconError(f"Cannot read {path.name}: {error}") from None
    if text.lstrip()[:20].lower().startswith(_MARKUP):
        raise LexiconError(f"{path.name} is a formatted document, not plain text. {_SAVE_AS}")
    return text_rows(text, path.name, tabular=suffix in (".csv", ".tsv")), []


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise LexiconError(f"There is no file at {path.absolute()}. Check its name and folder.")
        with path.open("rb") as file:
            data = file.read(limits.WORD_FILE_BYTES + 1)
    except OSError as error:
        raise LexiconError(
            f"Cannot open {path.name}: {error.strerror}. If another program has it open, close it."
        ) from None
    if len(data) > limits.WORD_FILE_BYTES:
        most = limits.WORD_FILE_BYTES // limits.MB
        raise LexiconError(f"{path.name} is larger than {most} MB. Use a shorter list.")
    return data


def _gathered(found: list[Found], skipped: list[Skipped], name: str) -> WordFile:
    first_lines: dict[str, int] = {}
    definitions: dict[str, str] = {}
    for line, item in found:
        word = spelling(item.text)
        fault = item.fault or _fault(word)
        if not fault and item.definition:
            definitions.setdefault(word, " ".join(item.definition.split()))
        if not fault and word in first_lines:
            fault = f"repeats line {first_lines[word]}"
        if fault:
            skipped.append(Skipped(line, item.text, fault))
        else:
            first_lines[word] = line
    if not first_lines:
        raise _no_words(name, skipped)
    if len(first_lines) > limits.LEXICON_WORDS:
        raise LexiconError(f"{name} has over {limits.LEXICON_WORDS:,} words. Use a shorter list.")
    return WordFile(tuple(first_lines), definitions, tuple(sorted(skipped, key=lambda s: s.line)))


def _fault(word: str) -> str | None:
    return "is more than one word" if " " in word else fault_in(word)


def _no_words(name: str, skipped: list[Skipped]) -> LexiconError:
    last = skipped[-1] if skipped else None
    example = f" On line {last.line}, {quoted(last.text)} {last.reason}." if last else ""
    return LexiconError(
        f"{name} has no words.{example} Put one word on each line, or commas between them."
    )
