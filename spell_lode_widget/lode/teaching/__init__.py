"""What lessons know of Spell Lode."""

from pathlib import Path

from spell_lode_widget.gamekit.teaching import Puzzle, Teaching
from spell_lode_widget.lode.teaching.coach import LodeCoach
from spell_lode_widget.lode.teaching.editor import Editor
from spell_lode_widget.lode.teaching.puzzles import best_word, safe_tile

TEACHING = Teaching(
    LodeCoach(),
    Path(__file__).with_name("course"),
    course=(
        *("digging", "clues", "floods", "flags", "words"),
        *("scoring", "hearts", "finishing", "patterns", "risks"),
    ),
    puzzles={
        "safe-tile": Puzzle("Find the safe tile", safe_tile),
        "best-word": Puzzle("Find the best word", best_word),
    },
    editor=Editor,
)
