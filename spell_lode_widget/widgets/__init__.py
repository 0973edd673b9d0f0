"""The widgets: the only code that knows anywidget or traitlets."""

from spell_lode_widget.widgets.assignment import Assignment
from spell_lode_widget.widgets.lesson import Lesson
from spell_lode_widget.widgets.lode import SpellLode
from spell_lode_widget.widgets.replay import Replay
from spell_lode_widget.widgets.spellosion import Spellosion

__all__ = ["Assignment", "Lesson", "Replay", "SpellLode", "Spellosion"]
