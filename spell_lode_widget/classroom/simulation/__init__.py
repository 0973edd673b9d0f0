"""Many seeded games between policies: the computer's levels, and your own bots."""

from spell_lode_widget.classroom.simulation.tournament import simulate

__all__ = ["simulate"]
