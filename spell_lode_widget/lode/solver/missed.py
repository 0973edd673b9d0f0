"""The best words that a finished round left on the board."""

from dataclasses import replace

from spell_lode_widget.core.cells import Cells
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.word_paths import word_paths
from spell_lode_widget.lode.solver.words import CAREFUL, suggested
from spell_lode_widget.lode.view import View, board_of
from spell_lode_widget.words.spelling import capitals

_SHOWN = 4


def missed_words(view: View) -> tuple[Remark, ...]:
    """The best unplayed words on any tiles, used or buried. STONES leaves out STONE and TONES."""
    tiles = zip(board_of(view).cells, "".join(view.layout or ()), strict=False)
    letters = {
        cell: tile
        for cell, tile in tiles
        if tile != "*" and (cell in view.letters or cell not in view.clues)
    }
    whole = replace(view, letters=letters, used=Cells(), status="cleared")
    best: list[WordPath] = []
    for each in suggested(word_paths(whole, CAREFUL.finding)[0], view):
        is_found = any(each.word in played.word for played in view.words)
        if len(best) < _SHOWN and not (is_found or any(_overlap(each, other) for other in best)):
            best.append(each)
    return tuple(
        Remark(f"{capitals(each.word)} {each.points}", dict.fromkeys(each.path, "good"), each.move)
        for each in best
    )


def _overlap(word: WordPath, other: WordPath) -> bool:
    return word.word in other.word or len(set(word.path) - set(other.path)) < 2
