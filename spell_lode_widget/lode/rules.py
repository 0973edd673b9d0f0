"""The state of a round, and the four moves that change it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Cells, Grid, reading_order
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.frozen import changed, made
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.gamekit.moves import game_over, malformed, read_cell, split_move
from spell_lode_widget.lode.minefield import Minefield, Tiles
from spell_lode_widget.lode.sampling import sample_deal
from spell_lode_widget.lode.scoring import (
    BOARD,
    MOVE_CAP,
    STARTING_HEARTS,
    WordPath,
    hearts_for,
)
from spell_lode_widget.lode.view import ENDED, Event, Setup, Status, View, word_along
from spell_lode_widget.words.lexicon import Lexicon

_FORMS = '"dig d4", "flag d4", "word d4 e4 e5 f6" or "finish"'
_ALL = Tiles(BOARD.cells)
_NONE = Cells()
_Changes: TypeAlias = dict[str, object]  # the fields of a state that a move gives new values
_PLAIN_MOVES = {f"{verb} {cell}": (verb, (cell,)) for verb in ("dig", "flag") for cell in _ALL}


@dataclass(frozen=True, repr=False)
class State(Pictured):
    """A round of Spell Lode, secrets included. `play` returns the next state.

    `deal` names the dealer that made the layout, and is None for a layout given by hand.
    """

    _field: Minefield
    opening: tuple[Cell, ...]
    lexicon: Lexicon
    deal: str | None = None
    seed: str | None = None
    moves: tuple[str, ...] = ()
    score: int = 0
    hearts: int = STARTING_HEARTS
    status: Status = "digging"
    _open: tuple[Cell, ...] = ()
    _covered: Cells = _ALL
    _flags: Cells = _NONE
    _hit: Cells = _NONE
    _used: Cells = _NONE
    _words: tuple[WordPath, ...] = ()
    _last: Event | None = None
    _setup: Setup | None = None

    @property
    def layout(self) -> tuple[str, ...]:
        return self._field.layout

    @property
    def over(self) -> bool:
        return self.status in ENDED

    @property
    def turn(self) -> int:
        """The seat to move. There is only one."""
        return 0

    def view(self, seat: int | None = None) -> View:
        """What the player sees. A spectator sees the same."""
        if seat is not None:
            one_of("seat", seat, (0, None))
        field = self._field
        letters, clues = {}, {}
        for cell in self._open:
            letters[cell], clues[cell] = field.letters[cell], field.clues[cell]
        for cell in self._setup.bare if self._setup else ():
            del letters[cell]
        seen = {
            "letters": letters,
            "clues": clues,
            "covered": self._covered,
            "flags": self._flags,
            "hit": self._hit,
            "mine_count": len(field.mines),
            "used": self._used,
            "words": self._words,
            "hearts": self.hearts,
            "score": self.score,
            "status": self.status,
            "moves": self.moves,
            "last": self._last,
            "layout": field.layout if self.status in ENDED else None,
            "lexicon": self.lexicon,
            "_sample": sample,
            "_setup": self._setup,
        }
        return made(View, seen)

    def play(self, text: str) -> State:
        """The state after a move, or `IllegalMove`."""
        verb, cells = read_move(text, self._field.board if self._setup else BOARD)
        if self.status in ENDED:
            raise game_over()
        match verb:
            case "dig":
                changes = self._dig(cells[0])
            case "flag":
                changes = self._flag(cells[0])
            case "word":
                changes = self._spell(cells)
            case _:
                changes = self._finish()
        moves = self.moves + (" ".join([verb, *cells]),)  # noqa: RUF005 - unpacking copies twice
        if len(moves) >= MOVE_CAP and changes.get("status") not in ENDED:
            changes["status"] = "capped"
        changes["moves"] = moves
        return changed(self, changes)

    def _dig(self, cell: Cell) -> _Changes:
        self._require_covered(cell)
        if cell in self._flags:
            raise IllegalMove("flagged", f"{cell} has a flag on it. Remove the flag to dig there.")
        if cell in self._field.mines:
            return {
                "hearts": self.hearts - 1,
                "status": "lost" if self.hearts == 1 else "digging",
                "_covered": Tiles(self._covered.difference([cell])),
                "_hit": self._hit | {cell},
                "_last": Event("mine", (cell,)),
            }
        unflagged = self._covered - self._flags if self._flags else self._covered
        opened = self._field.flood(cell, within=unflagged)
        return self._with_open(opened, Event("open", opened))

    def _with_open(self, tiles: tuple[Cell, ...], event: Event | None) -> _Changes:
        opened = tuple(sorted(self._open + tiles, key=reading_order))
        return {
            "status": "cleared" if len(opened) == len(self._field.letters) else "digging",
            "_open": opened,
            "_covered": Tiles(self._covered.difference(tiles)),
            "_last": event,
        }

    def _flag(self, cell: Cell) -> _Changes:
        self._require_covered(cell)
        if cell in self._flags:
            return {"_flags": self._flags - {cell}, "_last": Event("unflag", (cell,))}
        return {"_flags": self._flags | {cell}, "_last": Event("flag", (cell,))}

    def _spell(self, path: tuple[Cell, ...]) -> _Changes:
        found = word_along(self.view(), path)
        return {
            "score": self.score + found.points,
            "hearts": self.hearts + hearts_for(found.word),
            "_used": self._used | set(path),
            "_words": (*self._words, found),
            "_last": Event("word", path),
        }

    def _finish(self) -> _Changes:
        if left := len(self._field.letters) - len(self._open):
            raise IllegalMove(
                "not-cleared", f"Dig {counted(left, 'more safe tile')} before you finish."
            )
        return {"status": "complete", "_last": Event("finish")}

    def _require_covered(self, cell: Cell) -> None:
        if self.status == "cleared":
            raise IllegalMove("cleared", "Every safe tile is open. Spell more words, or finish.")
        if cell not in self._covered:
            fault = "is a mine that you have hit" if cell in self._hit else "is open already"
            raise IllegalMove("not-covered", f"{cell} {fault}. Choose a covered tile.")

    def __repr__(self) -> str:
        return repr(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def read_move(text: str, board: Grid = BOARD) -> tuple[str, tuple[Cell, ...]]:
    """A move's verb and its cells.

    >>> read_move("Dig D4")
    ('dig', ('d4',))
    """
    if board is BOARD and isinstance(text, str) and text in _PLAIN_MOVES:
        return _PLAIN_MOVES[text]
    match split_move(text, _FORMS):
        case ["dig" | "flag", _] | ["word", _, *_] | ["finish"] as parts:
            return parts[0], tuple(read_cell(name, board) for name in parts[1:])
    raise malformed(text, _FORMS)


def first_state(
    field: Minefield,
    opening: tuple[Cell, ...],
    lexicon: Lexicon,
    *,
    deal: str | None = None,
    seed: str | None = None,
) -> State:
    """The state before move one, with the opening's safe cells dug."""
    state = State(field, opening, lexicon, deal, seed)
    for cell in opening:
        if cell in state._covered:
            state = changed(state, state._with_open(field.flood(cell, within=state._covered), None))
    return state


def state_from_setup(field: Minefield, setup: Setup, lexicon: Lexicon) -> State:
    """The state before move one of a teacher's position. Its open zeros have not flooded."""
    covered = Tiles(Cells(field.board.cells) - setup.hit)
    state = State(field, (), lexicon, hearts=setup.hearts, _covered=covered, _setup=setup)
    marked = {"_flags": setup.flags, "_hit": setup.hit}
    return changed(state, state._with_open(tuple(setup.open), None) | marked)


def sample(view: View, seed: Seed | None) -> State:
    """A state that the view could be of. It has only the view to go on, so it cannot cheat."""
    field, opening = sample_deal(view, seed)
    return State(
        field,
        opening,
        view.lexicon,
        moves=view.moves,
        score=view.score,
        hearts=view.hearts,
        status=view.status,
        _open=tuple(view.clues),
        _covered=view.covered,
        _flags=view.flags,
        _hit=view.hit,
        _used=view.used,
        _words=view.words,
        _last=view.last,
        _setup=view._setup,
    )
