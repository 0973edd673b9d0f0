"""A deal: all that is settled before the first move. Nothing after it is random."""

from dataclasses import dataclass

from spell_lode_widget.spellosion.setups import Setup
from spell_lode_widget.spellosion.showdown import Rules
from spell_lode_widget.spellosion.squares import Position
from spell_lode_widget.spellosion.themes import Theme


@dataclass(frozen=True)
class Deal:
    """Classic has one secret. A Showdown's `secrets` are hunted in turn."""

    rules: Rules
    bag: str
    secrets: tuple[str, ...]
    theme: Theme
    size: int
    orbs_per_tile: int
    position: Position
    seed: str | None
    setup: Setup | None = None
