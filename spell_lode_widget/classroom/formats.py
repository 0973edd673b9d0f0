"""An assignment's code, which holds the boards themselves and so deals the same for good."""

from functools import lru_cache

from spell_lode_widget.classroom import older
from spell_lode_widget.classroom.lessons import MOST_LESSONS
from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.spec import (
    DIFFICULTIES,
    MOST_WORDS,
    SHOWS,
    AssignmentSpec,
    OlderWork,
    accepted_words,
    checked_id,
    checked_language,
    checked_title,
    definitions_for,
    one_line,
)
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import RecordError, quoted
from spell_lode_widget.core.json import Json, count_in, differing, list_of, required
from spell_lode_widget.lessons.outline import read_outline
from spell_lode_widget.lessons.reading import plain
from spell_lode_widget.records import codes
from spell_lode_widget.records.text import NewerFormat, check_version, parsed
from spell_lode_widget.words.lexicon import SHIPPED_IDS
from spell_lode_widget.words.spelling import tiles_for

FORMAT = "spell-lode-assignment"
VERSION = 3

# What a code leaves out, to keep a link short.
_USUAL: Json = {
    "revision": 1,
    "show": "words",
    "language": "en",
    "difficulty": "normal",
    "hints": True,
    "undo": True,
    "reveal": True,
    "practice": False,
    "all_capitals": False,
    "shipped": "en-1",
    "lessons": (),
    "own_lessons": {},
    "corrections": {},
}


def code_of(spec: AssignmentSpec) -> str:
    header = {"format": FORMAT, "version": VERSION, "id": spec.id, "title": spec.title}
    parts = {
        "boards": [plan.text for plan in spec.plans],
        "phrases": [*spec.phrases.values()],
        "definitions": spec.definitions and [spec.definitions.get(w, "") for w in spec.words],
        "older": spec.older.to_json(spec.plans),
    }
    options = differing({key: getattr(spec, key) for key in _USUAL}, _USUAL)
    return codes.packed(header | options | {key: part for key, part in parts.items() if part})


def spec_from(code: object) -> AssignmentSpec:
    """The assignment in a code. Raises `RecordError`."""
    try:
        if not isinstance(code, str):
            raise ValueError(f"a code is text, not {quoted(code)}.")
        return _read(code)
    except ValueError as error:
        raise RecordError(f"Cannot read the assignment's code: {error}") from None


@lru_cache(maxsize=8)  # every hand-in of a class holds the same code
def _read(code: str) -> AssignmentSpec:
    data = parsed(codes.unpacked(code))
    if data.get("format") != FORMAT:
        raise ValueError("it is the code of something else, such as one game.")
    check_version(data, VERSION)
    data = _USUAL | {"lessons": []} | (older.converted(data) if data["version"] < 3 else data)
    if (shipped := required(data, "shipped", str)) not in SHIPPED_IDS:
        raise NewerFormat(f"it needs the word list {quoted(shipped)}.")
    plans = [Plan.read(text) for text in list_of(data, "boards", str)]
    words = [word for plan in plans for word in plan.words]
    if not 0 < len(set(words)) == len(words) <= MOST_WORDS:
        raise ValueError(f"it must have 1 to {MOST_WORDS} different words.")
    boards = tuple(plan.board(accepted_words(shipped, frozenset(words))) for plan in plans)
    show = one_of('"show"', data["show"], SHOWS)
    meanings = dict(zip(words, list_of(data, "definitions", str), strict=False))
    phrases = map(one_line, list_of(data, "phrases", str))
    corrections = required(data, "corrections", dict)
    return AssignmentSpec(
        id=checked_id(data.get("id")),
        revision=count_in(data, "revision"),
        title=checked_title(data.get("title")),
        boards=boards,
        definitions=definitions_for(words, meanings, show),
        phrases={tiles_for(text.split(" / ")[0]): text for text in phrases},
        corrections={old: one_of("A correction", new, words) for old, new in corrections.items()},
        show=show,
        language=checked_language(data["language"]),
        difficulty=one_of('"difficulty"', data["difficulty"], DIFFICULTIES),
        lessons=_read_lessons(data),
        own_lessons=_read_own_lessons(data),
        hints=required(data, "hints", bool),
        undo=required(data, "undo", bool),
        reveal=required(data, "reveal", bool),
        practice=required(data, "practice", bool),
        all_capitals=required(data, "all_capitals", bool),
        shipped=shipped,
        older=OlderWork.from_json(list_of(data, "older", str), plans),
    )


def _read_lessons(data: Json) -> tuple[str, ...]:
    names = list_of(data, "lessons", str)
    if len(names) > MOST_LESSONS:
        raise ValueError(f"it names more than {MOST_LESSONS} lessons.")
    return tuple(one_line(name[: limits.NAME_CHARACTERS]) for name in names)


def _read_own_lessons(data: Json) -> dict[str, Json]:
    """Their steps are played only when a pupil opens them."""
    own = plain(required(data, "own_lessons", dict))
    for name in own:
        if read_outline(required(own, name, dict), name).name != name:
            raise ValueError(f"the lesson {quoted(name)} has two names.")
    return own
