"""A view as text and as SVG."""

from collections.abc import Mapping, Sequence

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.board import TILE, Backdrop, board_picture, letter, tile
from spell_lode_widget.display.svg import element, text
from spell_lode_widget.gamekit.advice import Mark
from spell_lode_widget.spellosion.clues import GREEN, GREY, YELLOW
from spell_lode_widget.spellosion.orbs import slots
from spell_lode_widget.spellosion.plays import centre
from spell_lode_widget.spellosion.view import SEATS, View, board_of, tile_colours

_BACKDROP = Backdrop(ground="#f1effc", ink="#221a4a")
_SHAPES = ("▲", "■")  # an owner is a tint and a shape
_INKS = ("#b81d63", "#00677d")
_TILES = (tile("#ffd6e8", "#e88bb4"), tile("#c4f1fa", "#62c3d8"))
_GROUNDS = ("#f8dfec", "#d5edf4")
_BADGES = {
    GREEN: ("#17803a", "#fff", "M-2.5 0l2 2 3.2-4"),
    YELLOW: ("#ffcf33", "#221a4a", "M-1.8-1.6c0-2.4 3.6-2.4 3.6 0 0 1.4-1.8 1.2-1.8 2.6m0 2v.1"),
    GREY: ("#666a78", "#fff", "M-2-2l4 4m0-4l-4 4"),
}


def heading(view: View) -> str:
    if not view.over:
        return f"Spellosion ({view.theme}): seat {view.turn} to move"
    result = "a draw" if view.winner is None else f"seat {view.winner} won"
    return f"Spellosion: {result} ({view.ending})"


def as_text(view: View) -> str:
    """A square is its letter, then its owner's shape and its orbs. The star is *."""
    board = board_of(view)
    lines = ["    " + "   ".join(cell[0] for cell in board.rows[0])]
    for number, row in enumerate(board.rows, start=1):
        lines.append(f"{number:<4}" + " ".join(f"{_written(view, c):3}" for c in row).rstrip())
    return "\n".join([heading(view), *lines, *_standing(view)])


def as_svg(
    view: View, marks: Mapping[Cell, Mark] | None = None, *, footer: Sequence[str] = ()
) -> str:
    board, colours = board_of(view), tile_colours(view)
    return board_picture(
        board,
        {cell: _face(view, cell) + _badge(colours.get(cell)) for cell in board.cells},
        backdrop=_BACKDROP,
        heading=heading(view),
        description="\n".join([as_text(view), *footer]),
        marks=marks,
        footer=[*_standing(view), *footer],
    )


def _standing(view: View) -> list[str]:
    lines = [
        f"{_SHAPES[seat]} seat {seat}: {counted(view.points[seat], 'point')} + "
        f"{counted(view.squares[seat], 'square')} = {view.totals[seat]}"
        for seat in SEATS
    ]
    if view.seat is not None:
        rack, tokens = view.rack.upper() or "empty", counted(view.tokens, "token")
        lines.append(f"Rack {rack}, {tokens}, {view.bag_size} in the bag")
        clues = [f"{word.upper()} {colours}" for word, colours in view.clues]
        lines += [", ".join(clues[n : n + 3]) for n in range(0, len(clues), 3)]
    if view.secret:
        lines.append(f"The secret: {view.secret.upper()}")
    return lines


def _written(view: View, cell: Cell) -> str:
    shown = view.letters.get(cell, "*" if cell == centre(board_of(view)) else "·").upper()
    if cell not in view.owners:
        return shown
    return f"{shown}{_SHAPES[view.owners[cell]]}{view.orbs.get(cell, '')}"


def _face(view: View, cell: Cell) -> str:
    owner = view.owners.get(cell)
    if cell in view.letters:
        face = tile("#fffdf6", "#c9c2dd") if owner is None else _TILES[owner]
        face += letter(view.letters[cell], _BACKDROP.ink, y=TILE / 2 - 4)
    else:
        ground = "#e3e0f3" if owner is None else _GROUNDS[owner]
        face = element("rect", width=TILE, height=TILE, rx=6, fill=ground)
        if cell == centre(board_of(view)):
            face += text("★", TILE / 2, TILE / 2 - 4, 20, fill="#d98e00")
    return face + _orbs(view, cell, owner)


def _orbs(view: View, cell: Cell, owner: int | None) -> str:
    """A dot for each slot, filled for each orb, and the owner's shape in the corner."""
    count, held = slots(board_of(view), cell), view.orbs.get(cell, 0)
    ink = "#b9b3d6" if owner is None else _INKS[owner]
    # One path for all the rings, since a notebook stores 81 squares of them for every picture.
    rings = [
        f"M{TILE / 2 + 7 * (slot - (count - 1) / 2):g} {TILE - 11.2:g}a2.2 2.2 0 1 0 .1 0"
        for slot in range(count)
    ]
    dots = element("path", d="".join(rings), fill="none", stroke=ink)
    dots += element("path", d="".join(rings[:held]), fill=ink) if held else ""
    return dots if owner is None else dots + text(_SHAPES[owner], 6, 6, 8, fill=ink)


def _badge(colour: str | None) -> str:
    if colour is None:
        return ""
    fill, ink, mark = _BADGES[colour]
    return element(
        "g",
        element("circle", r=6, fill=fill),
        element("path", d=mark, fill="none", stroke=ink, stroke_width=1.4, stroke_linecap="round"),
        transform=f"translate({TILE - 6} 6)",
    )
