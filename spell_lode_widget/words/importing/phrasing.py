"""Take apart what one line or cell says: its bullet, its words and their definition."""

import re
from dataclasses import dataclass

from spell_lode_widget.words.importing.labels import Label, is_form_field, label_of, plain
from spell_lode_widget.words.spelling import fold, is_letters

# Word's bullets arrive as private-use characters, or as "o" and a tab.
_MARKER = re.compile(
    r"""(?: \(?\d{1,7}\s?[.):\]-]+(?!\d) | \#?\d{1,7}(?=\s) | \(?(?:[A-Za-z]|[ivx]{2,5})[.)](?=\s|$)
          | [-*+>–—•·‣◦§\u2043\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff]+ | \[[\ xX]?\] | o(?=\t)
        )\s*""",
    re.VERBOSE,
)
_NEXT_NUMBER = re.compile(r"\s\d{1,7}[.)]\s")
_DEFINES = re.compile(r":|=|—|–|\s--?\s|(?<=\w)--?\s|\s-(?=[^\W\d])")
_ASIDE = re.compile(r"([^()\[\]]+)[(\[]([^()\[\]]*)[)\]]\.?")
_LIST_BREAK = re.compile("[,;]")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_WRAPPING = " \t\xa0\"'“”‘’«»*_`.!?…,;"
# Soft hyphens and zero-width marks come along when a list is pasted from a web page.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe0f\ufeff]")


@dataclass(frozen=True, slots=True)
class Item:
    """Text that is offered as a word, unless `fault` says why it is not."""

    text: str
    definition: str = ""
    fault: str = ""


def unmarked(text: str) -> str:
    """Text without the numbers and bullets before it.

    >>> unmarked("12) ore"), unmarked("- [ ] ore")
    ('ore', 'ore')
    """
    if text.isalpha():
        return text
    start = 0
    while marker := _MARKER.match(text, start):
        start = marker.end()
    return text[start:]


def spelling(text: str) -> str:
    """Text as a word would be spelled: folded, and without quotes or a full stop."""
    return fold(text if text.isalpha() else _INVISIBLE.sub("", text).strip(_WRAPPING))


def is_word(text: str) -> bool:
    """Whether text is one word, but for a bullet and punctuation around it."""
    word = spelling(unmarked(text))
    return len(word) > 1 and is_letters(word)


def has_letters(text: str) -> bool:
    """Whether text says more than a number, a bullet or a ruled line does."""
    return text.isalpha() or any(map(str.isalpha, unmarked(text)))


def is_list(text: str) -> bool:
    """Whether text is mostly single words between commas.

    >>> is_list("ore, rock salt, gem"), is_list("a hard, grey rock")
    (True, False)
    """
    pieces = _pieces(text)
    return len(pieces) > 1 and 2 * sum(map(is_word, pieces)) > len(pieces)


def defining(text: str) -> tuple[str, str] | None:
    """The two sides of "word - definition", "word: definition" or "word = definition"."""
    found = _DEFINES.search(text)
    if found is None or _LIST_BREAK.search(text, 0, found.start()):
        return None
    return text[: found.start()].strip(), text[found.end() :].strip()


def items_in(cell: str) -> list[Item]:
    """Everything that a line or a cell offers.

    >>> [(item.text, item.definition) for item in items_in("1. lode - a vein of ore")]
    [('lode', 'a vein of ore')]
    """
    if cell.isalpha():
        return [Item(cell)]
    return [item for line in cell.splitlines() if line.strip() for item in _items_on(line.strip())]


def offers_word(cell: str) -> bool:
    """Whether any word can be taken from a line or a cell."""
    if cell.isalpha():
        return is_word(cell)
    return any(not item.fault and is_word(item.text) for item in items_in(cell))


def _items_on(line: str) -> list[Item]:
    text = unmarked(line)
    if not has_letters(text):
        return [Item(line, fault="has no letters")]
    if text.startswith(("#", "//")):
        return [Item(line, fault="is a comment")]
    if text.rstrip("*").endswith(":"):
        return [Item(line, fault="looks like a heading")]
    if sides := defining(text):
        return _defined(line, *sides)
    pieces = _pieces(text)
    if any(len(piece.split()) > 3 and "(" not in piece for piece in pieces) and not is_list(text):
        return [Item(line, fault="is more than one word")]
    return [_with_aside(piece) for piece in pieces]


def _defined(line: str, left: str, right: str) -> list[Item]:
    label = label_of(left)
    if label is Label.WORDS and label_of(right) is Label.DEFINITIONS:
        return [Item(line, fault="looks like a header")]
    introduces = label in (Label.WORDS, Label.GROUP) or len(left.partition("(")[0].split()) > 2
    if introduces and is_list(right):
        return [Item(left, fault="looks like a heading"), *map(_with_aside, _pieces(right))]
    if plain(left).rstrip("0123456789 ") == "word" and left[0].isupper() and is_word(right):
        return [Item(right)]
    if is_form_field(left) and line.startswith(f"{left}:"):
        return [Item(line, fault="looks like a heading")]
    word = _with_aside(left).text
    return [Item(word, right)] if is_word(word) else [Item(line)]


def _pieces(text: str) -> list[str]:
    """The members of "ore, gem and lode", or of "ore 2. gem 3. lode"."""
    if _ASIDE.fullmatch(text) and not _LIST_BREAK.search(text.partition("(")[0]):
        return [text]
    pieces = _LIST_BREAK.split(_NEXT_NUMBER.sub(",", text))
    if len(pieces) > 1:
        pieces[-1:] = _AND.split(pieces[-1], maxsplit=1)
    return [member for piece in pieces if (member := unmarked(piece.strip()))]


def _with_aside(text: str) -> Item:
    """Brackets after a word hold a definition if they hold a phrase: not "(v.)" or "(s)"."""
    found = _ASIDE.fullmatch(text)
    if found is None or not is_word(found[1]) or (found[1][-1] != " " and found[2] != "s"):
        return Item(text)
    return Item(found[1].strip(), found[2].strip() if " " in found[2] else "")
