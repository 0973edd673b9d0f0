"""A folder of students' bots against the computer's levels, all on the same seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.simulation.bot_process import BotProcess
from spell_lode_widget.simulation.playing import BotFailed
from spell_lode_widget.simulation.policies import Entrant
from spell_lode_widget.simulation.rows import Row
from spell_lode_widget.simulation.tournament import simulate

_MOST_BOTS = 1_000


@dataclass(frozen=True)
class Entry:
    """A bot or a level, and its games. With no games, `problem` says why."""

    name: str
    rows: Sequence[Row] = ()
    problem: str = ""


@dataclass(frozen=True)
class Race:
    """Each entrant plays `games` seeds: alone, or against each of the `levels`."""

    game: AnyGame
    levels: Sequence[str]
    games: int
    seed: str | int
    move_seconds: float
    options: dict[str, Any] = field(default_factory=dict)

    def run_level(self, level: str) -> Entry:
        return self._run(f"{level} (computer)", level)

    def run_file(self, name: str, path: Path) -> Entry:
        if path.suffix.lower() != ".py":
            return Entry(name, problem="It is a notebook. Hand in the bot as a .py file.")
        bot = BotProcess(path.resolve(), self.move_seconds)
        try:
            bot.start()
            return self._run(name, bot)
        except BotFailed as error:
            return Entry(name, problem=str(error))
        finally:
            bot.stop()

    def _run(self, name: str, entrant: Entrant) -> Entry:
        rows: list[Row] = []
        for level in self.levels if self.game.seats == 2 else [None]:
            results = simulate(
                self.game.name,
                {name: entrant} | ({level: level} if level else {}),
                games=self.games,
                seed=self.seed,
                progress=False,
                move_seconds=None,  # a bot's own process is timed, and can be stopped anywhere
                **self.options,
            )
            if results.stopped:
                raise KeyboardInterrupt
            rows += results
        reasons = (row.forfeit.reason for row in rows if row.forfeit and row.forfeit.policy == name)
        return Entry(name, rows, next(reasons, ""))


def bot_files(folder: Path) -> dict[str, Path]:
    """The files to race, by their paths within the folder. One named `_x` or `.x` is left out."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder.")
    found = {}
    for path in _files_in(folder):
        found[path.relative_to(folder).as_posix()] = path
        if len(found) > _MOST_BOTS:
            raise ValueError(f"{folder} holds more than {_MOST_BOTS:,} bots.")
    if not found:
        raise ValueError(f"{folder} holds no .py file.")
    return found


def _files_in(folder: Path, depth: int = 2) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(("_", ".")):
            continue
        if path.is_dir():
            yield from _files_in(path, depth - 1) if depth else ()
        elif path.suffix.lower() in (".py", ".ipynb"):
            yield path
