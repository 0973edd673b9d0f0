"""An assignment while the teacher is still writing it: words and options, but no boards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NotRequired, TypedDict

from spell_lode_widget.classroom.builder import UNTITLED, build_spec
from spell_lode_widget.classroom.spec import MOST_WORDS, AssignmentSpec, Difficulty, Show, one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.importing import Entry, WordList
from spell_lode_widget.words.importing.phrasing import HEADING

_NAMED = 5  # words in one message
_MOST_SECTIONS = 300
_EXPECTED = re.compile(f"{HEADING}|repeats line")  # reasons for a skip, in any list of weeks


class DraftRow(TypedDict):
    word: str
    definition: str


class DraftSkip(TypedDict):
    text: str
    reason: str


class ListDraft(TypedDict):
    """Text is kept just as it is typed, blank rows too, and is judged only by `deal`.

    `lessons` are shipped ones, and `own_lessons` the data of the teacher's own. The `date` is
    when it was begun, and once it has been shared, when that first was. A section of a term's
    list is `untouched` until it is edited, and has the options of whatever was last shared.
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
    untouched: NotRequired[bool]


def now(place: int = 0) -> str:
    """The time, as text that sorts. `place` orders things that are made at once."""
    return (datetime.now(UTC) + timedelta(microseconds=place)).isoformat(timespec="microseconds")


def draft_of(spec: AssignmentSpec) -> ListDraft:
    """A draft with an assignment's words and options."""
    targets = ((spec.written(word), spec.definitions.get(word, "")) for word in spec.words)
    return ListDraft(
        rows=rows_of_targets(targets),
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


def draft_of_list(read: WordList, title: str, options: ListDraft | None) -> ListDraft:
    """With no `title`, a heading on top gives one."""
    if max(len(read.entries), len(read.skipped)) > MOST_WORDS:
        raise ValueError(f"{title or 'That list'} is too long. The most is {MOST_WORDS} words.")
    on_top = (skip for skip in read.skipped if skip.line < read.entries[0].line)
    heading = next((skip.text for skip in on_top if skip.reason == HEADING), "")
    rows = rows_of((entry.text, entry.definition) for entry in read.entries)
    draft = new_draft((title or heading.strip("#*: "))[: limits.NAME_CHARACTERS], rows, options)
    return {**draft, "skipped": [DraftSkip(text=s.text, reason=s.reason) for s in read.skipped]}


def drafts_of_sections(read: WordList, options: ListDraft | None) -> list[ListDraft]:
    """Lines that were skipped outside any section are shown with the first."""
    if len(read.sections) > _MOST_SECTIONS:
        raise ValueError(f"That list has too many sections. The most is {_MOST_SECTIONS}.")
    parts = [read.section(name) for name in read.sections]
    shown = {skip for part in parts for skip in part.skipped}
    unshown = (s for s in read.skipped if s not in shown and not _EXPECTED.match(s.reason))
    parts[0] = replace(parts[0], skipped=(*parts[0].skipped, *unshown)[:MOST_WORDS])
    return [
        {**draft_of_list(part, part.name, options), "date": now(place), "untouched": place > 0}
        for place, part in enumerate(parts)
    ]


def rows_of(pairs: Iterable[tuple[str, str]]) -> list[DraftRow]:
    return [DraftRow(word=word, definition=definition) for word, definition in pairs]


def rows_of_targets(pairs: Iterable[tuple[str, str]]) -> list[DraftRow]:
    """A target such as "everyday / every day" was an entry for each form, and must be again."""
    return rows_of((form, meaning) for written, meaning in pairs for form in written.split(" / "))


def title_of(draft: ListDraft) -> str:
    return one_line(draft["title"]) or UNTITLED


def deal(
    draft: ListDraft,
    assignment: str,
    replaces: AssignmentSpec | None = None,
    *,
    keep_boards: bool = True,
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
            " Suggest meanings may have some."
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
        id=assignment,
        replaces=replaces,
        keep_boards=keep_boards,
    )
