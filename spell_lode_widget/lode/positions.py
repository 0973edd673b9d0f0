"""A position as a teacher writes it, on a board of any size."""

from collections.abc import Iterable, Mapping, Sequence

from spell_lode_widget.core.arguments import whole_number
from spell_lode_widget.core.cells import Cell, Cells, Grid, grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, list_of, required
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.diagrams import cells_in_rows, read_letters, read_rows
from spell_lode_widget.gamekit.drawing import checked_cell
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import State, sample, state_from_setup
from spell_lode_widget.lode.scoring import BOARD, MINES, STARTING_HEARTS
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import Evidence, evidence_in
from spell_lode_widget.lode.view import Setup, View
from spell_lode_widget.words.lexicon import Lexicon, as_lexicon

_COVERED, _FLAGGED, _HIT, _CLUES = "#", "Ff", "*", "012345678"
_MOST_HEARTS = 99


def position(
    rows: str | Iterable[str],
    *,
    mines: int | None = None,
    letters: Mapping[Cell, str] | Iterable[str] | None = None,
    hearts: int = STARTING_HEARTS,
    lexicon: Iterable[str] | None = None,
) -> View:
    """A view of up to 8×8 tiles: `#` is covered, `F` flagged, `*` a mine hit, and a digit a clue.

    `mines` counts them all, and is 16 on a whole board. `letters` go on open tiles, by cell name
    or as rows with a dot for none. Every solver takes the view, and `sample()` makes it playable.

    >>> position(["###", "121"], mines=2).covered
    {'a1', 'b1', 'c1'}
    >>> position(["###", "131"], mines=2)
    Traceback (most recent call last):
    ValueError: The 1 on a2 and the 3 on b2 cannot both be true.
    """
    words = as_lexicon(lexicon)
    board, signs = _read_signs(rows)
    clues = {cell: int(sign) for cell, sign in signs.items() if sign in _CLUES}
    lettered = read_letters(letters, board, words.alphabet)
    if stray := Cells(lettered) - clues.keys():
        raise ValueError(f"Only an open tile shows a letter, and {next(iter(stray))} is not open.")
    if mines is None and board is not BOARD:
        raise ValueError("Say how many mines the board has, as in mines=2. The odds depend on it.")
    total = whole_number("mines", MINES if mines is None else mines, 0, len(signs) - len(clues))
    setup = Setup(
        open=Cells(clues),
        bare=Cells(clues) - lettered.keys(),
        flags=Cells(cell for cell, sign in signs.items() if sign in _FLAGGED),
        hit=Cells(cell for cell, sign in signs.items() if sign == _HIT),
        hearts=whole_number("hearts", hearts, 1, _MOST_HEARTS),
    )
    view = View(
        letters=lettered,
        clues=clues,
        covered=Cells(signs) - setup.open - setup.hit,
        flags=setup.flags,
        hit=setup.hit,
        mine_count=total,
        used=Cells(),
        words=(),
        hearts=setup.hearts,
        score=0,
        status="cleared" if len(clues) + total == len(signs) else "digging",
        moves=(),
        last=None,
        layout=None,
        lexicon=words,
        _sample=sample,
        _setup=setup,
    )
    _require_possible(view, board)
    return view


def setup_to_json(setup: Setup) -> Json:
    """What a record's deal keeps of a position, beside the layout."""
    return {name: value if name == "hearts" else list(value) for name, value in vars(setup).items()}


def start_from_json(layout: Sequence[str], stored: Json, lexicon: Lexicon) -> State:
    """The first state of a stored position."""
    field = Minefield.read_any_size(layout, lexicon.alphabet)

    def cells(name: str, allowed: Iterable[Cell]) -> Cells:
        named = Cells(checked_cell(name, cell, field.board) for cell in list_of(stored, name, str))
        if wrong := named - set(allowed):
            raise ValueError(f'"{name}" cannot name {next(iter(wrong))} in this layout.')
        return named

    opened, hit = cells("open", field.letters), cells("hit", field.mines)
    flags = cells("flags", Cells(field.board.cells) - opened - hit)
    hearts = whole_number("hearts", required(stored, "hearts", int), 1, _MOST_HEARTS)
    return state_from_setup(
        field, Setup(opened, cells("bare", opened), flags, hit, hearts), lexicon
    )


def _read_signs(rows: object) -> tuple[Grid, dict[Cell, str]]:
    lines = read_rows("A position", rows, BOARD.size)
    if not (lines and lines[0]):
        raise ValueError('A position needs a row of tiles, as in ["###", "121"].')
    for number, line in enumerate(lines, start=1):
        if len(line) != len(lines[0]):
            tiles = counted(len(line), "tile")
            raise ValueError(f"Row {number} has {tiles}, but row 1 has {len(lines[0])}.")
    signs = cells_in_rows(lines)
    for cell, sign in signs.items():
        if sign not in _COVERED + _FLAGGED + _HIT + _CLUES:
            raise ValueError(
                f"{cell} is {quoted(sign)}. A tile is # (covered), F (flagged), * (a mine hit) "
                "or a clue from 0 to 8. Letters go in letters=."
            )
    return grid(len(lines[0]), len(lines)), signs


def _require_possible(view: View, board: Grid) -> None:
    """Refuse clues that no layout fits, naming as few of them as show it."""
    for cell, clue in view.clues.items():
        hit, covered = (len(some & set(board.around[cell])) for some in (view.hit, view.covered))
        if not hit <= clue <= hit + covered:
            room = f"only {counted(hit + covered, 'tile')} that could be a mine"
            touches = counted(hit, "mine") if clue < hit else room
            raise ValueError(f"The {clue} on {cell} cannot be true: it touches {touches}.")
    evidence, mines = evidence_in(view), counted(view.mine_count, "mine")
    if tally(evidence).layouts:
        return
    if evidence.mines < 0:
        raise ValueError(f"The board shows {len(view.hit)} mines hit, but has {mines} in all.")
    any_total = evidence._replace(mines=len(view.covered))
    alone = not tally(any_total, total=False).layouts
    clashing = _fewest(any_total, total=False) if alone else _fewest(evidence, total=True)
    named = listed(f"the {view.clues[cell]} on {cell}" for cell in clashing)
    each = {1: "", 2: " both"}.get(len(clashing), " all")
    given = "" if alone else f" on a board with {mines}"
    raise ValueError(f"T{named[1:]} cannot{each} be true{given}.")


def _fewest(evidence: Evidence, *, total: bool) -> list[Cell]:
    """Clues that clash, and would not without any one of them."""
    for cell in reversed(evidence.clues):
        others = {other: clue for other, clue in evidence.clues.items() if other != cell}
        if not tally(fewer := evidence._replace(clues=others), total=total).layouts:
            evidence = fewer
    return list(evidence.clues)
