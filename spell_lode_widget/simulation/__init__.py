"""Many seeded games between policies: the computer's levels, and your own bots."""

from spell_lode_widget.simulation.tournament import simulate

__all__ = ["simulate"]
