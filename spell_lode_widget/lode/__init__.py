"""Spell Lode: clear a minefield, and spell words with the letters that you dig up."""

from spell_lode_widget.lode.deals import new_game
from spell_lode_widget.lode.rules import State
from spell_lode_widget.lode.view import View

__all__ = ["State", "View", "new_game"]
