"""What a teacher sets: boards with words to find, lessons to take, and the help allowed."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.files import digest
from spell_lode_widget.lode.scoring import WORD_LENGTHS
from spell_lode_widget.lode.series import Board
from spell_lode_widget.lode.view import ENDED, Status
from spell_lode_widget.words.lexicon import DEFAULT_ID, Lexicon, shipped_lexicon, with_targets
from spell_lode_widget.words.spelling import capitals, is_letters

Show: TypeAlias = Literal["words", "definitions", "spoken"]
Difficulty: TypeAlias = Literal["normal", "easy"]

SHOWS: tuple[Show, ...] = ("words", "definitions", "spoken")
DIFFICULTIES: tuple[Difficulty, ...] = ("normal", "easy")
MOST_WORDS = 300
_DEFINITION_CHARACTERS = 300
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, kw_only=True, eq=False)
class AssignmentSpec:
    """An assignment as data. The boards accept the `shipped` list and their own targets.

    A target is named by its tiles, and `phrases` has the text of any that is written otherwise.
    `plain_deal` is the `deal` of the list's plain words alone, where that differs. It is all that
    the first release dealt, and work on those boards counts.
    """

    title: str
    boards: tuple[Board, ...]
    definitions: Mapping[str, str]
    phrases: Mapping[str, str] = field(default_factory=dict)
    show: Show = "words"
    language: str = "en"
    difficulty: Difficulty = "normal"
    lessons: tuple[str, ...] = ()
    own_lessons: Mapping[str, Json] = field(default_factory=dict)
    hints: bool = True
    undo: bool = True
    reveal: bool = True
    shipped: str = DEFAULT_ID
    plain_deal: str | None = None

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every target, board by board."""
        return tuple(target.word for board in self.boards for target in board.targets)

    @cached_property
    def deal(self) -> str:
        return fingerprint(self.shipped, self.boards)

    @cached_property
    def id(self) -> str:
        """What work is kept under. Other rules on the same boards make another assignment."""
        return self._id_for(self.deal)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Its `id`, and the one that it had with its plain words alone."""
        return tuple(self._id_for(deal) for deal in (self.deal, self.plain_deal) if deal)

    def counts(self, played: "AssignmentSpec") -> bool:
        """Whether work on the boards of another assignment is work on these."""
        return played.deal in (self.deal, self.plain_deal)

    def reveals(self, status: Status) -> bool:
        """Whether a round shows its answers. Hidden words outlast a lost one, for the next try."""
        return self.reveal and (status in ENDED if self.show == "words" else status == "complete")

    def written(self, word: str) -> str:
        """A target in lower case, with any spaces and full stops."""
        return self.phrases.get(word, word)

    def shown(self, word: str) -> str:
        """A target as the checklist, the worksheets and the report print it."""
        return capitals(self.written(word))

    def prompt(self, word: str) -> str:
        """What a pupil reads of a target: the word, or any definition, which does not spell it."""
        if self.show == "words":
            return self.shown(word)
        forms = "|".join(map(re.escape, self.written(word).split(" / "))).replace("'", "['’]")
        short = len(word) < WORD_LENGTHS[0]  # and so a part of many other words
        spelled = rf"\b(?:{forms})(?=s?\b)" if short else forms
        return re.sub(spelled, "____", self.definitions.get(word, ""), flags=re.IGNORECASE)

    def _id_for(self, deal: str) -> str:
        rules = [self.show, self.hints, self.undo, self.reveal]
        return digest(json.dumps([deal, self.title, rules]))


def fingerprint(shipped: str, boards: Sequence[Board]) -> str:
    """A digest of all that a score depends on."""
    dealt = [
        [board.state.layout, board.state.opening, [target.path for target in board.targets]]
        for board in boards
    ]
    return digest(json.dumps([shipped, dealt]))


def is_plain(word: str) -> bool:
    """Whether ordinary Spell Lode could accept a word."""
    return is_letters(word) and len(word) in WORD_LENGTHS


@lru_cache(maxsize=4)
def accepted_words(shipped: str, targets: frozenset[str]) -> Lexicon:
    english = shipped_lexicon(shipped)
    more = [word for word in targets if is_plain(word) and word not in english]
    others = (word for word in targets if not is_plain(word))
    return with_targets(english | more if more else english, others)


def definitions_for(
    boards: Iterable[Board], given: Mapping[str, str], show: Show
) -> dict[str, str]:
    """The definitions that pupils see. Beside a spoken word, one tells it from a homophone."""
    words = [target.word for board in boards for target in board.targets if show != "words"]
    lacking = sorted(word for word in words if not given.get(word, "").strip())
    if lacking and show == "definitions":
        named = listed([*lacking[:5], f"{len(lacking) - 5} more"] if lacking[5:] else lacking)
        raise LexiconError(
            f'show="definitions" needs a definition for every word, and there is none for {named}.'
            ' Add them in a second column, or use show="words".'
        )
    return {
        word: _shortened(" ".join(given[word].split())) for word in words if word not in lacking
    }


def checked_language(language: object) -> str:
    tag = language.strip().replace("_", "-") if isinstance(language, str) else ""
    if not _LANGUAGE.fullmatch(tag):
        raise ValueError(
            f'language must be a code, such as "es" or "en-GB", not {quoted(language)}.'
        )
    return tag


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
