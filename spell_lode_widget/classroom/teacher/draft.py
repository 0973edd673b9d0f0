"""An assignment while the teacher is still writing it: words and options, but no boards."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TypedDict

from spell_lode_widget.classroom.builder import build_spec
from spell_lode_widget.classroom.spec import AssignmentSpec, Difficulty, Show, one_line
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.importing import Entry

_TITLE = "Spelling"
_NAMED = 5  # words in one message


class DraftRow(TypedDict):
    word: str
    definition: str


class DraftSkip(TypedDict):
    text: str
    reason: str


class ListDraft(TypedDict):
    """Text is kept just as it is typed, blank rows too, and is judged only by `deal`.

    `lessons` are shipped ones, and `own_lessons` the data of the teacher's own. The `date` is
    when it was begun, and once it has been shared, when that first was.
    """

    rows: list[DraftRow]
    skipped: list[DraftSkip]
    title: str
    date: str
    seed: int
    show: Show
    language: str
    difficulty: Difficulty
    lessons: list[str]
    own_lessons: list[Json]
    hints: bool
    undo: bool
    reveal: bool


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def draft_of(spec: AssignmentSpec) -> ListDraft:
    """A draft with an assignment's words and options."""
    return ListDraft(
        rows=rows_of((spec.written(word), spec.definitions.get(word, "")) for word in spec.words),
        skipped=[],
        title=spec.title,
        date=now(),
        seed=1,
        show=spec.show,
        language=spec.language,
        difficulty=spec.difficulty,
        lessons=[name for name in spec.lessons if name not in spec.own_lessons],
        own_lessons=list(spec.own_lessons.values()),
        hints=spec.hints,
        undo=spec.undo,
        reveal=spec.reveal,
    )


def new_draft(title: str, rows: list[DraftRow], options: ListDraft | None) -> ListDraft:
    """A draft of some words, with the options of another."""
    usual = ListDraft(
        rows=[], skipped=[], title="", date="", seed=1, show="words", language="en",
        difficulty="normal", lessons=[], own_lessons=[], hints=True, undo=True, reveal=True,
    )  # fmt: skip
    return {**(options or usual), "rows": rows, "skipped": [], "title": title, "date": now()}


def rows_of(pairs: Iterable[tuple[str, str]]) -> list[DraftRow]:
    return [DraftRow(word=word, definition=definition) for word, definition in pairs]


def title_of(draft: ListDraft) -> str:
    return one_line(draft["title"]) or _TITLE


def deal(
    draft: ListDraft,
    assignment: str,
    replaces: AssignmentSpec | None = None,
    *,
    keep_boards: bool = True,
    practice: bool = False,
) -> tuple[AssignmentSpec, dict[str, str]]:
    """A version of an assignment, and why any word is on no board. Raises `ValueError`."""
    rows = ((one_line(row["word"]), one_line(row["definition"])) for row in draft["rows"])
    entries = [Entry(n, word, meaning) for n, (word, meaning) in enumerate(rows, 1) if word]
    if not entries:
        raise ValueError("Add some words first.")
    lacking = [entry.text for entry in entries if not entry.definition]
    if draft["show"] == "definitions" and lacking:
        more = [f"{len(lacking) - _NAMED} more"] * (len(lacking) > _NAMED)
        raise ValueError(
            f"Pupils will see meanings, so add one for {listed(lacking[:_NAMED] + more)}."
        )
    return build_spec(
        entries,
        title=title_of(draft),
        seed=draft["seed"],
        show=draft["show"],
        language=draft["language"],
        difficulty=draft["difficulty"],
        lessons=[*draft["lessons"], *draft["own_lessons"]],
        hints=draft["hints"],
        undo=draft["undo"],
        reveal=draft["reveal"],
        id=None if replaces else assignment,
        replaces=replaces,
        keep_boards=keep_boards,
        practice=practice,
    )
