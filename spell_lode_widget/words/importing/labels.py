"""The words that teachers put above and beside a list, rather than in it."""

import re

from spell_lode_widget.words.spelling import fold

WEEKDAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"

# What a header says that its column holds. A group is one list among several, such as "Week 2".
WORDS, DEFINITIONS, GROUP, OTHER = "words", "definitions", "group", "other"
_HEADERS = {
    WORDS: r"((spelling|vocabulary|vocab|key|target|sight|new) ?)?words?( ?list)?"
    r"|spellings?( list)?|vocab(ulary)?( list)?|terms?|headwords?",
    DEFINITIONS: r"(word )?(definitions?|meanings?)|def|descriptions?|clues?|hints?",
    GROUP: r"(week|wk|list|group|set|unit|term|level|year|grade|day|word|words|column)"
    rf"( ?\d+| [a-z])( words)?|\w+ (words|group|list)|{WEEKDAYS}|english|french|spanish|german"
    r"|italian|portuguese|welsh|irish|latin|dutch|polish|british|american|singular|plural",
    OTHER: r"#|no|nr|num|number|id|index|rank|(example )?sentences?|examples?|notes?"
    r"|comments?|part of speech|pos|word (class|type)|type|category|topic|theme|week|date|level"
    r"|difficulty|grade|year|group|unit|list|syllables|length|letters|frequency|count|score|points"
    r"|synonyms?|antonyms?|translation|pattern|rule|look|say|cover|write|check",
}
# What a list is divided into, as a column's header or with a number after it.
DIVISION = "week|wk|lesson|list|unit|set|term|day|session|level|stage|year|grade|group|section"
_NUMBER = r"\d+[a-z]?|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_MONTH = "|".join(f"{month[:3]}({month[3:]})?" for month in MONTHS.split("|"))
_NUMBERED = re.compile(
    rf"([^\W\d]+ ){{0,2}}({DIVISION})( ?#?\d| ({_NUMBER})\b)"
    rf"|.*(\d(st|nd|rd|th)? ({_MONTH})\b|\b({_MONTH}) \d)"
)
# What a worksheet asks for or says before a colon, as in "Teacher: Mrs Oak".
FORM_FIELD = re.compile(
    "(?=[A-Z])(?i:name|date|class|teacher|school|subject|topic|theme|title|focus|rule|pattern|due"
    "|test|score|week|term|year|grade|notes?|spec|instructions|definition|meaning|example|sentence):"
)
# What a column beside the words holds when it sorts them.
TAG = re.compile(
    "(?i)n|v|noun|verb|adjective|adverb|pronoun|preposition|conjunction|adj|adv"
    "|yes|no|true|false|easy|medium|hard"
)
# How a title speaks of a list. "last week" and "spelling bee" could be on one, so need a capital.
TITLE = re.compile(
    r"\b(?i:words|spellings|vocabulary|homophones|(pre|suf)fix(es)?|adding|endings?)\b"
    r"|^(?=[A-Z]).*\b(?i:spelling|list|week|unit|lesson|test)\b"
)


def plain(text: str) -> str:
    """A header as it is compared: folded, and without its punctuation."""
    return " ".join(re.sub(r"[():.*]", "", fold(text)).replace("_", " ").split())


def label_of(text: str) -> str | None:
    """What `text` would say as a header, if it is a usual one."""
    name = plain(text[:60])
    return next((label for label, names in _HEADERS.items() if re.fullmatch(names, name)), None)


def is_numbered(text: str) -> bool:
    """Whether a heading is one of a series.

    >>> [is_numbered(text) for text in ("Week 3: adding -ing", "Set B", "w/c 5th Oct", "Set up")]
    [True, True, True, False]
    """
    return bool(_NUMBERED.match(plain(text[:60])))


def stem_of(text: str) -> str:
    """The word before a heading's number, in any language: "semaine" of "Semaine 2"."""
    found = re.match(r"[#*_ ]*([^\W\d_]{2,20}) #?\d{1,3}\b", text)
    return fold(found[1]) if found else ""


def has_capital(text: str) -> bool:
    """Whether text opens with a capital that its first word would not have anyway."""
    text = text.lstrip("*_")
    return text[:1].isupper() and not re.match(rf"({WEEKDAYS}|{MONTHS}|i|mrs?)\b", fold(text[:12]))
