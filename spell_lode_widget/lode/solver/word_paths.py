"""Finding every path of open, unused tiles that spells a word."""

import sys
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.scoring import BOARD, WORD_LENGTHS, WordPath, points_for
from spell_lode_widget.lode.view import View
from spell_lode_widget.words.lexicon import Lexicon, targets_of

_END = "."
_LAST_LETTER = chr(sys.maxunicode)
_PREFIXES_KEPT = 2**16


def word_paths(view: View, steps: int) -> tuple[list[WordPath], bool]:
    """The playable paths, best first and then alphabetical, and whether `steps` found them all."""
    free = {cell: letter for cell, letter in view.letters.items() if cell not in view.used}
    onward = {cell: [(n, free[n]) for n in BOARD.around[cell] if n in free] for cell in free}
    played = {earlier.word for earlier in view.words}
    following, found = _index_of(view.lexicon), []

    def walk(prefix: str, path: tuple[Cell, ...]) -> None:
        nonlocal steps
        if (steps := steps - 1) < 0:
            return
        letters = following(prefix)
        if _END in letters and prefix not in played:
            found.append(WordPath(prefix, path, points_for(prefix)))
        for cell, letter in onward[path[-1]]:
            if letter in letters and cell not in path:
                walk(prefix + letter, (*path, cell))

    if not view.over:
        for cell, letter in free.items():
            walk(letter, (cell,))
    return sorted(found, key=lambda each: (-each.points, each.word)), steps >= 0


@lru_cache(maxsize=2)
def _index_of(lexicon: Lexicon) -> Callable[[str], str]:
    """A function from a prefix to the letters that can follow it, and `_END` if it is a word.

    It bisects the sorted list and remembers recent answers: a trie that costs nothing to build,
    and whose size does not depend on the list's.
    """
    words, targets = (*lexicon, _LAST_LETTER), targets_of(lexicon)

    @lru_cache(maxsize=_PREFIXES_KEPT)
    def following(prefix: str) -> str:
        at, letters = bisect_left(words, prefix), ""
        if words[at] == prefix:
            at, letters = at + 1, _END if len(prefix) in WORD_LENGTHS or prefix in targets else ""
        while words[at].startswith(prefix):
            letters += words[at][len(prefix)]
            at = bisect_left(words, prefix + letters[-1] + _LAST_LETTER, at)
        return letters

    return following
