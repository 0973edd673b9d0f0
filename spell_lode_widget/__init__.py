"""Spell Lode and Spellosion: two word games as Jupyter widgets."""

from typing import TYPE_CHECKING

from spell_lode_widget.core.errors import IllegalMove, LessonError, LexiconError, RecordError
from spell_lode_widget.words.lexicon import Lexicon

if TYPE_CHECKING:
    from spell_lode_widget import lode, spellosion
    from spell_lode_widget.classroom.report import report
    from spell_lode_widget.publish.export import export
    from spell_lode_widget.records.record import Record
    from spell_lode_widget.reviews.judging import review
    from spell_lode_widget.simulation import simulate
    from spell_lode_widget.storage.history import best_scores, forget, history
    from spell_lode_widget.widgets import Assignment, Lesson, Replay, SpellLode, Spellosion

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


def __getattr__(name: str) -> object:
    """Import each name on first use: a board starts sooner, and Pyodide never meets the widgets."""
    match name:
        case "lode" | "spellosion":
            import spell_lode_widget.games  # noqa: F401 - it imports both, which binds them here

            return globals()[name]
        case "Record":
            import spell_lode_widget.records.record as module
        case "best_scores" | "forget" | "history":
            import spell_lode_widget.storage.history as module
        case "review":
            import spell_lode_widget.reviews.judging as module
        case "simulate":
            import spell_lode_widget.simulation as module
        case "report":
            import spell_lode_widget.classroom.report as module
        case "export":
            import spell_lode_widget.publish.export as module
        case _ if name in __all__:
            import spell_lode_widget.widgets as module
        case _:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(module, name)


def __dir__() -> list[str]:
    return list(__all__)
