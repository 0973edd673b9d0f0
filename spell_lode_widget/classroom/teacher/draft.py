"""An assignment while the teacher is still writing it: words and options, but no boards."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from spell_lode_widget.classroom.builder import build_spec
from spell_lode_widget.classroom.spec import MOST_WORDS, SHOWS, AssignmentSpec, Show, one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, count_in, list_of, required
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.importing import Entry, WordList
from spell_lode_widget.words.importing.phrasing import HEADING

_TITLE = "Spelling"
_NAMED = 5  # words in one message


@dataclass(frozen=True)
class Row:
    word: str
    definition: str = ""


@dataclass(frozen=True)
class Skip:
    text: str
    reason: str


@dataclass(frozen=True)
class Draft:
    """Text is kept just as it is typed, blank rows too, and is judged only by `deal`.

    `lessons` are shipped ones, and `own_lessons` the data of the teacher's own.
    """

    rows: tuple[Row, ...] = ()
    skipped: tuple[Skip, ...] = ()
    title: str = ""
    seed: int = 1
    show: Show = "words"
    language: str = "en"
    difficulty: str = "normal"
    lessons: tuple[str, ...] = ()
    own_lessons: tuple[Json, ...] = ()
    hints: bool = True
    undo: bool = True
    reveal: bool = True

    @classmethod
    def of(cls, spec: AssignmentSpec) -> Self:
        """A draft with an assignment's words and options. It would deal other boards."""
        return cls(
            rows=tuple(
                Row(spec.written(word), spec.definitions.get(word, "")) for word in spec.words
            ),
            title=spec.title,
            show=spec.show,
            language=spec.language,
            difficulty=spec.difficulty,
            lessons=tuple(name for name in spec.lessons if name not in spec.own_lessons),
            own_lessons=tuple(spec.own_lessons.values()),
            hints=spec.hints,
            undo=spec.undo,
            reveal=spec.reveal,
        )

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Raises `ValueError`."""
        rows, skipped = list_of(data, "rows", dict), list_of(data, "skipped", dict)
        return cls(
            rows=tuple(Row(required(r, "word", str), required(r, "definition", str)) for r in rows),
            skipped=tuple(
                Skip(required(s, "text", str), required(s, "reason", str)) for s in skipped
            ),
            title=required(data, "title", str),
            seed=count_in(data, "seed"),
            show=one_of("show", data.get("show"), SHOWS),
            language=required(data, "language", str),
            difficulty=required(data, "difficulty", str),
            lessons=list_of(data, "lessons", str),
            own_lessons=list_of(data, "own_lessons", dict),
            hints=required(data, "hints", bool),
            undo=required(data, "undo", bool),
            reveal=required(data, "reveal", bool),
        )

    def to_json(self) -> Json:
        return {key: list(v) if isinstance(v, tuple) else v for key, v in asdict(self).items()}

    def with_list(self, read: WordList, title: str) -> Self:
        """This draft's options, for another list. With no `title`, a heading on top gives one."""
        if max(len(read.entries), len(read.skipped)) > MOST_WORDS:
            raise ValueError(f"That list is too long. The most is {MOST_WORDS} words.")
        on_top = (skip for skip in read.skipped if skip.line < read.entries[0].line)
        heading = next((skip.text for skip in on_top if skip.reason == HEADING), "")
        return replace(
            self,
            rows=tuple(Row(entry.text, entry.definition) for entry in read.entries),
            skipped=tuple(Skip(skip.text, skip.reason) for skip in read.skipped),
            title=(title or heading.strip("#*: "))[: limits.NAME_CHARACTERS],
        )

    def deal(self) -> tuple[AssignmentSpec, dict[str, str]]:
        """The assignment, and why any word is on none of its boards. Raises `ValueError`."""
        rows = (Row(one_line(row.word), one_line(row.definition)) for row in self.rows)
        entries = [Entry(n, row.word, row.definition) for n, row in enumerate(rows, 1) if row.word]
        if not entries:
            raise ValueError("Add some words first.")
        lacking = [entry.text for entry in entries if not entry.definition]
        if self.show == "definitions" and lacking:
            more = [f"{len(lacking) - _NAMED} more"] * (len(lacking) > _NAMED)
            raise ValueError(
                f"Pupils will see meanings, so add one for {listed(lacking[:_NAMED] + more)}."
            )
        return build_spec(
            entries,
            title=one_line(self.title) or _TITLE,
            seed=self.seed,
            show=self.show,
            language=self.language,
            difficulty=self.difficulty,
            lessons=[*self.lessons, *self.own_lessons],
            hints=self.hints,
            undo=self.undo,
            reveal=self.reveal,
        )
