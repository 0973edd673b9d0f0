"""Best scores. Each is a file named by the score, so a lower one can never replace a higher."""

import re
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.core.errors import quoted

_SCORE = re.compile(r"([a-z][a-z0-9-]{0,39})_(-?[0-9]{1,18})")


def best_scores(folder: Path) -> dict[str, int]:
    """The highest score of each table."""
    found = filter(None, map(_SCORE.fullmatch, files.names_in(folder)))
    return dict(sorted((match[1], int(match[2])) for match in found))


def submit_score(folder: Path, table: str, score: int, record_id: str) -> bool:
    """Keep a score if it is a new best, and say whether it was."""
    if not _SCORE.fullmatch(name := f"{table}_{score}"):
        raise ValueError(
            "A table has a short lower-case name and whole numbers for scores, "
            f"not {quoted(table)} and {quoted(score)}."
        )
    if score <= best_scores(folder).get(table, score - 1):
        return False
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(record_id)
    except FileExistsError:  # another kernel has just set the same score
        return False
    return best_scores(folder).get(table) == score
