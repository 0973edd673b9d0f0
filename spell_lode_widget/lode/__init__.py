"""Spell Lode: clear a minefield, and spell words with the letters that you dig up."""

from spell_lode_widget.lode.dealers import new_game
from spell_lode_widget.lode.positions import position
from spell_lode_widget.lode.rules import State
from spell_lode_widget.lode.solver.arrangements import arrangements
from spell_lode_widget.lode.solver.autoplayer import choose_move
from spell_lode_widget.lode.solver.chances import win_chance
from spell_lode_widget.lode.solver.hints import hint
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.solver.proofs import prove
from spell_lode_widget.lode.solver.words import best_words, find_words
from spell_lode_widget.lode.view import View

__all__ = [
    "State",
    "View",
    "arrangements",
    "best_words",
    "choose_move",
    "find_words",
    "hint",
    "mine_odds",
    "new_game",
    "position",
    "prove",
    "win_chance",
]
