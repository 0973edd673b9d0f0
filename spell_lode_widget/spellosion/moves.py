"""Reading a move, and refusing it. Every check takes a view, so none depends on the secret."""

from dataclasses import dataclass
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.gamekit.moves import (
    game_over,
    malformed,
    read_cell,
    read_word,
    split_move,
    unknown_word,
)
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.orbs import Explosion, explode
from spell_lode_widget.spellosion.plays import (
    Direction,
    Run,
    centre,
    lines_through,
    runs_formed,
    score,
)
from spell_lode_widget.spellosion.tiles import without
from spell_lode_widget.spellosion.view import Kind, View, board_of, require_view
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet
from spell_lode_widget.words.spelling import capitals

FORMS = '"play e5 across wolf", "probe wolf", "guess wolf", "swap" or "pass"'


@dataclass(frozen=True)
class Move:
    """A move that has been read, though not yet allowed. Only a play has a `start`."""

    kind: Kind
    word: str = ""
    start: Cell = ""
    direction: Direction = "across"

    def __str__(self) -> str:
        place = [self.start, self.direction] if self.start else []
        return " ".join([self.kind, *place, self.word]).strip()


class Laying(NamedTuple):
    """What a legal play does: its new tiles, its words from the main one on, and what follows."""

    tiles: dict[Cell, str]
    runs: tuple[Run, ...]
    points: int
    explosion: Explosion


def read_move(text: str, board: Grid, alphabet: Alphabet = A_TO_Z) -> Move:
    """A move's parts.

    >>> str(read_move("Play  E5 across WOLF", Grid(9, 9)))
    'play e5 across wolf'
    """
    match split_move(text, FORMS):
        case ["play", start, "across" | "down" as direction, word]:
            cell = read_cell(start, board)
            return Move(
                "play", read_word(word, alphabet), cell, "down" if direction == "down" else "across"
            )
        case ["probe", word]:
            return Move("probe", read_word(word, alphabet))
        case ["guess", word]:
            return Move("guess", read_word(word, alphabet))
        case ["swap"]:
            return Move("swap")
        case ["pass"]:
            return Move("pass")
    raise malformed(text, FORMS)


def seat_of(view: View) -> int:
    """The seat that a view belongs to. A spectator cannot move, so has no use for advice."""
    require_view(view)
    if view.seat is None:
        raise ValueError("This is a spectator's view. Use a seat's: state.view(state.turn).")
    return view.seat


def seat_in_play(view: View) -> int:
    """The seat that a view belongs to, in a game that is not over."""
    seat = seat_of(view)
    if view.over:
        raise game_over()
    return seat


def check(view: View, move: Move) -> Laying | None:
    """Raise `IllegalMove` unless the view's seat could make this move. A play gives its effect."""
    seat = seat_in_play(view)
    match move.kind:
        case "play":
            return _check_play(view, move)
        case "probe":
            if not view.tokens:
                raise IllegalMove(
                    "no-token",
                    "A probe costs a token. Earn one with a green in a four-letter word.",
                )
            _check_named(view, move.word)
        case "guess":
            if not view.guesses_left[seat]:
                goal = "win" if view.rules == "classic" else "crack the secret"
                raise IllegalMove(
                    "no-guesses", f"You have no guesses left. A probe can still {goal}."
                )
            _check_named(view, move.word)
            if move.word in view.guessed:
                raise IllegalMove(
                    "guess-repeated",
                    f"You have guessed {capitals(move.word)} already. Try another.",
                )
        case "swap":
            if not view.swaps_left[seat]:
                raise IllegalMove("no-swaps", "You have no swaps left. Play a word, or pass.")
            if not view.bag_size:
                raise IllegalMove("bag-empty", "The bag is empty. Play a word, or pass.")
    return None


def can_swap(view: View, seat: int) -> bool:
    return view.swaps_left[seat] > 0 and view.bag_size > 0


def new_tiles(view: View, move: Move) -> dict[Cell, str]:
    """The tiles that a play lays, in order, once it is known to fit its line."""
    line, start = lines_through(board_of(view), move.direction)[move.start]
    word, end = capitals(move.word), start + len(move.word)
    if end > len(line):
        raise IllegalMove("off-board", f"{word} runs off the board from {move.start}.")
    new = {}
    for cell, letter in zip(line[start:end], move.word, strict=True):
        if (there := view.letters.get(cell)) is None:
            new[cell] = letter
        elif there != letter:
            raise IllegalMove(
                "mismatch",
                f"{cell} holds {capitals(there)}, but {word} needs {capitals(letter)} there.",
            )
    for cell in line[start - 1 : start] + line[end : end + 1]:
        if cell in view.letters:
            raise IllegalMove(
                "mismatch", f"The tile on {cell} joins on to {word}. Name the whole word."
            )
    if not new:
        raise IllegalMove("no-tiles", f"{word} is there already. Add at least one of your tiles.")
    return new


def explosion_of(view: View, cells: tuple[Cell, ...]) -> Explosion:
    """What follows if the view's seat lays tiles on these cells."""
    board, owners = board_of(view), view.owners
    owned = [
        near for cell in cells for near in board.beside[cell] if owners.get(near, -1) == view.seat
    ]
    return explode(board, view.orbs, owned, cells, view.orbs_per_tile)


def _check_play(view: View, move: Move) -> Laying:
    board, new = board_of(view), new_tiles(view, move)
    if lacking := without("".join(new.values()), view.rack):
        named = (tile for tile in dict.fromkeys(new.values()) if tile in lacking)
        tiles = listed(f"{'another ' * (tile in view.rack)}{capitals(tile)}" for tile in named)
        raise IllegalMove("not-in-rack", f"{capitals(move.word)} needs {tiles}, which you lack.")
    runs = runs_formed(board, view.letters, new, move.direction)
    if not view.letters:
        if centre(board) not in new:
            raise IllegalMove(
                "misses-centre", f"The first word must cover the star on {centre(board)}."
            )
    elif len(runs) == 1 and len(new) == len(move.word):
        raise IllegalMove("not-connected", "Your word must touch a tile that is on the board.")
    if len(move.word) == 1:
        raise IllegalMove("unknown-word", "A word needs at least two letters.")
    words = [run.word for run in runs]
    for word in words:
        if word not in view.lexicon:
            raise unknown_word(word)
    return Laying(new, tuple(runs), score(words, len(new)), explosion_of(view, tuple(new)))


def _check_named(view: View, word: str) -> None:
    if len(word) != SECRET_LENGTH:
        raise IllegalMove("length", "The secret has four letters, so name a four-letter word.")
    if word not in view.lexicon:
        raise unknown_word(word)
