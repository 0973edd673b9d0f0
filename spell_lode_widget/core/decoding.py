"""Turn the bytes of a text file into text, whichever program saved it."""

import codecs
import re

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# No Western word has four accented letters in a row, but a Greek or Cyrillic code page does.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")
# What the wrong code page leaves behind: an undefined byte, or an accented capital inside a word.
_GARBLED = re.compile(r"\ufffd|[a-z][À-ÖØ-ÞŠŒŽŸ]|Ž[a-z]")
_CURE = "Save it as UTF-8 text."


def decode(data: bytes) -> str:
    r"""The text of a file, with no byte-order mark and every line ending in ``\n``.

    Reads UTF-8, UTF-16 (with or without a mark), Windows-1252 and Mac Roman. Anything else is a
    `ValueError` whose message reads well after "Cannot read NAME: ".

    >>> decode("café\r\n".encode("utf-16")) == decode("café\r".encode("cp1252")) == "café\n"
    True
    """
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide) if wide else _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        raise ValueError(f"it is not text, or it was cut short. {_CURE}") from None
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS programs end a file with Ctrl-Z.
    # CR CR LF is what Windows makes of a CR LF that is written in text mode.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise ValueError(f"it is not text: line {line} has a control character. {_CURE}")
    return text


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by the zero byte in each Latin letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 4 <= len(data):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # Line by line, because a file that two editors have saved can hold two encodings.
    lines = data.splitlines(keepends=True)
    legacy = {line for line in lines if not _is_utf8(line)}
    code_page = _code_page(b"\n".join(legacy))
    return "".join(line.decode(code_page if line in legacy else "utf-8") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode("utf-8") == line


def _code_page(data: bytes) -> str:
    """Windows-1252, unless the text reads better as the Mac Roman of Excel for Mac."""
    if _OTHER_ALPHABET.search(data):
        raise ValueError(f"it is not text, or is in an encoding that is not supported. {_CURE}")

    def garbling(encoding: str) -> int:
        return len(_GARBLED.findall(data.decode(encoding, "replace")))

    return min("cp1252", "mac_roman", key=garbling)
