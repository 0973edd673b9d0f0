"""Spell Lode and Spellosion: two word games as Jupyter widgets."""

from importlib import import_module
from typing import TYPE_CHECKING

from spell_lode_widget.core.errors import IllegalMove, LessonError, LexiconError, RecordError
from spell_lode_widget.words.lexicon import Lexicon

if TYPE_CHECKING:
    from spell_lode_widget import lode, spellosion
    from spell_lode_widget.classroom.report import report
    from spell_lode_widget.publish.export import export
    from spell_lode_widget.records.record import Record
    from spell_lode_widget.reviews.library import best_scores, forget, history, review
    from spell_lode_widget.simulation import simulate
    from spell_lode_widget.widgets.assignment import Assignment
    from spell_lode_widget.widgets.lesson import Lesson
    from spell_lode_widget.widgets.lode import SpellLode
    from spell_lode_widget.widgets.replay import Replay
    from spell_lode_widget.widgets.spellosion import Spellosion

__all__ = [
    "Assignment",
    "IllegalMove",
    "Lesson",
    "LessonError",
    "Lexicon",
    "LexiconError",
    "Record",
    "RecordError",
    "Replay",
    "SpellLode",
    "Spellosion",
    "best_scores",
    "export",
    "forget",
    "history",
    "lode",
    "report",
    "review",
    "simulate",
    "spellosion",
]

# Each is imported on first use: a board starts sooner, and Pyodide never meets the widgets.
_HOMES = {
    "Assignment": "widgets.assignment",
    "Lesson": "widgets.lesson",
    "Record": "records.record",
    "Replay": "widgets.replay",
    "SpellLode": "widgets.lode",
    "Spellosion": "widgets.spellosion",
    "best_scores": "reviews.library",
    "export": "publish.export",
    "forget": "reviews.library",
    "history": "reviews.library",
    "report": "classroom.report",
    "review": "reviews.library",
    "simulate": "simulation",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
