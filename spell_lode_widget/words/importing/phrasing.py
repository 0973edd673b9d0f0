"""Take apart what one line or cell says: its bullet, its entries, their definition and notes."""

import re
from collections.abc import Iterator

from spell_lode_widget.words.importing.labels import (
    Label,
    is_form_field,
    is_tag,
    is_title,
    label_of,
)
from spell_lode_widget.words.spelling import Skipped, is_any_letter
from spell_lode_widget.words.word_list import Entry, Piece

HEADING = "looks like a heading"
UNCLEAR = "is not a word or a short phrase"
_LONGEST_PHRASE = 5  # words

# Word's bullets arrive as private-use characters, or as "o" and a tab.
_MARKERS = re.compile(
    r"""(?:(?: \(?\d{1,7}\s?[.):\]-]+(?!\d) | \#?\d{1,7}(?=\s) | \[[\ xX]?\] | o(?=\t)
             | \(?(?:[A-Za-z]|[ivx]{2,5})(?:\)|\.(?=\s))(?!\w)
             | [-*+>–—•·‣◦§\u2043\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff]+ )\s*)*+""",
    re.VERBOSE,
)
_BRACKETS = re.compile(r"[(\[][^()\[\]]*+[)\]]?")
_BREAK = re.compile(r"[,;|\t]|\s\d{1,7}[.)]\s")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
# A colon, a dash, or any run of symbols, such as a flashcard program lets its user choose.
_DEFINES = re.compile(r"[-=<>:/\\~#@^$%+]{2,}|\*{3,}|[:=~→]|\s[-–—>]\s|(?<=\w)(?:-\s|[–—]\s?)")
_AFFIX = re.compile(r"(?:^|[\s(\[])[-–—]\w")
_ARTICLE = re.compile(r"(?:an?|the|to) ", re.IGNORECASE)
_SENTENCE = re.compile(r"\S+ .*[.!?]")
_JOINER = re.compile(r"(?<=[^-.])[-\u2010\u2011.·](?=[^-.])|['’‘\u00b4`]|^[¿¡]|[.?!]$")
_ENDING = re.compile(r"(\w*)\([-–]?(\w+)[-–]?\)(\w*)|(\w+) ?[(/][-–]?(e?s|ly|ally)\)?()")
_WORD_AND_ENDING = re.compile(r"\w+(\(s\)| \(\S+\))")
# Endings that change the letters before them: "baby(ies)" does not mean "babyies".
_RESPELLS = re.compile(r"y\(-?i(?!ng)|e\(-?[aei]|\(-?ves")


def unmarked(text: str) -> str:
    """Text without the numbers and bullets before it.

    >>> unmarked("12) ore"), unmarked("- [ ] ore")
    ('ore', 'ore')
    """
    return text if text.isalpha() else _MARKERS.sub("", text, count=1)


def unbracketed(text: str) -> str:
    """Text of the same length with its brackets blanked, since nothing in them divides a line."""
    return _BRACKETS.sub(lambda found: "_" * len(found[0]), text)


def has_letters(text: str) -> bool:
    """Whether text says more than a number, a bullet or a ruled line does."""
    return text.isalpha() or any(map(str.isalpha, unmarked(text)))


def is_word(text: str) -> bool:
    """Whether text is one word in any script, but for a bullet and punctuation around it."""
    return text.isalpha() or _length(_bare(unmarked(text))) == 1


def is_list(text: str) -> bool:
    """Whether text is mostly single words between commas.

    >>> is_list("ore, rock salt, gem"), is_list("a hard, grey rock")
    (True, False)
    """
    members = _members(text)
    return len(members) > 1 and 2 * sum(map(is_word, members)) > len(members)


def sounds_like_definition(text: str) -> bool:
    return len(text.split()) >= (3 if _ARTICLE.match(text) else _LONGEST_PHRASE)


def defining(text: str) -> tuple[str, str] | None:
    """The two sides of "word - definition", "word: definition" or "word = definition"."""
    found = _DEFINES.search(unbracketed(text))
    return found and (text[: found.start()].strip(), text[found.end() :].strip(" \t,"))


def pieces_of(cell: str, line: int = 0, definition: str = "") -> list[Piece]:
    """All that a line or a cell says. A `definition` from another cell goes to its entries.

    >>> [piece.text for piece in pieces_of("1. busy/business, accident(ally), lode (n.)")]
    ['busy', 'business', 'accident', 'accidentally', 'lode', '(n.)']
    """
    if cell.isalpha():
        return [Entry(line, cell, definition)]
    parts = filter(None, map(str.strip, cell.splitlines()))
    return [piece for part in parts for piece in _line(part, line, definition)]


def entries_in(cell: str) -> list[Entry]:
    return [piece for piece in pieces_of(cell) if isinstance(piece, Entry)]


