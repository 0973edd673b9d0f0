"""Spellosion: build a crossword, take squares with chain reactions, and race to a secret word."""

from spell_lode_widget.spellosion.clues import colours
from spell_lode_widget.spellosion.deals import new_game
from spell_lode_widget.spellosion.previews import preview
from spell_lode_widget.spellosion.rules import State
from spell_lode_widget.spellosion.solver.levels import choose_move
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.view import View

__all__ = ["State", "View", "choose_move", "colours", "legal_plays", "new_game", "preview"]
