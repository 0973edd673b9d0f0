"""What a teacher sets: boards with words to find, lessons to take, and the help allowed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, Self, TypeAlias

from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.lode.scoring import WORD_LENGTHS
from spell_lode_widget.lode.series import Board
from spell_lode_widget.lode.view import ENDED, Status
from spell_lode_widget.words.lexicon import DEFAULT_ID, Lexicon, shipped_lexicon, with_targets
from spell_lode_widget.words.spelling import capitals, is_letters, lower_case

Show: TypeAlias = Literal["words", "definitions", "spoken"]
Difficulty: TypeAlias = Literal["normal", "easy"]

SHOWS: tuple[Show, ...] = ("words", "definitions", "spoken")
DIFFICULTIES: tuple[Difficulty, ...] = ("normal", "easy")
MOST_WORDS = 300
_DEFINITION_CHARACTERS = 300
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class OlderWork:
    """What the readers need, to find and place work that was stored without its boards.

    `page` names a published notebook's saves, `plain_id` is another id that the work may be under,
    and `plans` are the boards that its rounds are numbered by.
    """

    page: str = ""
    plain_id: str = ""
    plans: tuple[Plan, ...] = ()

    def to_json(self, current: Sequence[Plan]) -> list[str]:
        """A board that is still in its place is left blank."""
        plans = (
            "" if plan in current[n : n + 1] else plan.text for n, plan in enumerate(self.plans)
        )
        return [self.page, self.plain_id, *plans] if self.page else []

    @classmethod
    def from_json(cls, texts: Sequence[str], current: Sequence[Plan]) -> Self:
        page, plain_id, *boards = texts or ("", "")
        plans = (
            Plan.read(text) if text or n >= len(current) else current[n]
            for n, text in enumerate(boards)
        )
        return cls(page and checked_id(page), plain_id and checked_id(plain_id), tuple(plans))


@dataclass(frozen=True, kw_only=True, eq=False)
class AssignmentSpec:
    """One version of an assignment. The boards accept the `shipped` list and all the targets.

    Work is kept under the `id`, which lasts while each edit raises the `revision`. `corrections`
    leads from a word of an earlier version to its spelling in this one. `practice` is not for the
    whole class. A target is named by its tiles, and `phrases` has any that is written otherwise.
    """

    id: str
    revision: int = 1
    title: str
    boards: tuple[Board, ...]
    definitions: Mapping[str, str]
    phrases: Mapping[str, str] = field(default_factory=dict)
    corrections: Mapping[str, str] = field(default_factory=dict)
    show: Show = "words"
    language: str = "en"
    difficulty: Difficulty = "normal"
    lessons: tuple[str, ...] = ()
    own_lessons: Mapping[str, Json] = field(default_factory=dict)
    hints: bool = True
    undo: bool = True
    reveal: bool = True
    practice: bool = False
    all_capitals: bool = False
    shipped: str = DEFAULT_ID
    older: OlderWork = field(default_factory=OlderWork)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every target, board by board."""
        return tuple(target.word for board in self.boards for target in board.targets)

    @cached_property
    def plans(self) -> tuple[Plan, ...]:
        return tuple(map(Plan.of, self.boards))

    @property
    def ids(self) -> tuple[str, ...]:
        """Every id that work on this assignment may be under."""
        return (self.id, self.older.plain_id) if self.older.plain_id else (self.id,)

    def counts(self, played: "AssignmentSpec") -> bool:
        """Whether work on another is work on this: it is a version of it, or has its boards."""
        return played.id in self.ids or played.plans in (self.plans, self.older.plans)

    def current(self, word: str) -> str | None:
        """The word of this version that one of any version stands for. None if it was dropped."""
        return word if word in self.words else self.corrections.get(word)

    def reveals(self, status: Status) -> bool:
        """Whether a round shows its answers. Hidden words outlast a lost one, for the next try."""
        return self.reveal and (status in ENDED if self.show == "words" else status == "complete")

    def written(self, word: str) -> str:
        """A target as the teacher wrote it, with any capitals, spaces and full stops."""
        return self.phrases.get(word, word)

    def lower(self, word: str) -> str:
        return " / ".join(dict.fromkeys(lower_case(self.written(word)).split(" / ")))

    def shown(self, word: str) -> str:
        """A target in capitals, as tiles and the report have it."""
        return capitals(self.lower(word))

    def to_learn(self, word: str) -> str:
        """A target as the checklist and the worksheets print it."""
        return self.shown(word) if self.all_capitals else self.written(word)

    def prompt(self, word: str) -> str:
        """What a pupil reads of a target: the word, or any definition, which does not spell it."""
        if self.show == "words":
            return self.to_learn(word)
        forms = "|".join(map(re.escape, self.lower(word).split(" / "))).replace("'", "['’]")
        short = len(word) < WORD_LENGTHS[0]  # and so a part of many other words
        spelled = rf"\b(?:{forms})(?=s?\b)" if short else forms
        return re.sub(spelled, "____", self.definitions.get(word, ""), flags=re.IGNORECASE)


def is_plain(word: str) -> bool:
    """Whether ordinary Spell Lode could accept a word."""
    return is_letters(word) and len(word) in WORD_LENGTHS


@lru_cache(maxsize=8)
def accepted_words(shipped: str, targets: frozenset[str]) -> Lexicon:
    english = shipped_lexicon(shipped)
    more = [word for word in targets if is_plain(word) and word not in english]
    others = (word for word in targets if not is_plain(word))
    return with_targets(english | more if more else english, others)


def definitions_for(words: Iterable[str], given: Mapping[str, str], show: Show) -> dict[str, str]:
    """The definitions that pupils see. Beside a spoken word, one tells it from a homophone."""
    words = [] if show == "words" else list(words)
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


def checked_id(text: object) -> str:
    """An id names a folder, so it is nothing but hexadecimal digits."""
    if not (isinstance(text, str) and re.fullmatch("[0-9a-f]{8,32}", text)):
        raise ValueError(f"An id is 8 to 32 hexadecimal digits, not {quoted(text)}.")
    return text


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
