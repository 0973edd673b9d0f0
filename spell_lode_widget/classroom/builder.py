"""From a teacher's list and options to an assignment."""

import io
import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from spell_lode_widget.classroom import starter
from spell_lode_widget.classroom.dealing import Dealer
from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.misspellings import corrections
from spell_lode_widget.classroom.older import with_stored_names
from spell_lode_widget.classroom.spec import (
    DIFFICULTIES,
    MOST_WORDS,
    SHOWS,
    AssignmentSpec,
    checked_id,
    checked_language,
    checked_title,
    definitions_for,
    one_line,
)
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of, yes_or_no
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.words.definitions import meaning_for_prompt
from spell_lode_widget.words.importing import Entry, WordList, read_list
from spell_lode_widget.words.lexicon import Lexicon, as_written
from spell_lode_widget.words.spelling import fault_in_target, lower_case, tiles_for
from spell_lode_widget.words.word_list import check_definition

Words: TypeAlias = str | os.PathLike[str] | Mapping[str, str] | Iterable[str]

UNTITLED = "Spelling"
_HEADER = "is the header"  # nobody expects that line on a board
_FILE_NAME = r"(?i)\w\.(txt|[ct]sv|xlsx?|md|json|docx?|pdf|od[st]|rtf)$"
_SEVERAL = re.compile(r"\S(\s*[,;:\n\t]\s*| [-–—] )\S")


def read_words(
    words: Words | None,
    *,
    column: str | int | None = None,
    sheet: str | None = None,
    section: str | None = None,
) -> tuple[WordList, str]:
    """A teacher's list, however it is given, and a title for it.

    >>> [entry.text for entry in read_words("Años, don't, ice cream")[0].entries]
    ['Años', "don't", 'ice cream']
    """
    title = UNTITLED
    if isinstance(words, os.PathLike) or (isinstance(words, str) and names_a_file(words)):
        read, title = read_list(Path(words), column=column, sheet=sheet), Path(words).stem
    elif isinstance(words, str):
        read = read_list(words, column=column, sheet=sheet)
    elif column is not None or sheet is not None:
        raise LexiconError("column= and sheet= are for a file or pasted text. Leave them out.")
    elif words is None:
        read, title = _listed(starter.DEFINITIONS), starter.TITLE
    else:
        read = _from_lexicon(words) if isinstance(words, Lexicon) else _listed(words)
    if section is not None:
        read = read.section(section)
        title = read.name
    elif len(read.sections) > 1 and len(read.entries) > MOST_WORDS:
        raise LexiconError(
            f"An assignment takes at most {MOST_WORDS} words, and this has {len(read.entries):,}. "
            f"Set one section, as with section={next(iter(read.sections))!r}."
        )
    return read, title[: limits.NAME_CHARACTERS]


def names_a_file(text: str) -> bool:
    """Whether text that could be a path or a typed list is a path.

    >>> [names_a_file(text) for text in ("week 3.txt", "busy/business, friend.")]
    [True, False]
    """
    if "\n" in text:
        return False
    is_named = re.search(_FILE_NAME, text)
    is_path = re.fullmatch(r"(\.{0,2}/|~|\w:).*|[^\s,;]*(\w\.\w{2,8}|\\\w+)", text)
    return bool(is_named or is_path) or os.path.isfile(text)  # noqa: PTH113 - it never raises


def skipped_lines(read: WordList) -> dict[str, str]:
    """What a teacher might look for on the boards, of all that a list held beside its entries."""
    kept = {lower_case(entry.text) for entry in read.entries}
    lost = (skip for skip in read.skipped if lower_case(skip.text) not in kept)
    return {skip.text: skip.reason for skip in lost if skip.reason != _HEADER}


def build_spec(
    entries: Sequence[Entry],
    *,
    title: str,
    seed: Seed = 1,
    show: str = "words",
    language: str = "en",
    difficulty: str = "normal",
    lessons: object = (),
    hints: bool = True,
    undo: bool = True,
    reveal: bool = True,
    id: str | None = None,
    replaces: AssignmentSpec | None = None,
    keep_boards: bool = True,
) -> tuple[AssignmentSpec, dict[str, str]]:
    """An assignment, and the reason for each entry that is on none of its boards.

    One that `replaces` another is its next version, and keeps the boards that still fit unless
    told not to. A first version has the `id` given, or else one that its arguments always give.
    """
    targets, left_out = _targets(entries)
    shown, level = one_of("show", show, SHOWS), one_of("difficulty", difficulty, DIFFICULTIES)
    written = {
        word: _either(entry.text.strip(",; \n") for entry in some) for word, some in targets.items()
    }
    meanings = {word: _either(e.definition for e in some) for word, some in targets.items()}
    if shown == "definitions" and _is_english(targets, checked_language(language)):
        meanings = {word: text or meaning_for_prompt(word) or "" for word, text in meanings.items()}
    lesson_names, own_lessons = chosen_lessons(lessons)
    dealer = Dealer(targets, seed, level)
    around = replaces.plans if replaces and keep_boards and replaces.difficulty == level else ()
    boards, plain = (dealer.deal_around(around), ()) if around else dealer.deal()
    words = [target.word for board in boards for target in board.targets]
    spec = AssignmentSpec(
        id=checked_id(id) if id else "",
        title=checked_title(title),
        boards=boards,
        phrases={word: text for word, text in sorted(written.items()) if text != word},
        definitions=definitions_for(words, meanings, shown),
        show=shown,
        language=checked_language(language),
        difficulty=level,
        lessons=lesson_names,
        own_lessons=own_lessons,
        hints=yes_or_no("hints", hints),
        undo=yes_or_no("undo", undo),
        reveal=yes_or_no("reveal", reveal),
    )
    if not (id or replaces):
        spec = with_stored_names(spec, plain)
    if not around:
        spec = replace(spec, boards=dealer.polite(boards))
    return _following(replaces, spec) if replaces else spec, left_out


