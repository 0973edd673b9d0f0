"""The hunt for the secret: which words still fit, and why the others do not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.table import Table
from spell_lode_widget.spellosion.clues import GREEN, GREY, SECRET_LENGTH, Clue, four_letters
from spell_lode_widget.spellosion.view import View, require_view
from spell_lode_widget.spellosion.word_index import WordIndex
from spell_lode_widget.words.spelling import capitals

_PLACES = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Candidate:
    """A word that could still be the secret, and the chance that it is."""

    word: str
    chance: float


@dataclass(frozen=True)
class Objection:
    """One reason why a word cannot be the secret. `clue` is the word whose colours show it."""

    clue: str | None
    colours: str | None
    reason: str


class _Objections(Table[Objection]):
    _EMPTY = "Nothing rules it out."


def candidates(view: View) -> Table[Candidate]:
    """The words of the theme that fit all of the view's clues, and are not guessed or cracked."""
    words = suspects(view)
    return Table(Candidate(word, 1 / len(words)) for word in words)


def suspects(view: View) -> tuple[str, ...]:
    """The candidates as plain words, in alphabetical order."""
    require_view(view)
    wrong = {*view.guessed, *view.cracked} - {view.secret}
    return tuple(word for word in fitting(view.theme_words, view.clues) if word not in wrong)


def fitting(words: tuple[str, ...], clues: Iterable[Clue]) -> list[str]:
    """Those words that would have given exactly these colours, were they the secret.

    >>> fitting(("flow", "fowl", "wolf"), [Clue("loot", "YG--")])
    ['fowl', 'wolf']
    """
    index = index_of(words)
    mask = index.everything
    for clue in clues:
        for place, (letter, colour) in enumerate(zip(*clue, strict=True)):
            here, copies = index.places[place][letter], _copies_shown(clue, letter)
            mask &= (here if colour == GREEN else ~here) & index.with_copies(letter, copies)
            if colour == GREY:
                mask &= ~index.with_copies(letter, copies + 1)
    return index.sifted(mask)


@lru_cache(maxsize=16)
def index_of(words: tuple[str, ...]) -> WordIndex:
    return WordIndex(words, SECRET_LENGTH)


def why_not(view: View, word: str) -> Table[Objection]:
    """Why a word cannot be the secret: a row for each clue against it, and none for a candidate."""
    require_view(view)
    return _Objections(
        _objections(view, four_letters("word", word, view.lexicon.alphabet.keeps_accents))
    )


def _objections(view: View, word: str) -> Iterator[Objection]:
    for clue in dict.fromkeys(view.clues):
        if reason := next(_conflicts(clue, word), None):
            yield Objection(*clue, reason)
    if word in view.guessed and word != view.secret:
        yield Objection(None, None, f"{capitals(word)} was guessed already, and was wrong.")
    if word in view.cracked and word != view.secret:
        yield Objection(None, None, f"{capitals(word)} was cracked already. No secret comes twice.")
    if word not in view.lexicon:
        yield Objection(None, None, f"{capitals(word)} is not in the word list.")
    elif word not in view.theme_words:
        yield Objection(None, None, f"{capitals(word)} is not one of the theme's words.")


def _conflicts(clue: Clue, word: str) -> Iterator[str]:
    """Each way in which a word disagrees with a clue."""
    showed, named = f"{capitals(clue.word)} showed that the secret", capitals(word)
    for place, (letter, colour) in enumerate(zip(*clue, strict=True)):
        capital, copies, held = capitals(letter), _copies_shown(clue, letter), word.count(letter)
        if colour == GREEN and word[place] != letter:
            yield f"{showed} has {capital} {_PLACES[place]}, but {named} does not."
        elif held < copies:
            yield f"{showed} has {_copies(copies, capital)}, but {named} has {held or 'none'}."
        elif colour == GREY and held > copies:
            most = f"only {_copies(copies, capital)}" if copies else f"no {capital}"
            yield f"{showed} has {most}, but {named} has {held}."
        elif colour != GREEN and word[place] == letter:
            yield f"{showed} does not have {capital} {_PLACES[place]}, but {named} does."


def _copies(count: int, capital: str) -> str:
    return counted(count, capital, f"{capital}s")


def _copies_shown(clue: Clue, letter: str) -> int:
    """How many of a letter the secret must have, by one clue."""
    return sum(own == letter and colour != GREY for own, colour in zip(*clue, strict=True))
