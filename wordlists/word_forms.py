"""How English words are made from one another: by inflection, and by derivation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

_PREFIX = re.compile(r"^(un|re|dis|in|im|ir|il|non|mis)(?=\w{3})")
_SUFFIXES = re.findall(
    r"\w+",
    "able ably al ally ance ancy ant ary ate ation ator cy d e ed ence ency ent er ery es est ful "
    "hood i ial ible ibly ic ical ies ility ing ion ise ish ism ist ition ity ive ize le less ly "
    "ment ness or ous s ship t th ure y",
)


@dataclass(frozen=True)
class Inflection:
    """What a word is a form of. `part` is "noun", "verb" or "adj"."""

    base: str
    part: str


def regular_forms(base: str, part: str) -> Iterator[str]:
    """The inflections that the rules of spelling allow. Not all are words.

    >>> list(regular_forms("hop", "verb")), list(regular_forms("happy", "adj"))
    (['hops', 'hopped', 'hopping'], ['happier', 'happiest'])
    """
    if part != "adj":
        yield from _with_s(base)
    for ending in {"noun": (), "verb": ("ed", "ing"), "adj": ("er", "est")}[part]:
        yield from (stem + ending for stem in _stems_before(ending, base))


def _with_s(base: str) -> list[str]:
    if re.search("[^aeiou]y$", base):
        return [f"{base[:-1]}ies"]
    if re.search("(s|x|z|sh)$", base):
        return [f"{base}es", f"{base}{base[-1]}es"]
    return [f"{base}s", f"{base}es"] if base.endswith(("o", "ch")) else [f"{base}s"]


def _stems_before(ending: str, base: str) -> list[str]:
    if ending == "ing" and base.endswith("ie"):
        return [f"{base[:-2]}y"]
    if base.endswith("e"):
        return [base[:-1], base] if ending == "ing" else [base[:-1]]
    if ending != "ing" and re.search("[^aeiou]y$", base):
        return [f"{base[:-1]}i"]
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", base):
        return [base + base[-1]]
    return [base, base + base[-1], f"{base}k"] if base.endswith("c") else [base, base + base[-1]]


def mentions(text: str, word: str) -> bool:
    return word in re.findall("[a-z]+", text.lower())


def relative_in(text: str, word: str) -> str | None:
    """The first word of `text` that has the same root as `word`.

    >>> relative_in("in a radical manner", "radically"), relative_in("a small mat", "matter")
    ('radical', None)
    """
    roots = _roots(word) | _roots(_PREFIX.sub("", word))
    return next((each for each in re.findall("[a-z]+", text.lower()) if roots & _roots(each)), None)


@cache
def _roots(word: str) -> frozenset[str]:
    """A word, and what is left as its endings come off. Most of those are not words."""
    shorter = {word.removesuffix(suffix) for suffix in _SUFFIXES} - {word}
    return frozenset([word]).union(*(_roots(root) for root in shorter if len(root) > 3))
