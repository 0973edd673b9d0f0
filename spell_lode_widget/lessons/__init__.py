"""Lessons: their model, the loader that plays each step, and the shipped courses and puzzles."""

from spell_lode_widget.lessons.catalogue import shipped_names

__all__ = ["shipped_names"]