def _is_english(words: Collection[str], language: str) -> bool:
    """Whether the shipped meanings fit a list. A Spanish list's "pan" is not the English one."""
    known = sum(word in Lexicon.default() for word in words)
    return language.lower().split("-")[0] == "en" and 2 * known > len(words)


def _following(earlier: AssignmentSpec, spec: AssignmentSpec) -> AssignmentSpec:
    """`spec` as the version after `earlier`, or else `earlier` itself if nothing has changed."""
    mended = corrections(earlier.words, spec.words)
    chain = {old: mended.get(new, new) for old, new in earlier.corrections.items()} | mended
    kept = {old: new for old, new in chain.items() if new in spec.words and old not in spec.words}
    spec = replace(
        spec,
        id=earlier.id,
        revision=earlier.revision,
        corrections=kept,
        practice=earlier.practice,
        older=earlier.older,
    )
    if code_of(replace(spec, all_capitals=earlier.all_capitals)) == code_of(earlier):
        return earlier
    return replace(spec, revision=earlier.revision + 1)


def _from_lexicon(words: Lexicon) -> WordList:
    meanings = words.definitions
    entries = {word: Entry(0, as_written(words, word), meanings.get(word, "")) for word in words}
    sections = {name: tuple(entries[w] for w in some) for name, some in words.sections.items()}
    return WordList("The list", tuple(entries.values()), words.skipped, sections)


def _listed(words: object) -> WordList:
    """A list given in Python, each of whose members is one entry."""
    definitions = words if isinstance(words, Mapping) else {}
    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise LexiconError(
            f'A word list is a file, or a list such as ["wolf", "flow"], not {quoted(words)}.'
        )
    if isinstance(words, io.IOBase):
        raise LexiconError("Give the name of the word file, and not the file once it is open.")
    if hasattr(words, "columns") or (not definitions and _has_named_rows(words)):
        raise LexiconError("Give the column that holds the words as a list, or a dict of meanings.")
    entries = []
    for line, text in enumerate(islice(words, limits.LEXICON_WORDS), start=1):
        if not isinstance(text, str):
            raise LexiconError(f"Each word must be text, and {quoted(text)} is not.")
        if not isinstance(definition := definitions.get(text, ""), str):
            raise LexiconError(f"Each definition must be text, and {quoted(definition)} is not.")
        check_definition(text, definition)
        if re.search(_FILE_NAME, text):
            raise LexiconError(f"{quoted(text)} is a file. Give its name alone, not in a list.")
        if text.strip():
            entries.append(Entry(line, text, definition))
    return WordList("The list", tuple(entries), ())


def _has_named_rows(words: object) -> bool:
    """Whether a pandas Series may have its words in its index."""
    return any(isinstance(label, str) for label in getattr(words, "keys", tuple)())


def _targets(entries: Sequence[Entry]) -> tuple[dict[str, list[Entry]], dict[str, str]]:
    """Entries by the tiles that spell them, and those that tiles cannot spell, with the reason."""
    targets: dict[str, list[Entry]] = {}
    left_out = {}
    for entry in entries:
        if _SEVERAL.search(entry.text) and not entry.text.endswith(("!", "?")):
            raise LexiconError(
                f"{quoted(entry.text)} is more than one entry. List each word or phrase by itself, "
                "and keep any meaning apart from it."
            )
        tiles = tiles_for(entry.text)
        if fault := fault_in_target(tiles):
            left_out[one_line(entry.text)[: limits.NAME_CHARACTERS]] = fault
        else:
            targets.setdefault(tiles, []).append(entry)
        if len(targets) > MOST_WORDS:
            raise LexiconError(
                f"An assignment takes at most {MOST_WORDS} words, and this has {len(entries):,}."
            )
    if not targets:
        why = "".join(f": {quoted(text)} {fault}" for text, fault in islice(left_out.items(), 1))
        raise LexiconError(f"No word of this list can go on a board{why}.")
    return targets, left_out


def _either(texts: Iterable[str]) -> str:
    """The texts of entries that are one target, as "everyday" and "every day" are."""
    return " / ".join(dict.fromkeys(filter(None, map(one_line, texts))))
