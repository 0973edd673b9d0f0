"""Filling in at random what a view hides: the mines, and the letters still covered."""

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.randomness import Seed, SeededRandom
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.solver.counting import draw_mines
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.masks import cells_of
from spell_lode_widget.lode.stock import lettered, stock_of
from spell_lode_widget.lode.view import View, board_of


def sample_deal(view: View, seed: Seed | None) -> tuple[Minefield, tuple[Cell, ...]]:
    """A layout and an opening from which the view's moves lead to the view."""
    rng = SeededRandom(seed, "lode/sample")
    if view.layout:
        field = Minefield(view.layout)
    else:
        mines = [*view.hit, *cells_of(draw_mines(evidence_in(view), rng))]
        shown = {"".join(view.letters.values()): tuple(view.letters)}
        field = lettered(mines, shown, rng, stock_of(view.lexicon), board_of(view))
    if view._setup:
        return field, ()
    digs = (move.removeprefix("dig ") for move in view.moves)
    dug = {tile for cell in digs if cell in view.letters for tile in field.flood(cell)}
    return field, tuple(cell for cell in view.letters if cell not in dug)
