"""Take apart what one line or cell says: its bullet, its entries, their definition and notes."""

import re

from spell_lode_widget.words.importing import labels
from spell_lode_widget.words.spelling import Skipped, is_any_letter
from spell_lode_widget.words.word_list import UNCLEAR, Entry, Piece

HEADING = "looks like a heading"
_LONGEST_PHRASE = 5  # words

# Arrows, shapes and emoji. Word's bullets arrive as private-use characters, or as "o" and a tab.
_PICTURES = "\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f300-\U0001faff"
_MARKERS = re.compile(
    rf"""(?:(?: \(?\d{{1,7}}\s?[.):\]-]+(?!\d) | \#?\d{{1,7}}(?=\s) | \[[\ xX]?\] | o(?=\t)
             | \(?(?:[A-Za-z]|[ivx]{{2,5}})(?:\)|\.(?=\s))(?!\w)
             | [-*+>–—•·‣◦§\u2043{_PICTURES}]+ )\s*)*+""",
    re.VERBOSE,
)
_BRACKETS = re.compile(r"[(\[][^()\[\]]*+[)\]]?")
_BREAK = re.compile(r"[,;|\t]|\s\d{1,7}[.)]\s")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
# A colon, a dash, or any run of symbols, such as a flashcard program lets its user choose.
_DEFINES = re.compile(
    r"[-=<>:/\\~#@^$%+]{2,}|\*{3,}|[:=~→]|\s[-–—>]\s|(?<=\w)(?:-\s|[–—]\s?)"
    r"|(?<=[^\W_])(?:[#@^\\]|[&.]{2,}+)(?=[^\W\d_])"
)
_ADDRESS = re.compile(r"(?:[\w ]+: *)?[<(]?(?:https?://|www\.|[\w.]+@\w+\.\w)")
_AFFIX = re.compile(r"(?:^|[\s(\[])[-–—]\w")
_ARTICLE = re.compile(r"(?:an?|the|to) ", re.IGNORECASE)
_JOINER = re.compile(r"(?<=[^-.])[-\u2010\u2011.·](?=[^-.])|['’‘\u00b4`]|^[¿¡]|[.?!]$")
_ENDING = re.compile(r"(\w*)\([-–]?(\w+)[-–]?\)(\w*)|(\w+) ?[(/][-–]?(e?s|ly|ally)\)?()")
_WORD_AND_ENDING = re.compile(r"\w+(\(s\)| \(\S+\))")
# Endings that change the letters before them: "baby(ies)" does not mean "babyies".
_RESPELLS = re.compile(r"y\(-?i(?!ng)|e\(-?[aei]|\(-?ves")


def unmarked(text: str) -> str:
    """Text without the numbers and bullets before it."""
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
    """Whether text is mostly single words between commas, as "a hard, grey rock" is not."""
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
    if not has_letters(text) or re.search(r"(:\**|^\w+-\W.*\w-)$", text):  # "un- and dis-"
        return [Skipped(line, written, HEADING if has_letters(text) else "has no letters")]
    if _ADDRESS.match(text):
        return [Skipped(line, written, "is an address")]
    members = _members(text)
    if defining(text):  # once, or many times over: "ore - rock, gem - jewel"
        pairs = members if members[1:] and all(map(defining, members)) else [text]
        return [piece for pair in pairs for piece in _sides(pair, line, definition)]
    pieces = _list(text, line, definition)
    if is_list(text):
        return pieces
    if text[0].isupper() and re.fullmatch(r"[^\s(]+ [^(]*[.!?]", text):  # a sentence
        return [Skipped(line, written, UNCLEAR)]
    if members[1:] and is_word(members[0]) and sounds_like_definition(members[1]):
        return _sides(_BREAK.sub(" = ", text, count=1), line, definition)
    # Words are not picked out of a line that is otherwise unclear: "skip" from "to hop, skip".
    faults = [p for p in pieces if isinstance(p, Skipped) and p.reason in (UNCLEAR, HEADING)]
    is_unclear = any(" " in fault.text for fault in faults)
    return [Skipped(line, written, faults[0].reason)] if is_unclear else pieces


