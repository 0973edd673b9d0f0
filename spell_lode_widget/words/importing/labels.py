"""The words that teachers put above and beside a list, rather than in it."""

import re
from enum import Enum, auto

from spell_lode_widget.words.spelling import fold

WEEKDAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"


class Label(Enum):
    """What a header says that its column holds."""

    WORDS = auto()
    DEFINITIONS = auto()
    GROUP = auto()  # One list among several, such as "Week 2" or "French".
    OTHER = auto()


_PATTERNS = {
    Label.WORDS: r"((spelling|vocabulary|vocab|key|target|sight|new) ?)?words?( ?list)?"
    r"|spellings?( list)?|vocab(ulary)?( list)?|terms?|headwords?",
    Label.DEFINITIONS: r"(word )?(definitions?|meanings?)|def|descriptions?|clues?|hints?",
    Label.GROUP: r"(week|wk|list|group|set|unit|term|level|year|grade|day|word|words|column)"
    rf"( ?\d+| [a-z])( words)?|\w+ (words|group|list)|{WEEKDAYS}|english|french|spanish|german"
    r"|italian|portuguese|welsh|irish|latin|dutch|polish|british|american|singular|plural",
    Label.OTHER: r"#|no|nr|num|number|id|index|rank|(example )?sentences?|examples?|notes?"
    r"|comments?|part of speech|pos|word (class|type)|type|category|topic|theme|week|date|level"
    r"|difficulty|grade|year|group|unit|list|syllables|length|letters|frequency|count|score|points"
    r"|synonyms?|antonyms?|translation|pattern|rule|look|say|cover|write|check",
}
_LABELS = {label: re.compile(pattern) for label, pattern in _PATTERNS.items()}

# What a worksheet asks for or says before a colon, as in "Teacher: Mrs Oak".
_FORM_FIELD = re.compile(
    "name|date|class|teacher|school|subject|topic|theme|title|focus|rule|pattern|due|test|score"
    "|week|term|year|grade|notes?|spec|instructions|definition|meaning|example|sentence"
)
# What a column beside the words holds when it sorts them.
_TAG = re.compile(
    "n|v|noun|verb|adjective|adverb|pronoun|preposition|conjunction|adj|adv"
    "|yes|no|true|false|easy|medium|hard"
)
# How a title speaks of a list. "last week" and "spelling bee" could be on one, so need a capital.
_TITLE = re.compile(
    r"\b(words|spellings|vocabulary|homophones|(pre|suf)fix(es)?|adding|endings?)\b", re.IGNORECASE
)
_CAPITAL_TITLE = re.compile(r"\b(spelling|list|week|unit|lesson|test)\b", re.IGNORECASE)


def plain(text: str) -> str:
    """A header as it is compared: folded, and without its punctuation.

    >>> plain(" Spelling_Word(s): ")
    'spelling words'
    """
    return " ".join(re.sub(r"[():.*]", "", fold(text)).replace("_", " ").split())


def label_of(text: str) -> Label | None:
    """What `text` would say as a header, if it is a usual one."""
    name = plain(text[:60])
    return next((label for label, pattern in _LABELS.items() if pattern.fullmatch(name)), None)


def is_form_field(text: str) -> bool:
    return text[:1].isupper() and bool(_FORM_FIELD.fullmatch(fold(text)))


def is_tag(text: str) -> bool:
    return bool(_TAG.fullmatch(text.lower()))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text) or (text[:1].isupper() and _CAPITAL_TITLE.search(text)))


def has_capital(text: str) -> bool:
    """Whether text opens with a capital that its first word would not have anyway."""
    text = text.lstrip("*_")
    return text[:1].isupper() and not re.match(rf"({WEEKDAYS}|{MONTHS}|i|mrs?)\b", fold(text[:12]))
