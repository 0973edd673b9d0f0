"""Spell Lode and Spellosion: two word games as Jupyter widgets."""

from spell_lode_widget.core.errors import IllegalMove, LexiconError, RecordError
from spell_lode_widget.core.lexicon import Lexicon

__all__ = ["IllegalMove", "Lexicon", "LexiconError", "RecordError"]
