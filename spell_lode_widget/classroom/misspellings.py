"""Which target a pupil was trying to spell, and which word a teacher was correcting."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.spelling import PUNCTUATION_TILES, fold

_LIKENESS = 0.7  # the share of letters in common, in order, that makes a try a misspelling

# English spellings of one sound, made alike in this order. A run of vowels ends up as one "a".
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"^[gkp]n", "n"),
        (r"^wr", "r"),
        (r"^wh(?=o)|^h(?=our|eir|ones)", ""),
        (r"^wh|^(?=on[c]?e$)", "w"),
        (r"^two", "to"),
        (r"ph|(?<=[lnct]ou)gh$|(?<=^rou)gh|(?<=lau)gh", "f"),
        (r"(?<=[aeiou])gh|(?<=m)[bn]$|(?<=ou)l(?=d)|(?<=a)l(?=[kfm])|t(?=ch)|g(?=n$)", ""),
        (r"[cst]i(?=[oa][nlu])|sh|(?<!s)ch", "S"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"qu", "kw"),
        (r"ch?", "k"),
        (r"x", "ks"),
        (r"d?g(?=[ey])", "j"),
        (r"(?<=..[fkpsS])ed$", "t"),
        (r"(?<=[aeiouy])([^aeiouy]+)e(?=[sd]?$)", r"\1"),
        (r"([aeiouy][wh]?)+", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def meant(attempt: str, targets: Iterable[str], *, real_word: bool = False) -> str | None:
    """The target that an attempt is most like, if it looks or sounds like any.

    A `real_word` that is merely a part of the target was picked off its tiles, and is no try.

    >>> meant("wait", ["weight", "island"], real_word=True), meant("iland", ["weight", "island"])
    ('weight', 'island')
    >>> meant("cause", ["because"], real_word=True)
    """
    typed = _bare(attempt)
    matcher, ranked = SequenceMatcher(None, "", typed), []
    for target in targets:
        matcher.set_seq1(word := _bare(target))
        close = _sound(typed) == _sound(word) or _one_slip_apart(typed, word)
        likeness = matcher.ratio() if close or matcher.quick_ratio() >= _LIKENESS else 0
        if close or (likeness >= _LIKENESS and not (real_word and typed in word)):
            ranked.append((close, likeness, target))
    return max(ranked)[-1] if ranked else None


def corrections(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    """The words that an edit respelled. A real word is taken for a slip only of a near twin.

    >>> corrections(["recieve", "form", "night"], ["receive", "from", "light"])
    {'recieve': 'receive', 'form': 'from'}
    """
    added, found = [word for word in new if word not in old], {}
    for word in (word for word in old if word not in new):
        letters, sound = sorted(_bare(word)), _sound(_bare(word))
        twins = [w for w in added if sorted(_bare(w)) == letters or _sound(_bare(w)) == sound]
        if mended := meant(word, twins if word in Lexicon.default() else added):
            found[word] = mended
    return found


@lru_cache(maxsize=1024)
def _bare(word: str) -> str:
    return "".join(letter for letter in fold(word) if letter not in PUNCTUATION_TILES)


@lru_cache(maxsize=1024)
def _sound(word: str) -> str:
    """A rough key that words share when they sound alike in English.

    >>> _sound("knight") == _sound("nite") != _sound("knife")
    True
    """
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether one letter is added, dropped or changed, or two neighbours are swapped."""
    if min(len(one), len(other)) < 2:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    return max(len(one), len(other)) <= 1 or (len(one) == 2 and one == other[::-1])
