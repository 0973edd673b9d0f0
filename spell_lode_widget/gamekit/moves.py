"""Reading the text of a move. What goes wrong here is `malformed`, in every game."""

from spell_lode_widget.core import limits
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.words.spelling import is_letters


def malformed(text: object, forms: str) -> IllegalMove:
    """The refusal of text that is no move. `forms` shows what a move looks like."""
    return IllegalMove("malformed", f"{quoted(text)} is not a move. Try {forms}.")


def split_move(text: object, forms: str) -> list[str]:
    """A move's parts, in lower case. There is at least one.

    >>> split_move(" Dig  D4 ", '"dig d4"')
    ['dig', 'd4']
    """
    if isinstance(text, str) and len(text) > limits.MOVE_CHARACTERS:
        raise IllegalMove("malformed", f"A move has at most {limits.MOVE_CHARACTERS:,} characters.")
    if (
        not isinstance(text, str)
        or not text.isascii()  # before lower(), which turns the Kelvin sign into a k
        or len(text.strip().splitlines()) != 1
    ):
        raise malformed(text, forms)
    return text.lower().split()


def read_cell(name: str, board: Grid) -> Cell:
    if name not in board:
        last = board.cells[-1]
        raise IllegalMove(
            "malformed", f"The board has no {quoted(name)}. It runs from a1 to {last}."
        )
    return name


def read_word(word: str) -> str:
    if not is_letters(word):
        raise IllegalMove(
            "malformed", f"{quoted(word)} is not a word. Use only the letters A to Z."
        )
    return word


def game_over() -> IllegalMove:
    return IllegalMove("over", "This game is over. Start a new one to play on.")


def unknown_word(word: str) -> IllegalMove:
    return IllegalMove("unknown-word", f"{word.upper()} is not in the word list.", word)
