"""Spellosion: build a crossword, take squares with chain reactions, and race to a secret word."""

from spell_lode_widget.spellosion.clues import colours
from spell_lode_widget.spellosion.dealers import new_game
from spell_lode_widget.spellosion.positions import position
from spell_lode_widget.spellosion.previews import preview
from spell_lode_widget.spellosion.rules import State
from spell_lode_widget.spellosion.solver.engine import win_chance
from spell_lode_widget.spellosion.solver.hints import hint
from spell_lode_widget.spellosion.solver.hunt import candidates, why_not
from spell_lode_widget.spellosion.solver.levels import choose_move
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.solver.probes import best_probes
from spell_lode_widget.spellosion.splits import split
from spell_lode_widget.spellosion.view import View

__all__ = [
    "State",
    "View",
    "best_probes",
    "candidates",
    "choose_move",
    "colours",
    "hint",
    "legal_plays",
    "new_game",
    "position",
    "preview",
    "split",
    "why_not",
    "win_chance",
]
