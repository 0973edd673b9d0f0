"""Open a word list, typed or in a file, and choose the reader for its format."""

import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing import delimited, json_lists, table, workbook
from spell_lode_widget.words.importing.rows import Sheet
from spell_lode_widget.words.word_list import WordList, gather, sections_of

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".md", ".markdown", ".json", "")
_DOCUMENTS = (".docx", ".doc", ".pdf", ".odt", ".pages", ".rtf", ".pptx", ".html", ".htm")
# Documents that are text underneath, and whose markup would be read as words.
_MARKUP = re.compile(rb"(?i)[\xef\xbb\xbf\s]*(\{\\rtf|%pdf|<!doctype|<html|<\?xml)")
_JSON = re.compile(r'\s*(\{\s*"|\[[\s\[]*["{])')
# Soft hyphens and zero-width marks come along when a list is pasted from a web page.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe0f\ufeff\ud800-\udfff]")


def read_list(
    source: str | bytes | os.PathLike[str],
    *,
    name: str | None = None,
    column: str | int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    headings: Mapping[int, bool] | None = None,
) -> WordList:
    """The list in typed text, in the bytes of a file called `name`, or in the file at a path.

    `headings` settles its `doubts`: it says, by line, whether that line is a heading.

    >>> [entry.text for entry in read_list("Años, don't, ice cream and I.").entries]
    ['Años', "don't", 'ice cream', 'I']
    """
    _check_arguments(column, sheet, encoding)
    name, rows = read_rows(source, name=name, sheet=sheet, encoding=encoding, of_words=True)
    pieces, doubts = table.read_sheet(rows, column, name, headings or {})
    entries, skipped = gather(pieces, name)
    return WordList(name, tuple(entries.values()), skipped, sections_of(pieces), tuple(doubts))


def read_rows(
    source: str | bytes | os.PathLike[str],
    *,
    name: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    of_words: bool = False,
) -> tuple[str, Sheet]:
    """What to call any table or list, and its rows."""
    if not isinstance(source, str | bytes):
        path = as_path("path", source)
        name, source = name or path.name, _contents(path)
    name = name or "The list"
    suffix, typed = Path(name).suffix.lower(), isinstance(source, str)
    _check_format(source, name, suffix)
    if isinstance(source, bytes) and (suffix == ".xlsx" or source.startswith(b"PK\x03\x04")):
        rows = workbook.workbook_rows(source, name, sheet)
    elif sheet is not None:
        raise LexiconError(f"{name} is not a workbook, so it has no sheets. Leave out sheet=.")
    elif _JSON.match(text := _text(source, name, encoding)) or suffix == ".json":
        rows = json_lists.json_rows(text, name)
    else:
        tabular = suffix in (".csv", ".tsv")
        rows = delimited.text_rows(text, name, tabular=tabular, typed=typed, of_words=of_words)
    return name, rows


def _check_arguments(column: object, sheet: object, encoding: str | None) -> None:
    if not (column is None or isinstance(column, str) or (type(column) is int and column > 0)):
        known = 'a header, a number from 1, or "all"'
        raise LexiconError(f"column must be {known}, not {quoted(column)}.")
    if not (sheet is None or isinstance(sheet, str)):
        raise LexiconError(f"sheet must be the name of a sheet, not {quoted(sheet)}.")
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError, ValueError):
        known = 'the name of an encoding, such as "utf-8" or "cp1251"'
        raise LexiconError(f"encoding must be {known}, not {quoted(encoding)}.") from None


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise LexiconError(f"There is no file at {path.absolute()}. Check its name and folder.")
        return files.read_limited(path)
    except OSError as error:
        cure = "If another program has it open, close it."
        raise LexiconError(f"Cannot open {path.name}: {error.strerror}. {cure}") from None


def _check_format(source: str | bytes, name: str, suffix: str) -> None:
    if len(source) > limits.WORD_FILE_BYTES:
        most = limits.WORD_FILE_BYTES // limits.MB
        raise LexiconError(f"{name} is larger than {most} MB. Use a shorter list.")
    if isinstance(source, bytes) and (suffix in _DOCUMENTS or _MARKUP.match(source)):
        cure = "Open it, copy the words, and paste them in as text or into a .txt file."
        raise LexiconError(f"{name} is a formatted document, not plain text. {cure}")
    if isinstance(source, bytes) and suffix not in _SUFFIXES:
        cure = "Save the list as .txt, .csv, .tsv, .xlsx, .md or .json."
        raise LexiconError(f"{name} is a {suffix} file, which cannot be read. {cure}")


def _text(source: str | bytes, name: str, encoding: str | None) -> str:
    try:
        text = source if isinstance(source, str) else files.decode(source, encoding)
    except ValueError as error:
        cause = f"it is not in the encoding {encoding}." if encoding else error
        raise LexiconError(f"Cannot read {name}: {cause}") from None
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", re.sub("\r\n?", "\n", text)))
