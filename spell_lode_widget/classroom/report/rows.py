"""The rows of a report's tables."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spell_lode_widget.classroom.report.entries import Entry
from spell_lode_widget.classroom.report.marks import Marks
from spell_lode_widget.classroom.spec import AssignmentSpec


@dataclass(frozen=True)
class Pupil:
    """One file. `words` were found, `lessons` were finished, and `accuracy` is from 0 to 1."""

    pupil: str | None = None
    words: int | None = None
    score: int | None = None
    accuracy: float | None = None
    hints: int | None = None
    undos: int | None = None
    retries: int | None = None
    lessons: int | None = None
    lesson_score: int | None = None
    note: str = ""
    counted: bool = False
    file: str = ""
    date: str | None = None


@dataclass(frozen=True)
class Word:
    """How many pupils found a word, and how many misspelt it. The commonest way comes first."""

    word: str
    found: int
    misspelt: int
    misspellings: tuple[str, ...]


@dataclass(frozen=True)
class Mistake:
    mistake: str
    pupils: int
    times: int
    example: str


@dataclass(frozen=True)
class LessonRow:
    pupil: str
    lesson: str
    done: int
    steps: int
    score: int
    out_of: int


def pupil_row(entry: Entry) -> Pupil:
    note, marks = " ".join(entry.notes), entry.marks
    if marks is None:
        return Pupil(note=note, file=entry.file)
    rounds, lessons = marks.work.rounds, marks.lessons.values()
    return Pupil(
        pupil=marks.work.name,
        words=len(marks.found),
        score=marks.score,
        accuracy=None if marks.accuracy is None else round(marks.accuracy, 3),
        hints=sum(played.hints for played in rounds),
        undos=sum(played.undos for played in rounds),
        retries=len(rounds) - len({played.board for played in rounds}),
        lessons=sum(0 < lesson.steps <= lesson.done for lesson in lessons),
        lesson_score=sum(lesson.score for lesson in lessons),
        note=note,
        counted=entry.counted,
        file=entry.file,
        date=marks.work.date.isoformat(timespec="seconds"),
    )


def word_rows(spec: AssignmentSpec, counted: Sequence[Marks]) -> list[Word]:
    """The words that most pupils misspelt come first, then those that fewest found."""
    rows = []
    for word in spec.words:
        tries = [marks.misspellings[word] for marks in counted if word in marks.misspellings]
        ways = Counter(way for some in tries for way in some)
        found = sum(word in marks.found for marks in counted)
        commonest = tuple(way for way, _ in ways.most_common())
        rows.append(Word(spec.lower(word), found, len(tries), commonest))
    return sorted(rows, key=lambda row: (-row.misspelt, row.found, row.word))


def mistake_rows(counted: Sequence[Marks]) -> list[Mistake]:
    rows = []
    for kind in {slip.kind for marks in counted for slip in marks.slips}:
        made = [(m, slips) for m in counted if (slips := [s for s in m.slips if s.kind == kind])]
        marks, (first, *_) = made[0]
        example = f"{marks.work.name}, board {first.board}, move {first.step}"
        rows.append(Mistake(kind, len(made), sum(len(slips) for _, slips in made), example))
    return sorted(rows, key=lambda row: (-row.pupils, -row.times, row.mistake))


def lesson_rows(counted: Sequence[Marks]) -> list[LessonRow]:
    return [
        LessonRow(marks.work.name, name, **result._asdict())
        for marks in counted
        for name, result in marks.lessons.items()
    ]


def grid_cell(marks: Marks, word: str) -> str:
    """Whether a word was found, and any misspellings: "yes", "no" or "yes (frend, freind)"."""
    tries = marks.misspellings.get(word)
    return ("yes" if word in marks.found else "no") + (f" ({', '.join(tries)})" if tries else "")
