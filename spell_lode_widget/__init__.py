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
    from spell_lode_widget.widgets.assignment import Assignment
    from spell_lode_widget.widgets.classroom import Classroom
    from spell_lode_widget.widgets.lesson import Lesson
    from spell_lode_widget.widgets.lode import SpellLode
    from spell_lode_widget.widgets.positions import Board
    from spell_lode_widget.widgets.replay import Replay
    from spell_lode_widget.widgets.spellosion import Spellosion

__all__ = [
    "Assignment",
    "Board",
    "Classroom",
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
    home: object
    match name:
        case "lode" | "spellosion":
            from spell_lode_widget.games import GAMES  # noqa: F401 - which binds both games here

            return globals()[name]
        case "Record":
            from spell_lode_widget.records import record as home
        case "best_scores" | "forget" | "history":
            from spell_lode_widget.storage import history as home
        case "review":
            from spell_lode_widget.reviews import judging as home
        case "simulate":
            from spell_lode_widget.simulation import tournament as home
        case "report":
            from spell_lode_widget.classroom import report as home
        case "export":
            from spell_lode_widget.publish import export as home
        case "SpellLode":
            from spell_lode_widget.widgets import lode as home
        case "Spellosion":
            from spell_lode_widget.widgets import spellosion as home
        case "Board":
            from spell_lode_widget.widgets import positions as home
        case "Replay":
            from spell_lode_widget.widgets import replay as home
        case "Lesson":
            from spell_lode_widget.widgets import lesson as home
        case "Assignment":
            from spell_lode_widget.widgets import assignment as home
        case "Classroom":
            from spell_lode_widget.widgets import classroom as home
        case _:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(home, name)


def __dir__() -> list[str]:
    return list(__all__)
