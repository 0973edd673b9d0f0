"""The errors that a user can meet. Each message names the cause, and the cure if it can."""


class IllegalMove(ValueError):
    """A refused move. It changed nothing and cost nothing.

    `code` names the rule for programs, and the message is a sentence for the player.
    `word` is the word that the list lacks, when the code is `unknown-word`.
    """

    def __init__(self, code: str, reason: str, word: str | None = None) -> None:
        super().__init__(code, reason, word)
        self.code = code
        self.reason = reason
        self.word = word

    def __str__(self) -> str:
        return self.reason


class LexiconError(ValueError):
    """A word list that cannot be read or used."""


class RecordError(ValueError):
    """A record or a code that cannot be read or replayed."""


class LessonError(ValueError):
    """A lesson that cannot be read or solved."""


def quoted(value: object) -> str:
    """A user's value as an error quotes it: never more than a line.

    >>> quoted("x" * 100)
    "'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…"
    """
    try:
        text = repr(value[:80] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # a number too long to write, or a list too deep
        text = ""
    if not text or "\n" in text:
        return f"<{type(value).__name__}>"
    return text if len(text) <= 40 else text[:40] + "…"
