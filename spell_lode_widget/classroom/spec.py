"""What a teacher sets: boards with words to find, lessons to take, and the help allowed."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

from spell_lode_widget.classroom import starter
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.files import digest
from spell_lode_widget.lode.series import Board, series
from spell_lode_widget.words.lexicon import DEFAULT_ID, Lexicon, as_lexicon, shipped_lexicon

Show: TypeAlias = Literal["words", "definitions"]
Words: TypeAlias = str | os.PathLike[str] | Mapping[str, str] | Iterable[str]

SHOWS: tuple[Show, ...] = ("words", "definitions")
MOST_WORDS = 300
_DEFINITION_CHARACTERS = 300
_HEADER = "is the header"  # nobody expects that line on a board


@dataclass(frozen=True, kw_only=True, eq=False)
class AssignmentSpec:
    """An assignment as data. The boards accept the `shipped` list and their own targets."""

    title: str
    boards: tuple[Board, ...]
    definitions: Mapping[str, str]
    show: Show = "words"
    lessons: tuple[str, ...] = ()
    own_lessons: Mapping[str, Json] = field(default_factory=dict)
    hints: bool = True
    undo: bool = True
    reveal: bool = True
    shipped: str = DEFAULT_ID

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every target, board by board."""
        return tuple(target.word for board in self.boards for target in board.targets)

    @cached_property
    def deal(self) -> str:
        """A fingerprint of all that a score depends on."""
        boards = [
            [board.state.layout, board.state.opening, [target.path for target in board.targets]]
            for board in self.boards
        ]
        return digest(json.dumps([self.shipped, boards]))

    @cached_property
    def id(self) -> str:
        """What work is kept under. Other rules on the same boards make another assignment."""
        rules = [self.show, self.hints, self.undo, self.reveal]
        return digest(json.dumps([self.deal, self.title, rules]))

    def prompt(self, word: str) -> str:
        """What a pupil is shown of a target: the word, or a definition that does not spell it."""
        if self.show == "words":
            return word.upper()
        return re.sub(word, "____", self.definitions[word], flags=re.IGNORECASE)


@lru_cache(maxsize=4)
def accepted_words(shipped: str, targets: frozenset[str]) -> Lexicon:
    english = shipped_lexicon(shipped)
    more = [word for word in targets if word not in english]
    return english | more if more else english


def read_words(words: Words | None) -> tuple[Lexicon, str]:
    """A teacher's list, however it is given, and a title for it.

    >>> list(read_words("Island, friend")[0])
    ['friend', 'island']
    """
    if words is None:
        return Lexicon(starter.DEFINITIONS, definitions=starter.DEFINITIONS), starter.TITLE
    if isinstance(words, str) and not re.search(r"[./\\]", words):
        typed = re.findall(r"[^\s,;]+", words)
        words = typed if len(typed) > 1 else words
    if isinstance(words, str | os.PathLike):
        return Lexicon.load(words), Path(words).stem[: limits.NAME_CHARACTERS]
    if isinstance(words, Mapping):
        if not all(isinstance(text, str) for pair in words.items() for text in pair):
            raise LexiconError("Each word and each definition must be text.")
        return Lexicon(words, definitions=words), "Spelling"
    return as_lexicon(words), "Spelling"


def deal_boards(words: Lexicon, seed: Seed) -> tuple[tuple[Board, ...], dict[str, str]]:
    """The boards for a list, and the reason for each line or word that is on none of them."""
    if len(words) > MOST_WORDS:
        raise LexiconError(
            f"An assignment takes at most {MOST_WORDS} words, and this list has {len(words):,}."
        )
    made = series(words, seed=seed, lexicon=accepted_words(DEFAULT_ID, frozenset(words)))
    if not made.boards:
        word, reason = next(iter(made.left_out.items()))
        raise LexiconError(f"No word of this list can go on a board: {word} {reason}.")
    lines = (skip for skip in words.skipped if skip.reason != _HEADER and skip.text not in words)
    return made.boards, {skip.text: skip.reason for skip in lines} | dict(made.left_out)


def definitions_for(boards: Iterable[Board], given: Mapping[str, str]) -> dict[str, str]:
    """A definition for every target, or an error that names those without one."""
    words = [target.word for board in boards for target in board.targets]
    if lacking := sorted(word for word in words if not given.get(word, "").strip()):
        named = listed([*lacking[:5], f"{len(lacking) - 5} more"] if lacking[5:] else lacking)
        raise LexiconError(
            f'show="definitions" needs a definition for every word, and there is none for {named}.'
            ' Add them in a second column, or use show="words".'
        )
    return {word: _shortened(" ".join(given[word].split())) for word in words}


def checked_title(title: object) -> str:
    if not isinstance(title, str) or not 0 < len(title.strip()) <= limits.NAME_CHARACTERS:
        raise ValueError(
            f"A title is text of 1 to {limits.NAME_CHARACTERS} characters, not {quoted(title)}."
        )
    return one_line(title)


def one_line(text: str) -> str:
    r"""Text that is safe to print: no line breaks, control codes or half characters.

    >>> one_line(" Ada\n\x1b Byron ")
    'Ada Byron'
    """
    unsafe = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
    return " ".join(re.sub(unsafe, " ", text).split())


def _shortened(text: str) -> str:
    fits = len(text) <= _DEFINITION_CHARACTERS
    return one_line(text if fits else text[: _DEFINITION_CHARACTERS - 1] + "…")
