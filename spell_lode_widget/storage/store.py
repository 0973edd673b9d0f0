"""A folder of saved games, best scores, settings and lesson progress, shared by every kernel.

There are no locks: a save has one writer, and every change is one atomic step.
"""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from spell_lode_widget import files
from spell_lode_widget.core.arguments import whole_number, yes_or_no
from spell_lode_widget.core.errors import RecordError, quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.display.table import Table
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.records.text import NewerFormat, parsed
from spell_lode_widget.storage import scores
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.recent_games import RecentGames
from spell_lode_widget.storage.saves import Saved, carries_on, read_save, read_summary, write_save

__all__ = ["Saved", "Store", "home_store", "store_if"]

_MOST_ROWS = 1_000_000_000
_SAVE_NAME = re.compile(r"[0-9a-f]{24}\.json")


class Store:
    """A write raises `OSError` if the disk refuses it. A read finds what it can."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lists = folder / "lists"
        self._resumed = folder / "resumed"
        self._settings = JsonFolder(folder / "settings")
        self.summaries = JsonFolder(folder / "reviews")  # of finished games, by their ids
        self._progress = JsonFolder(folder / "progress")
        self._unreadable: dict[str, str] = {}

    def save(self, record: Record, state: State, *, begun: bool = True) -> None:
        """Keep a record, whose last state is `state`, in place of its earlier save.

        One that is not `begun` is never offered as a game to continue.
        """
        if not _SAVE_NAME.fullmatch(name := f"{record.id}.json"):
            raise RecordError(f"A save needs an id that Record.of made, not {quoted(record.id)}.")
        path = self._of("games", record.game) / name
        resuming = record.parent is not None and not files.exists(path)
        write_save(path, record, state, self._lists)
        self._index(record, over=state.over or not begun)
        if resuming:
            self._supersede_parent(record)

    def unfinished(self, game: str, *, seed: str | None = None) -> Record | None:
        """The unfinished game that was played last, or the last of one seed.

        One that cannot be opened is passed over, and `troubles` says why.
        """
        recent = RecentGames(
            self._of("unfinished", game) if seed is None else self._dealt(game, seed)
        )
        for record_id, entry in recent:
            path = self._of("games", game) / f"{record_id}.json"
            try:
                content = files.read_limited(path)
                if not (read_summary(content).over or self._is_superseded(path)):
                    return read_save(content, self._lists)
            except (ValueError, OSError) as error:
                # Another release, or another day, may read what is not damaged.
                if not isinstance(error, NewerFormat | OSError) and self._set_aside(path):
                    return self.unfinished(game, seed=seed)
                if files.exists(path):
                    self._unreadable[record_id] = str(error)
                    continue
            recent.discard(entry)
        return None

    def troubles(self, game: str) -> list[str]:
        """A sentence for each save that could not be continued, and has not been told of yet."""
        untold = self._of("untold", game)
        found, self._unreadable = self._unreadable, {}
        for record_id in files.names_in(untold):
            files.remove(untold / record_id)
            found[record_id] = f"it is damaged, and was moved to {self.folder / 'damaged'}."
        return [f"The saved game {id} cannot be opened: {why}" for id, why in sorted(found.items())]

    def has_rival(self, record: Record) -> bool:
        """Whether a record's deal has been played anywhere but in its own line of saves."""
        if not self.has(record.id):
            if record.parent is None:
                seed = record.deal.get("seed")
                return seed is not None and self.has_dealt(record.game, seed)
            path = self._find(record.parent)
            if not path or self._is_superseded(path):
                return True
            return not carries_on(record, files.read(path) or b"")
        parents, oldest = self._parents(), record.id
        while parent := parents.pop(oldest, None):
            if not ((path := self._find(parent)) and self._is_superseded(path)):
                return True
            oldest = parent
        return files.exists(self._resumed / record.id) or self.open(oldest).parent is not None

    def was_copied(self, record: Record) -> bool:
        """Whether a game that began after a record's line of saves has the same deal."""
        parents, line = self._parents() | {record.id: record.parent}, [record.id]
        while parent := parents.pop(line[-1], None):
            line.append(parent)
        saved = (name.removesuffix(".json") for _, name in self._listed(record.game))
        for other in takewhile(lambda other: other > line[-1], saved):
            with suppress(RecordError):
                if other not in line and self.open(other).deal == record.deal:
                    return True
        return False

    def has(self, id: str) -> bool:
        return self._find(id) is not None

    def has_dealt(self, game: str, seed: str) -> bool:
        """Whether any game of this seed was ever saved."""
        return files.exists(self._dealt(game, seed))

    def history(
        self, game: str | None = None, *, limit: int | None = None, offset: int = 0
    ) -> Table[Saved]:
        """The saved games, newest first."""
        limit = None if limit is None else whole_number("limit", limit, 0, _MOST_ROWS)
        offset = whole_number("offset", offset, 0, _MOST_ROWS)
        # The earlier pages are passed over unread. At worst, an unreadable save repeats a row.
        rows = map(self._row, islice(self._listed(game), offset, None))
        return Table(islice(filter(None, rows), limit))

    def saves_with(self, game: str, extra: str) -> Iterator[tuple[Saved, Json]]:
        """The row and the extras of each saved game that has this extra, newest first."""
        for folder, name in self._listed(game):
            content = files.read(folder / name) or b""
            if f'"{extra}"'.encode() in content:  # far quicker than parsing every save
                with suppress(ValueError):
                    if extra in (extras := required(parsed(content), "extras", dict)):
                        yield read_summary(content), extras

    def open(self, id: str) -> Record:
        """A saved game's record. Raises `RecordError`."""
        if not (path := self._find(id)):
            raise RecordError(f"No saved game has the id {quoted(id)}. history() lists them.")
        try:
            return read_save(files.read_limited(path), self._lists)
        except (NewerFormat, OSError) as error:
            raise RecordError(f"Cannot read the saved game {id}: {error}") from None
        except ValueError as error:
            self._set_aside(path)
            raise RecordError(f"The saved game {id} is damaged: {error}") from None

    def delete(self, id: str) -> None:
        """Remove a saved game, if there is one, and the earlier saves that it superseded."""
        if not (path := self._find(id)):
            return
        parents, line = self._parents(), [path]
        while (parent := parents.pop(line[-1].stem, None)) and (path := self._find(parent)):
            if not self._is_superseded(path):
                break
            line.append(path)
        for path in reversed(line):
            path.unlink(missing_ok=True)
            files.remove(self._resumed / path.stem)
            self.summaries.remove(path.stem)

    def best_scores(self, game: str) -> dict[str, int]:
        """The best score of each table that has one."""
        return scores.best_scores(self._of("scores", game))

    def submit_score(self, game: str, table: str, score: int, record_id: str) -> bool:
        """Keep a score if it is a new best, and say whether it was."""
        return scores.submit_score(self._of("scores", game), table, score, record_id)

    def setting(self, name: str) -> Any | None:
        """What `remember` kept under a name."""
        return self._settings.get(name)

    def remember(self, name: str, value: object) -> None:
        self._settings.put(name, value)

    def progress(self, name: str) -> Json:
        """What `keep_progress` kept for a lesson."""
        return data if isinstance(data := self._progress.get(name), dict) else {}

    def keep_progress(self, name: str, data: Json) -> None:
        self._progress.put(name, data)

    def _of(self, kind: str, game: str) -> Path:
        return self.folder.joinpath(kind, game_named(game).name)

    def _dealt(self, game: str, seed: str) -> Path:
        return self._of("seeds", game) / files.digest(str(seed))

    def _find(self, record_id: object) -> Path | None:
        if not (isinstance(record_id, str) and _SAVE_NAME.fullmatch(name := f"{record_id}.json")):
            return None
        games = self.folder / "games"
        return next(filter(files.exists, (games / g / name for g in files.names_in(games))), None)

    def _index(self, record: Record, *, over: bool) -> None:
        folders = [self._of("unfinished", record.game)]
        if (seed := record.deal.get("seed")) is not None:
            folders.append(self._dealt(record.game, seed))
        for folder in folders:
            if over:
                folder.mkdir(parents=True, exist_ok=True)  # a seed's folder says that it was dealt
                RecentGames(folder).take(record.id)
            else:
                RecentGames(folder).put(record.id)

    def _listed(self, game: str | None) -> Iterator[tuple[Path, str]]:
        """The folder and name of each save that is not superseded, newest first."""
        games = self.folder / "games"
        names = files.names_in(games) if game is None else [game_named(game).name]
        folders = {
            save: folder for folder in map(games.joinpath, names) for save in files.names_in(folder)
        }
        resumed = set(files.names_in(self._resumed))
        for name in filter(_SAVE_NAME.fullmatch, sorted(folders, reverse=True)):
            folder, record_id = folders[name], name.removesuffix(".json")
            if not (record_id in resumed and self._is_superseded(folder / name)):
                yield folder, name

    def _row(self, place: tuple[Path, str]) -> Saved | None:
        path = Path(*place)
        try:
            return read_summary(files.read_limited(path))
        except (NewerFormat, OSError):
            return None
        except ValueError:
            self._set_aside(path)
            return None

    def _supersede_parent(self, child: Record) -> None:
        """Hide the parent for as long as its save stays as it is now."""
        path = self._find(child.parent)
        if path and (content := files.read(path)) and carries_on(child, content):
            files.keep(self._resumed / path.stem, f"{files.digest(content)} {child.id}".encode())

    def _is_superseded(self, path: Path) -> bool:
        mark = files.read(self._resumed / path.stem)
        return mark is not None and mark.startswith(files.digest(files.read(path) or b"").encode())

    def _parents(self) -> dict[str, str]:
        """The id of the game that each resumed game superseded."""
        return {
            (files.read(self._resumed / parent) or b"")[-24:].decode("latin-1"): parent
            for parent in files.names_in(self._resumed)
        }

    def _set_aside(self, path: Path) -> bool:
        """Move a damaged save out of the way. True if that puts its parent on offer again."""
        with suppress(OSError, RecordError):
            (damaged := self.folder / "damaged").mkdir(exist_ok=True)
            path.rename(damaged / f"{path.stem}-{secrets.token_hex(4)}.json")
            files.keep(self._of("untold", path.parent.name) / path.stem, b"")
            if parent := self._parents().get(path.stem):
                (self._resumed / parent).unlink()
                self._index(self.open(parent), over=False)
                return True
        return False


def home_store() -> Store:
    """The user's own store: in `SPELL_LODE_HOME`, or else in the system's folder for user data."""
    if home := os.environ.get("SPELL_LODE_HOME"):
        return Store(Path(home).expanduser().absolute())
    from platformdirs import user_data_path

    return Store(user_data_path("spell-lode-widget", appauthor=False))


def store_if(save: object) -> Store | None:
    """What a widget's `save=` means."""
    return home_store() if yes_or_no("save", save) else None
