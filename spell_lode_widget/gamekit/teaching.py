"""All that a game offers to lessons: a coach, a course, puzzles and the sandbox's editor."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.gamekit.coach import Coach
from spell_lode_widget.gamekit.drawing import Mark


@dataclass(frozen=True)
class Puzzle:
    """`generate` tries once to write a lesson's step, for a difficulty from 0 to 2."""

    title: str
    generate: Callable[[SeededRandom, int], Json | None]


class PositionEditor(Protocol):
    """A position under construction, which is always legal."""

    tools: dict[str, tuple[str, str]]
    """Each tool's label, and how it is used."""
    fields: dict[str, str]
    """What the teacher has typed. "letters" is what the tool of that name lays."""

    def use(self, tool: str, cell: Cell) -> None: ...

    def options(self) -> Json:
        """The arguments of `new_game`."""

    def exposed(self, frame: Any) -> tuple[Any, dict[Cell, Mark]]:
        """The first frame as the builder should see it, and its marks."""


@dataclass(frozen=True)
class Teaching:
    """`course` names the TOML files in `folder`, in the order in which they are taught."""

    coach: Coach
    folder: Path
    course: tuple[str, ...]
    puzzles: Mapping[str, Puzzle]
    editor: Callable[[], PositionEditor]
