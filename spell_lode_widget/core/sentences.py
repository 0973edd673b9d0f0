"""Small pieces of English for what the games say."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """A number and its noun.

    >>> counted(1, "mine"), counted(2, "guess", "guesses")
    ('1 mine', '2 guesses')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(things: Iterable[str], joiner: str = "and") -> str:
    """Things in a row.

    >>> listed(["a1", "b1", "c1"])
    'a1, b1 and c1'
    """
    names = list(things)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)
