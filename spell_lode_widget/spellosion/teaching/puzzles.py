"""Spellosion's puzzles: name the secret, and set off the longest chain."""

from spell_lode_widget.core.cells import Cell, Cells, grid
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion import State, candidates, colours, legal_plays, new_game
from spell_lode_widget.spellosion.orbs import explode, slots
from spell_lode_widget.words.suggesting import withheld_words

_SEEDS = 2**32
_GREENS = (range(3, 7), range(1, 3), range(1))  # among all the clues, for each difficulty
_CHAINS = ((range(2, 5), 4), (range(5, 9), 8), (range(9, 25), 18))  # pops, and loaded squares
_SCATTERINGS = 10
_BOARD = grid(7)


def name_the_secret(rng: SeededRandom, level: int) -> Json | None:
    """Play familiar four-letter words until their colours leave one word of the theme."""
    board: Json = {"seed": rng.below(_SEEDS), "size": 7}
    state, setup = new_game(**board), list[str]()
    familiar = set(shipped_lines("familiar-1")) - {state.secret}
    while len(setup) < 6 and not state.over:
        plays = {play.move: play.words for play in legal_plays(state.view(0))}
        fours = [move for move in plays if len(word := move.split()[-1]) == 4 and word in familiar]
        if not fours:
            return None
        setup += [rng.choice(fours), "pass"]
        if not withheld_words().isdisjoint(plays[setup[-2]]):
            return None
        state = state.play(setup[-2])
        state = state if state.over else state.play("pass")
        if _is_fair(state, level):
            secret, theme = state.secret.upper(), state.view(0).theme
            return {
                "board": board,
                "setup": setup,
                "say": f"The theme is {theme}. Only one of its words fits your clues. Guess it!",
                "move": f"guess {state.secret}",
                "hint": f"It starts with {secret[0]} and ends with {secret[-1]}.",
                "why": f"{secret} fits every colour.",
            }
    return None


def _is_fair(state: State, level: int) -> bool:
    """Whether one word fits, and the clues show enough of it for a person to think of it."""
    view = state.view(0)
    lit = {letter for word, _ in view.clues for letter in word if letter in state.secret}
    greens = {
        place
        for word, _ in view.clues
        for place, colour in enumerate(colours(word, state.secret))
        if colour == "G"
    }
    solved = len(candidates(view)) == 1 and state.secret not in dict(view.clues)
    return solved and not state.over and len(lit) >= 3 and len(greens) in _GREENS[level]


def longest_chain(rng: SeededRandom, level: int) -> Json | None:
    """Scatter nearly full squares around a word, and keep the position if few plays are best."""
    pops, loaded = _CHAINS[level]
    familiar = shipped_lines("familiar-1")
    word = rng.choice([each for each in familiar if len(each) == 4])
    if word in withheld_words():
        return None
    row, column = _BOARD.rows[1 + rng.below(5)], rng.below(4)
    letters = dict(zip(row[column:], word, strict=False))
    board: Json = {"seed": rng.below(_SEEDS), "size": _BOARD.size, "letters": letters}
    plays, known = legal_plays(new_game(**board).view(0)), set(familiar) - withheld_words()
    # Orbs change no play's legality, so one search for words serves many scatterings.
    for _ in range(_SCATTERINGS):
        patch = _patch(rng, list(letters)[rng.below(4)], loaded)
        orbs = {cell: slots(_BOARD, cell) - 1 - (rng.below(4) == 0) for cell in patch}
        owners = {cell: rng.below(2) for cell in patch}
        owned = {cell for cell in patch if owners[cell] == 0}
        lengths = {
            cells: len(explode(_BOARD, orbs, owned, cells, 1).pops)
            for cells in {play.cells for play in plays}
        }
        most = max(lengths.values(), default=0)
        best = [play for play in plays if lengths[play.cells] == most]
        easy = [play.move for play in best if known.issuperset(play.words)]
        if most in pops and easy and len(best) <= len(plays) / 4:
            return _chain_step(board | {"orbs": orbs, "owners": owners}, min(easy, key=len), most)
    return None


def _chain_step(board: Json, move: str, pops: int) -> Json:
    _, start, direction, spelt = move.split()
    return {
        "board": board,
        "say": f"Play the word that pops the most squares. You can pop {pops}!",
        "move": [move, "play"],
        "goal": "most pops",
        "hint": f"Try {counted(len(spelt), 'letter')} {direction} from {start}, starting with "
        f"{spelt[0].upper()}.",
        "why": f"{pops} squares popped, and no play here pops more.",
    }


def _patch(rng: SeededRandom, start: Cell, size: int) -> list[Cell]:
    """Squares that hang together, so that a pop can travel."""
    patch = [start]
    while len(patch) < size:
        edge = Cells(near for cell in patch for near in _BOARD.beside[cell]) - set(patch)
        patch.append(rng.choice(list(edge)))
    return patch
