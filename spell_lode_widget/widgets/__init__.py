"""The widgets: the only code that knows anywidget or traitlets."""

from IPython.core.getipython import get_ipython

from spell_lode_widget import files
from spell_lode_widget.widgets.assignment import Assignment
from spell_lode_widget.widgets.classroom import Classroom
from spell_lode_widget.widgets.lesson import Lesson
from spell_lode_widget.widgets.lode import SpellLode
from spell_lode_widget.widgets.replay import Replay
from spell_lode_widget.widgets.spellosion import Spellosion

__all__ = ["Assignment", "Classroom", "Lesson", "Replay", "SpellLode", "Spellosion"]

if _shell := get_ipython():
    _shell.events.register("post_execute", files.flush)  # which follows a board's message too
