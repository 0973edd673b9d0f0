"""Open a word list, and gather its entries, their definitions and what was skipped."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing.delimited import text_rows
from spell_lode_widget.words.importing.json_lists import json_rows
from spell_lode_widget.words.importing.phrasing import UNCLEAR
from spell_lode_widget.words.importing.rows import Sheet
from spell_lode_widget.words.importing.table import pieces_in
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import Entry, Piece, WordList

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".md", ".markdown", ".json", "")
_DOCUMENTS = (".docx", ".doc", ".pdf", ".odt", ".pages", ".rtf", ".pptx", ".html", ".htm")
_PASTE = "Open it, copy the words, and paste them in as text or into a .txt file."
# Documents that are text underneath, and whose markup would be read as words.
_MARKUP = (b"{\\rtf", b"%pdf", b"<!doctype", b"<html", b"<?xml")
_JSON = re.compile(r'\s*(\{\s*"|\[\s*["{\[])')
# Soft hyphens and zero-width marks come along when a list is pasted from a web page.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe0f\ufeff\ud800-\udfff]")


def read_list(
    source: str | bytes | os.PathLike[str],
    *,
    name: str | None = None,
    column: str | int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """The list in typed text, in the bytes of a file called `name`, or in the file at a path.

    `column` is a header, a number from 1, or "all". A `LexiconError` says what to do.

    >>> [entry.text for entry in read_list("Años, don't, ice cream and I.").entries]
    ['Años', "don't", 'ice cream', 'I']
    """
    _check_arguments(column, sheet, encoding)
    if not isinstance(source, str | bytes):
        path = as_path("path", source)
        name, source = name or path.name, _contents(path)
    name = name or "The list"
    rows = _sheet(source, name, column, sheet, encoding)
    entries, skipped = gather(pieces_in(rows, column, name), name)
    return WordList(name, tuple(entries.values()), skipped)


def names_a_file(text: str) -> bool:
    """Whether text that could be a path or a typed list is a path.

    >>> [names_a_file(text) for text in ("week 3.txt", "busy/business, friend.")]
    [True, False]
    """
    if "\n" in text:
        return False
    is_named = re.search(r"\w\.(txt|[ct]sv|xlsx?|md|json|docx?|pdf|od[st]|rtf)$", text, re.I)
    is_path = re.fullmatch(r"(\.{0,2}/|~|\w:).*|[^\s,;]*(\w\.\w{2,8}|\\\w+)", text)
    return bool(is_named or is_path) or os.path.isfile(text)  # noqa: PTH113 - it never raises


def gather(
    pieces: Iterable[Piece],
    name: str,
    spell: Callable[[str], str] = str.lower,
    fault_in: Callable[[str], str | None] = lambda word: None,
) -> tuple[dict[str, Entry], tuple[Skipped, ...]]:
    """The first entry for each spelling with no fault, and the rest. Most must be readable."""
    entries: dict[str, Entry] = {}
    skipped: list[Skipped] = []
    unread: list[Skipped] = []
    for piece in pieces:
        if isinstance(piece, Skipped):
            (unread if piece.reason == UNCLEAR else skipped).append(piece)
            continue
        word, meaning = spell(piece.text), " ".join(piece.definition.split())
        if fault := fault_in(word):
            unread.append(Skipped(piece.line, piece.text, fault))
        elif first := entries.get(word):
            skipped.append(Skipped(piece.line, piece.text, f"repeats line {first.line}"))
            variant = first.variant and piece.variant
            entries[word] = Entry(first.line, first.text, first.definition or meaning, variant)
        else:
            entries[word] = replace(piece, definition=meaning) if meaning else piece
        if meaning and (fault or meaning != entries[word].definition):
            skipped.append(Skipped(piece.line, meaning, f"defines {piece.text}, which was skipped"))
    if len(entries) > limits.LEXICON_WORDS:
        raise LexiconError(f"{name} has over {limits.LEXICON_WORDS:,} words. Use a shorter list.")
    if not entries or len(unread) > len(entries):
        raise _refusal(name, len(entries), unread or skipped[-1:])
    return entries, tuple(sorted(skipped + unread, key=lambda skip: skip.line))


def _refusal(name: str, words: int, unread: list[Skipped]) -> LexiconError:
    trouble = f"would have {len(unread):,} of its {len(unread) + words:,} entries skipped"
    example = "".join(f" On line {s.line}, {quoted(s.text)} {s.reason}." for s in unread[:1])
    return LexiconError(
        f"{name} {trouble if words else 'has no words'}.{example} Put one word on each line, or "
        "commas between them, and a colon before a definition."
    )


def _check_arguments(column: object, sheet: object, encoding: str | None) -> None:
    if not (column is None or isinstance(column, str) or (type(column) is int and column > 0)):
        raise LexiconError(
            f'column must be a header, a number from 1, or "all", not {quoted(column)}.'
        )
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
        with path.open("rb") as file:
            return file.read(limits.WORD_FILE_BYTES + 1)
    except OSError as error:
        raise LexiconError(
            f"Cannot open {path.name}: {error.strerror}. If another program has it open, close it."
        ) from None


def _sheet(
    source: str | bytes,
    name: str,
    column: str | int | None,
    sheet: str | None,
    encoding: str | None,
) -> Sheet:
    suffix = Path(name).suffix.lower()
    if len(source) > limits.WORD_FILE_BYTES:
        most = limits.WORD_FILE_BYTES // limits.MB
        raise LexiconError(f"{name} is larger than {most} MB. Use a shorter list.")
    if isinstance(source, bytes):
        if suffix in _DOCUMENTS or source[:200].lower().lstrip(b"\xef\xbb\xbf \r\n").startswith(
            _MARKUP
        ):
            raise LexiconError(f"{name} is a formatted document, not plain text. {_PASTE}")
        if suffix not in _SUFFIXES:
            cure = "Save the list as .txt, .csv, .tsv, .xlsx, .md or .json."
            raise LexiconError(f"{name} is a {suffix} file, which cannot be read. {cure}")
        if suffix == ".xlsx" or source.startswith(b"PK\x03\x04"):
            from spell_lode_widget.words.importing.workbook import workbook_rows

            return workbook_rows(source, name, sheet)
    if sheet is not None:
        raise LexiconError(f"{name} is not a workbook, so it has no sheets. Leave out sheet=.")
    try:
        text = source if isinstance(source, str) else files.decode(source, encoding)
    except ValueError as error:
        cause = f"it is not in the encoding {encoding}." if encoding else error
        raise LexiconError(f"Cannot read {name}: {cause}") from None
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", re.sub("\r\n?", "\n", text)))
    if suffix == ".json" or _JSON.match(text):
        return json_rows(text, name)
    return text_rows(text, name, tabular=suffix in (".csv", ".tsv"), typed=isinstance(source, str))
