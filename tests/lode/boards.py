"""Prepared boards for the tests of Spell Lode."""

from spell_lode_widget import Lexicon, lode

WORDS = Lexicon(["mine", "minerals", "gold", "golden", "vein", "treasure", "quarries", "pick"])

# Mines fill the last two rows, so one dig in the top five rows floods the whole board.
QUARRY = ("minerals", "goldenxx", "goldvein", "treasure", "quarries", "pickaxes", "*" * 8, "*" * 8)

# A wall of mines down column d parts the board in two.
WALL = (
    "ore*sand",
    "abc*defg",
    "hij*klmn",
    "opq*rstu",
    "vwx*yzab",
    "cde*fghi",
    "jkl*****",
    "qrs*****",
)


def play(layout, *moves, lexicon=WORDS):
    state = lode.new_game(layout=layout, lexicon=lexicon)
    for move in moves:
        state = state.play(move)
    return state