def _line(written: str, line: int, definition: str) -> list[Piece]:
    text = unmarked(written)
    if not has_letters(text):
        return [Skipped(line, written, "has no letters")]
    if text.rstrip("*").endswith(":"):
        return [Skipped(line, written, HEADING)]
    members = _members(text)
    if len(members) > 1 and all(map(defining, members)):  # "ore - rock, gem - jewel"
        return [piece for member in members for piece in _sides(member, line, definition)]
    if defining(text):
        return _sides(text, line, definition)
    if not is_list(text):
        if text[0].isupper() and _SENTENCE.fullmatch(text) and "(" not in text:
            return [Skipped(line, written, UNCLEAR)]
        if members[1:] and is_word(members[0]) and sounds_like_definition(members[1]):
            return _sides(_BREAK.sub(" = ", text, count=1), line, definition)
    pieces = [piece for member in members for piece in _member(member, line, definition)]
    # Words are not picked out of a line that is otherwise unclear: "skip" from "to hop, skip".
    faults = [p for p in pieces if isinstance(p, Skipped) and p.reason in (UNCLEAR, HEADING)]
    if any(" " in fault.text for fault in faults) and not is_list(text):
        return [Skipped(line, written, faults[0].reason)]
    return pieces


def _sides(text: str, line: int, definition: str) -> list[Piece]:
    """A line in two halves: an entry and its definition, or a label and its list."""
    left, right = defining(text) or (text, "")
    label = label_of(left)
    introduces = label in (Label.WORDS, Label.GROUP) or len(unbracketed(left).split()) > 2
    numbered = left[:1].isupper() and left.rstrip("0123456789 ").lower() == "word"
    if (introduces and is_list(right) and "," not in left) or (numbered and is_word(right)):
        return [Skipped(line, left, HEADING), *_list(right, line, definition)]
    is_header = label is Label.WORDS and label_of(right) is Label.DEFINITIONS
    if is_header or _AFFIX.match(right) or (is_form_field(left) and text.startswith(f"{left}:")):
        return [Skipped(line, text, HEADING)]
    heads = _members(left)
    if _AND.search(left) and heads[1:]:  # "lock, stock and barrel" is one phrase
        return [Skipped(line, text, UNCLEAR)]
    pieces = _list(left, line, definition or right)
    if not any(isinstance(piece, Entry) for piece in pieces):
        return [Skipped(line, text, HEADING if label or is_title(left) else UNCLEAR)]
    return [*pieces, Skipped(line, right, "is a note")] if definition and right else pieces


def _list(text: str, line: int, definition: str) -> list[Piece]:
    return [piece for member in _members(text) for piece in _member(member, line, definition)]


def _members(text: str) -> list[str]:
    """The members of "ore, gem and lode", or of "ore 2. gem 3. lode"."""
    cuts = [0, *(at for found in _BREAK.finditer(unbracketed(text)) for at in found.span())]
    members = [text[start:end] for start, end in zip(cuts[::2], [*cuts[1::2], None], strict=True)]
    if len(members) > 1 and len(last := _AND.split(members[-1])) == 2 and is_word(last[1].strip()):
        members[-1:] = last
    members = [member.strip() for member in members]
    return [bare for each in members if (bare := each if _AFFIX.match(each) else unmarked(each))]


def _member(text: str, line: int, definition: str) -> Iterator[Piece]:
    """One member of a list: its spellings, then any note in brackets or endings after it."""
    bare = _bare(text)
    if spellings := _spellings(bare):
        alone = spellings[0] if len(spellings) == 1 or _WORD_AND_ENDING.fullmatch(bare) else None
        yield from (Entry(line, each, definition, each != alone) for each in spellings)
        return
    cut = re.search(r"[(\[]|\s[-–—]\w", text)
    head, note = (_bare(text[: cut.start()]), text[cut.start() :].strip()) if cut else ("", "")
    spellings, inside = _spellings(head), note.strip("()[].-–— ")
    if note[:1] in ("-", "–", "—") and not _ARTICLE.match(inside):  # "Adding -ing", "hop -ped"
        if not head.islower() or not is_word(head) or is_title(head):
            yield Skipped(line, text, HEADING)
            return
    elif " " in inside and not definition and not _AFFIX.search(note.lstrip("-–—")):
        definition, note = inside, ""
    if not spellings:
        yield Skipped(line, text, UNCLEAR if has_letters(text) else "has no letters")
        return
    yield from (Entry(line, each, definition, len(spellings) > 1) for each in spellings)
    if note:
        yield Skipped(line, note, f"is a note on {head}")


def _spellings(text: str) -> list[str]:
    """The entry that text is, or the two that "accident(ally)" and "busy/business" stand for."""
    if _length(text):
        return [text]
    if found := _ENDING.fullmatch(text):
        before, part, after = (group for group in found.groups() if group is not None)
        both = [before + after, before + part + after]
        return [] if is_tag(part) or _RESPELLS.search(text) or not all(map(_length, both)) else both
    forms = [_spellings(form.strip()) for form in text.split("/")] if "/" in text else []
    alike = len({_length(form[0]) for form in forms if form}) == 1
    return [spelling for form in forms for spelling in form] if alike and all(forms) else []


def _length(text: str) -> int:
    """How many words an entry has, or 0 if text is no entry."""
    words = [_JOINER.sub("", word) for word in text.split()]
    spelled = all(word.isalpha() or (word and all(map(is_any_letter, word))) for word in words)
    return len(words) if spelled and len(words) <= _LONGEST_PHRASE else 0


def _bare(text: str) -> str:
    """Text without quotes, emphasis or a full stop. The apostrophe of "girls'" stays."""
    text = " ".join(text.strip(' \xa0"“”„«»*_`…,;').split())
    if not text.startswith(("¿", "¡")) and "." not in text[:-1].rstrip("."):
        text = text.rstrip('.!?"”»*_`')
    quoted = text.startswith(("'", "‘")) and text.endswith(("'", "’"))
    return text[1:-1] if quoted else text
