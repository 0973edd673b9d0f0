"""What lessons know of Spellosion."""

from pathlib import Path

from spell_lode_widget.gamekit.teaching import Puzzle, Teaching
from spell_lode_widget.spellosion.teaching.coach import SpellosionCoach
from spell_lode_widget.spellosion.teaching.editor import Editor
from spell_lode_widget.spellosion.teaching.puzzles import longest_chain, name_the_secret

TEACHING = Teaching(
    SpellosionCoach(),
    Path(__file__).with_name("course"),
    course=(
        *("first-word", "joining", "scoring", "colours", "secret"),
        *("orbs", "chains", "endings", "showdown"),
    ),
    puzzles={
        "name-the-secret": Puzzle("Name the secret", name_the_secret),
        "longest-chain": Puzzle("Set off the longest chain", longest_chain),
    },
    editor=Editor,
)
