"""Reading the text of a move. What goes wrong here is `malformed`, in every game."""

from spell_lode_widget.core import limits
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet
from spell_lode_widget.words.spelling import capitals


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
    if not isinstance(text, str) or len(text.strip().splitlines()) != 1:
        raise malformed(text, forms)
    return text.lower().split()


def read_cell(name: str, board: Grid) -> Cell:
    if name not in board:
        last = board.cells[-1]
        raise IllegalMove(
            "malformed", f"The board has no {quoted(name)}. It runs from a1 to {last}."
        )
    return name


def read_word(text: str, alphabet: Alphabet = A_TO_Z) -> str:
    """A typed word as tiles spell it.

    >>> read_word("Café")
    'cafe'
    """
    if not alphabet.spells(word := alphabet.spell(text)):
        letters = "letters of this word list" if alphabet.keeps_accents else "letters A to Z"
        raise IllegalMove("malformed", f"{quoted(text)} is not a word. Use only the {letters}.")
    return word


def game_over() -> IllegalMove:
    return IllegalMove("over", "This game is over. Start a new one to play on.")


def unknown_word(word: str) -> IllegalMove:
    return IllegalMove("unknown-word", f"{capitals(word)} is not in the word list.", word)
