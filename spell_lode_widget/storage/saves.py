"""One save: a record's JSON with a summary added, and a long word list kept in a file apart."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.records.fields import read_fields
from spell_lode_widget.records.lexicons import lexicon_json, read_lexicon
from spell_lode_widget.records.record import Record, record_json, with_playable_lines, with_state
from spell_lode_widget.records.text import parsed, written
from spell_lode_widget.words.lexicon import Lexicon

_LONG_LIST_BYTES = 10_000


@dataclass(frozen=True)
class Saved:
    """A row of the history. `totals` has each seat's score, and `moves` is how many were made."""

    id: str
    game: str
    date: str
    mode: str
    status: str
    totals: tuple[int, ...]
    moves: int
    over: bool

    @classmethod
    def of(cls, record: Record) -> "Saved":
        view = record.replay().view()
        standing = (view.status, view.totals, len(record.moves), view.over)
        return cls(record.id, record.game, record.date, record.mode, *standing)


def write_save(path: Path, record: Record, state: State, lists: Path) -> None:
    lexicon, long_list = _stored_form(id(record.lexicon), record.lexicon)
    if long_list:
        kept = lists / f"{lexicon['stored']}.json"
        # The list is compared at a game's first save, and after that only looked for.
        if not (files.exists(kept) if files.exists(path) else files.read(kept) == long_list):
            files.keep(kept, long_list)
    view = state.view(None)
    summary = {"status": view.status, "totals": view.totals, "over": state.over}
    files.keep(path, written(record_json(record, lexicon) | {"summary": summary}))


def read_summary(content: bytes) -> Saved:
    """A save's row, without playing its moves. Raises `ValueError`."""
    data = parsed(content)
    fields, summary = read_fields(data), required(data, "summary", dict)
    return Saved(
        **{key: fields[key] for key in ("id", "game", "date", "mode")},
        status=required(summary, "status", str),
        totals=list_of(summary, "totals", int),
        moves=len(fields["moves"]),
        over=required(summary, "over", bool),
    )


def read_save(content: bytes, lists: Path) -> Record:
    """A save's record, with its moves checked. Raises `ValueError`, or `OSError` for its list."""
    data = parsed(content)
    fields, lexicon = read_fields(data), required(data, "lexicon", dict)
    if (name := optional(lexicon, "stored", str)) is not None:
        lexicon = _read_long_list(name, lists)
    record = Record(**fields, lexicon=read_lexicon(lexicon))
    return with_playable_lines(with_state(record, record.replay()))


def carries_on(child: Record, content: bytes) -> bool:
    """Whether a record has all that an unfinished save has, apart from moves that it undid."""
    try:
        over, parent = read_summary(content).over, read_fields(parsed(content))
    except ValueError:
        return False
    kept = max(0, len(parent["moves"]) - max(0, child.undos - parent["undos"]))
    same_game = parent["deal"] == child.deal and parent["moves"][:kept] == child.moves[:kept]
    return same_game and not over and parent["hints"] <= child.hints


def _read_long_list(name: str, lists: Path) -> Json:
    if f"{name}.json" not in files.names_in(lists):
        raise FileNotFoundError("its word list is missing.")
    content = files.read_limited(lists / f"{name}.json")
    if files.digest(content) != name:
        raise OSError("its word list is damaged.")
    return parsed(content)


@lru_cache(maxsize=16)
def _stored_form(identity: int, lexicon: Lexicon) -> tuple[Json, bytes | None]:
    """What a save says of its lexicon, and the file of a long one.

    `identity` is part of the cache's key because equal lexicons may differ in their definitions.
    """
    data = lexicon_json(lexicon)
    content = written(data)
    if len(content) < _LONG_LIST_BYTES:
        return data, None
    return {"stored": files.digest(content)}, content