def _sides(text: str, line: int, definition: str) -> list[Piece]:
    """A line in two halves: an entry and its definition, or a label and its list."""
    left, right = defining(text) or (text, "")
    label = labels.label_of(left)
    introduces = label in (labels.WORDS, labels.GROUP) or len(unbracketed(left).split()) > 2
    numbered = re.fullmatch(r"W(?i:ord)[\d ]*", left) and is_word(right)
    if (introduces and is_list(right) and "," not in left) or numbered:
        return [Skipped(line, left, HEADING), *_list(right, line, definition)]
    if _AFFIX.match(right):
        return _member(f"{left} {right}", line, definition)
    is_header = (label, labels.label_of(right)) == (labels.WORDS, labels.DEFINITIONS)
    if is_header or labels.FORM_FIELD.match(text):
        return [Skipped(line, text, HEADING)]
    pieces = _list(left, line, definition or right)
    is_phrase = _AND.search(left) and _members(left)[1:]  # "lock, stock and barrel"
    if is_phrase or not any(isinstance(piece, Entry) for piece in pieces):
        return [Skipped(line, text, HEADING if label or labels.TITLE.search(left) else UNCLEAR)]
    return [*pieces, Skipped(line, right, "is a note")] if definition and right else pieces


def _list(text: str, line: int, definition: str) -> list[Piece]:
    return [piece for member in _members(text) for piece in _member(member, line, definition)]


def _members(text: str) -> list[str]:
    """The members of "ore, gem and lode", or of "ore 2. gem 3. lode"."""
    cuts = [0, *(at for found in _BREAK.finditer(unbracketed(text)) for at in found.span())]
    members = [text[start:end] for start, end in zip(cuts[::2], [*cuts[1::2], None], strict=True)]
    if len(members) > 1 and len(last := _AND.split(members[-1])) == 2 and is_word(last[1].strip()):
        members[-1:] = last
    stripped = map(str.strip, members)
    return [bare for each in stripped if (bare := each if _AFFIX.match(each) else unmarked(each))]


def _member(text: str, line: int, definition: str) -> list[Piece]:
    """One member of a list: its spellings, then any note in brackets or endings after it."""
    cut = None if _spellings(_bare(text)) else re.search(r"[(\[<]|\s[-–—]\w", text)
    head, note = (text[: cut.start()], text[cut.start() :].strip()) if cut else (text, "")
    head, inside = _bare(head), note.strip("()[].-–— ")
    if _AFFIX.match(note) and note[0] not in "([" and not _ARTICLE.match(inside):
        if not (head.islower() and is_word(head)) or labels.TITLE.search(head):
            return [Skipped(line, text, HEADING)]  # "Adding -ing", and not "hop -ped"
    elif " " in inside and not (definition or is_list(inside) or _AFFIX.search(note[1:])):
        definition, note = inside, ""
    if not (spellings := _spellings(head)):
        return [Skipped(line, text, UNCLEAR if has_letters(text) else "has no letters")]
    alone = spellings[0] if len(spellings) == 1 or _WORD_AND_ENDING.fullmatch(head) else None
    entries = [Entry(line, each, definition, variant=each != alone) for each in spellings]
    return [*entries, Skipped(line, note, f"is a note on {head}")] if note else [*entries]


def _spellings(text: str) -> list[str]:
    """The entry that text is, or the two that "accident(ally)" and "busy/business" stand for."""
    if _length(text):
        return [text]
    if found := _ENDING.fullmatch(text):
        before, part, after = (group for group in found.groups() if group is not None)
        both = [before + after, before + part + after]
        is_note = labels.TAG.fullmatch(part) or _RESPELLS.search(text)
        return both if all(map(_length, both)) and not is_note else []
    forms = [_spellings(form.strip()) for form in text.split("/")] if "/" in text else []
    alike = len({_length(form[0]) for form in forms if form}) == 1
    return [spelling for form in forms for spelling in form] if alike and all(forms) else []


def _length(text: str) -> int:
    """How many words an entry has, or 0 if text is no entry."""
    words = [_JOINER.sub("", word) for word in text.split()]
    spelled = all(word.isalpha() or (word and all(map(is_any_letter, word))) for word in words)
    return len(words) if spelled and len(words) <= _LONGEST_PHRASE else 0


def _bare(text: str) -> str:
    """Text without quotes, emphasis, emoji or a full stop. The apostrophe of "girls'" stays."""
    text = " ".join(re.sub(f"[{_PICTURES}]", " ", text).strip(' \xa0"“”„«»*_`…,;').split())
    if not text.startswith(("¿", "¡")) and "." not in text[:-1].rstrip("."):
        text = text.rstrip('.!?"”»*_`')
    return text[1:-1] if text.startswith(("'", "‘")) and text.endswith(("'", "’")) else text
