"""Spell Lode's puzzles: find the safe tile, and find the best word."""

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.lode import State, find_words, hint, mine_odds, new_game
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.words.suggesting import withheld_words

_SEEDS = 2**32
# For each difficulty: the kinds of argument allowed, and how many sentences the shortest takes.
_ARGUMENTS = ((True, range(1, 3)), (False, range(1, 3)), (False, range(3, 6)))
# For each difficulty: the best word's length, and how many tiles are open.
_WORDS = ((range(4, 6), 7), (range(6, 7), 11), (range(7, 12), 16))


def safe_tile(rng: SeededRandom, level: int) -> Json | None:
    """Dig through a no-guess board until the simplest safe tile is as hard as is wanted."""
    state = new_game(seed=rng.below(_SEEDS), deal="no-guess")
    single, lengths = _ARGUMENTS[level]
    opening = list(state.opening)
    while state.status == "digging":
        view = state.view()
        advice, safe = hint(view), [cell for cell, odds in mine_odds(view).items() if not odds]
        proof = advice.proof
        assert proof, "a no-guess board always has a safe tile"
        fits = (proof.kind == "one clue") == single and len(proof.remarks) in lengths
        if fits and len(safe) <= len(view.covered) / 5:
            return {
                "board": _board(state, opening),
                "say": "Dig a tile that the clues prove is safe. No guessing!",
                "move": [advice.move, "dig"],
                "goal": "safe",
                "hint": advice.ladder[0][0].text,
                "why": "One way to see it: " + " ".join(each.text for each in proof.remarks),
            }
        opening += safe
        state = new_game(layout=state.layout, opening=opening)
    return None


def best_word(rng: SeededRandom, level: int) -> Json | None:
    """Open a familiar word's tiles, and some more around them to hide it."""
    lengths, size = _WORDS[level]
    state = new_game(seed=rng.below(_SEEDS), deal="classic")
    safe = [c for c, tile in zip(BOARD.cells, "".join(state.layout), strict=True) if tile != "*"]
    whole = new_game(layout=state.layout, opening=safe).view()
    familiar = set(shipped_lines("planted-1"))
    words = [w for w in find_words(whole) if len(w.word) in lengths and w.word in familiar]
    if not words:
        return None
    word = rng.choice(words)
    opening = list(word.path)
    while len(opening) < size:
        edge = Cells(near for cell in opening for near in BOARD.around[cell]) - set(opening)
        if not (quiet := [cell for cell in edge if whole.clues.get(cell)]):
            return None
        opening.append(rng.choice(quiet))
    view = new_game(layout=state.layout, opening=opening).view()
    found = find_words(view)
    if len(view.letters) > size + 2 or found[0].points > word.points:
        return None
    tied = {each.word for each in found if each.points == word.points}
    best = sorted(map(str.upper, tied - withheld_words()))
    return {
        "board": _board(state, opening),
        "say": f"Spell the word that scores most. It has {len(word.word)} letters.",
        "move": [f"spell {word.word}", "spell"],
        "goal": "most points",
        "hint": f"One starts on {word.path[0]} and goes on to {word.path[1]}.",
        "why": f"Nothing here beats {listed(best[:4], 'or')}: {word.points} points.",
    }


def _board(state: State, opening: list[Cell]) -> Json:
    return {"layout": list(state.layout), "opening": opening}
