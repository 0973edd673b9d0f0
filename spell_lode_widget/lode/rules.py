"""The state of a round, and the four moves that change it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.moves import game_over, malformed, read_cell, split_move
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.scoring import (
    BOARD,
    MOVE_CAP,
    STARTING_HEARTS,
    WordPath,
    hearts_for,
)
from spell_lode_widget.lode.view import ENDED, Event, Status, View, word_along
from spell_lode_widget.words.lexicon import Lexicon

_FORMS = '"dig d4", "flag d4", "word d4 e4 e5 f6" or "finish"'
_ALL = Cells(BOARD.cells)
_NONE = Cells()


@dataclass(frozen=True, repr=False)
class State:
    """A round of Spell Lode, secrets included. `play` returns the next state.

    `deal` names the dealer that made the layout, and is None for a layout given by hand.
    """

    _field: Minefield
    opening: tuple[Cell, ...]
    lexicon: Lexicon
    deal: str | None = None
    seed: str | None = None
    moves: tuple[str, ...] = ()
    _open: Cells = _NONE
    _flags: Cells = _NONE
    _hit: Cells = _NONE
    _words: tuple[WordPath, ...] = ()
    _last: Event | None = None

    @property
    def layout(self) -> tuple[str, ...]:
        return self._field.layout

    @property
    def score(self) -> int:
        return sum(found.points for found in self._words)

    @property
    def hearts(self) -> int:
        earned = sum(hearts_for(found.word) for found in self._words)
        return STARTING_HEARTS + earned - len(self._hit)

    @property
    def status(self) -> Status:
        if self.hearts == 0:
            return "lost"
        if self._last and self._last.kind == "finish":
            return "complete"
        if len(self.moves) >= MOVE_CAP:
            return "capped"
        return "cleared" if len(self._open) == len(self._field.letters) else "digging"

    @property
    def over(self) -> bool:
        return self.status in ENDED

    @property
    def turn(self) -> int:
        """The seat to move. There is only one."""
        return 0

    def view(self, seat: int | None = None) -> View:
        """What the player sees. A spectator sees the same."""
        one_of("seat", seat, (0, None))
        field, status = self._field, self.status
        shown = [cell for cell in field.letters if cell in self._open]
        return View(
            letters={cell: field.letters[cell] for cell in shown},
            clues={cell: field.clues[cell] for cell in shown},
            covered=_ALL - self._open - self._hit,
            flags=self._flags,
            hit=self._hit,
            mine_count=len(field.mines),
            used=Cells(cell for found in self._words for cell in found.path),
            words=self._words,
            hearts=self.hearts,
            score=self.score,
            status=status,
            moves=self.moves,
            last=self._last,
            layout=field.layout if status in ENDED else None,
            lexicon=self.lexicon,
        )

    def play(self, text: str) -> State:
        """The state after a move, or `IllegalMove`."""
        verb, cells = read_move(text)
        if self.over:
            raise game_over()
        match verb:
            case "dig":
                after = self._dig(cells[0])
            case "flag":
                after = self._flag(cells[0])
            case "word":
                after = self._spell(cells)
            case _:
                after = self._finish()
        move = " ".join([verb, *cells])
        return replace(after, moves=self.moves + (move,))  # noqa: RUF005 - unpacking copies twice

    def _dig(self, cell: Cell) -> State:
        self._require_covered(cell)
        if cell in self._flags:
            raise IllegalMove("flagged", f"{cell} has a flag on it. Remove the flag to dig there.")
        if cell in self._field.mines:
            return replace(self, _hit=self._hit | {cell}, _last=Event("mine", (cell,)))
        opened = self._field.flood(cell, blocked=self._open | self._flags)
        return replace(self, _open=self._open | set(opened), _last=Event("open", opened))

    def _flag(self, cell: Cell) -> State:
        self._require_covered(cell)
        if cell in self._flags:
            return replace(self, _flags=self._flags - {cell}, _last=Event("unflag", (cell,)))
        return replace(self, _flags=self._flags | {cell}, _last=Event("flag", (cell,)))

    def _spell(self, path: tuple[Cell, ...]) -> State:
        found = word_along(self.view(), path)
        return replace(self, _words=(*self._words, found), _last=Event("word", path))

    def _finish(self) -> State:
        if left := len(self._field.letters) - len(self._open):
            raise IllegalMove(
                "not-cleared", f"Dig {counted(left, 'more safe tile')} before you finish."
            )
        return replace(self, _last=Event("finish"))

    def _require_covered(self, cell: Cell) -> None:
        if self.status == "cleared":
            raise IllegalMove("cleared", "Every safe tile is open. Spell more words, or finish.")
        if cell in self._open or cell in self._hit:
            fault = "is open already" if cell in self._open else "is a mine that you have hit"
            raise IllegalMove("not-covered", f"{cell} {fault}. Choose a covered tile.")

    def __repr__(self) -> str:
        return repr(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def read_move(text: str) -> tuple[str, tuple[Cell, ...]]:
    """A move's verb and its cells.

    >>> read_move("Dig D4")
    ('dig', ('d4',))
    """
    match split_move(text, _FORMS):
        case ["dig" | "flag", _] | ["word", _, *_] | ["finish"] as parts:
            return parts[0], tuple(read_cell(name, BOARD) for name in parts[1:])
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
    opened = _NONE
    for cell in opening:
        if cell not in opened:
            opened |= set(field.flood(cell, blocked=opened))
    return State(field, opening, lexicon, deal, seed, _open=opened)
