"""Choosing the paths that score most together: on separate tiles, and no word twice."""

from collections import defaultdict
from collections.abc import Sequence

from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.masks import mask_of


def best_set(found: Sequence[WordPath], steps: int) -> tuple[list[WordPath], bool]:
    """The best of these paths together, in their order, and whether `steps` proved them best."""
    distinct = {(each.word, mask_of(each.path)): each for each in reversed(found)}
    paths = sorted(distinct.values(), key=lambda each: (each.points, each.word))
    on, spelling = defaultdict(int), defaultdict(int)
    for n, each in enumerate(paths):
        spelling[each.word] |= 1 << n
        for cell in each.path:
            on[cell] |= 1 << n
    fits = []
    for each in paths:
        clash = spelling[each.word]
        for cell in each.path:
            clash |= on[cell]
        fits.append(~clash)
    share = [0.0] + [each.points / len(each.path) for each in paths]
    best, chosen = 0, ()
    seen = {}

    def search(alive, tiles, points, taken):
        nonlocal best, chosen, steps
        if points > best:
            best, chosen = points, taken
        if seen.get(alive, -1) >= points or (steps := steps - 1) < 0:
            return
        seen[alive] = points
        tiles = [here for tile in tiles if (here := tile & alive)]
        if points + sum([share[t.bit_length()] for t in tiles]) < best + 9.9:
            return
        options = rest = min(tiles, key=int.bit_count)
        while rest:
            n = rest.bit_length() - 1
            rest ^= 1 << n
            search(alive & fits[n], tiles, points + paths[n].points, (*taken, paths[n]))
        search(alive ^ options, tiles, points, taken)

    search((1 << len(paths)) - 1, list(on.values()), 0, ())
    return sorted(chosen, key=lambda each: (-each.points, each.word)), steps >= 0
