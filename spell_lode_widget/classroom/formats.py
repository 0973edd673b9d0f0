"""An assignment's code, which holds the boards themselves and so deals the same for good."""

from functools import lru_cache

from spell_lode_widget.classroom.lessons import MOST_LESSONS
from spell_lode_widget.classroom.spec import (
    DIFFICULTIES,
    MOST_WORDS,
    SHOWS,
    AssignmentSpec,
    accepted_words,
    checked_language,
    checked_title,
    definitions_for,
    is_plain,
    one_line,
)
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import RecordError, quoted
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.lessons.outline import read_outline
from spell_lode_widget.lessons.reading import plain
from spell_lode_widget.lode.dealers import EASY, read_layout, read_opening
from spell_lode_widget.lode.rules import first_state
from spell_lode_widget.lode.series import Board
from spell_lode_widget.records import codes
from spell_lode_widget.records.text import NewerFormat, check_version, parsed
from spell_lode_widget.words.lexicon import SHIPPED_IDS, Lexicon

FORMAT = "spell-lode-assignment"
VERSION = 2


def code_of(spec: AssignmentSpec) -> str:
    """It is in version 1 wherever that will do, so that the first release can open it."""
    newer = spec.show == "spoken" or spec.difficulty == "easy" or not all(map(is_plain, spec.words))
    optional_parts = {
        "own_lessons": spec.own_lessons,
        "phrases": spec.phrases,
        "language": spec.language != "en" and spec.language,
        "difficulty": spec.difficulty != "normal" and spec.difficulty,
        "plain_deal": spec.plain_deal,
    }
    return codes.packed(
        {
            "format": FORMAT,
            "version": VERSION if newer else 1,
            "title": spec.title,
            "show": spec.show,
            "lessons": spec.lessons,
            "hints": spec.hints,
            "undo": spec.undo,
            "reveal": spec.reveal,
            "shipped": spec.shipped,
            "boards": [_board_json(board) for board in spec.boards],
            "definitions": spec.definitions,
        }
        | {key: part for key, part in optional_parts.items() if part}
    )


def spec_from(code: object) -> AssignmentSpec:
    """The assignment in a code. Raises `RecordError`."""
    try:
        if not isinstance(code, str):
            raise ValueError(f"a code is text, not {quoted(code)}.")
        return _read(code)
    except ValueError as error:
        raise RecordError(f"Cannot read the assignment's code: {error}") from None


def _board_json(board: Board) -> Json:
    return {
        "layout": board.state.layout,
        "opening": board.state.opening,
        "targets": [{"word": target.word, "path": target.path} for target in board.targets],
    }


@lru_cache(maxsize=8)  # every hand-in of a class holds the same code
def _read(code: str) -> AssignmentSpec:
    data = parsed(codes.unpacked(code))
    if data.get("format") != FORMAT:
        raise ValueError("it is the code of something else, such as one game.")
    check_version(data, VERSION)
    if (shipped := required(data, "shipped", str)) not in SHIPPED_IDS:
        raise NewerFormat(f"it needs the word list {quoted(shipped)}.")
    difficulty = one_of('"difficulty"', data.get("difficulty", "normal"), DIFFICULTIES)
    dealer = EASY if difficulty == "easy" else None
    boards = _read_boards(list_of(data, "boards", dict), shipped, dealer)
    show = one_of('"show"', data.get("show"), SHOWS)
    return AssignmentSpec(
        title=checked_title(data.get("title")),
        boards=boards,
        definitions=definitions_for(boards, _texts(data, "definitions"), show),
        phrases=_texts(data, "phrases"),
        show=show,
        language=checked_language(data.get("language", "en")),
        difficulty=difficulty,
        lessons=_read_lessons(data),
        own_lessons=_read_own_lessons(data),
        hints=required(data, "hints", bool),
        undo=required(data, "undo", bool),
        reveal=required(data, "reveal", bool),
        shipped=shipped,
        plain_deal=optional(data, "plain_deal", str),
    )


def _texts(data: Json, key: str) -> dict[str, str]:
    given = optional(data, key, dict) or {}
    return {word: one_line(required(given, word, str)) for word in given}


def _read_lessons(data: Json) -> tuple[str, ...]:
    names = list_of(data, "lessons", str)
    if len(names) > MOST_LESSONS:
        raise ValueError(f"it names more than {MOST_LESSONS} lessons.")
    return tuple(one_line(name[: limits.NAME_CHARACTERS]) for name in names)


def _read_own_lessons(data: Json) -> dict[str, Json]:
    """Their steps are played only when a pupil opens them."""
    own = plain(optional(data, "own_lessons", dict) or {})
    for name in own:
        if read_outline(required(own, name, dict), name).name != name:
            raise ValueError(f"the lesson {quoted(name)} has two names.")
    return own


def _read_boards(boards: tuple[Json, ...], shipped: str, dealer: str | None) -> tuple[Board, ...]:
    targets = [list_of(board, "targets", dict) for board in boards]
    words = [required(target, "word", str) for some in targets for target in some]
    if not (boards and all(targets) and len(set(words)) == len(words) <= MOST_WORDS):
        raise ValueError(f"it must have 1 to {MOST_WORDS} different words, and one on each board.")
    lexicon = accepted_words(shipped, frozenset(words))
    return tuple(_read_board(board, lexicon, dealer) for board in boards)


def _read_board(data: Json, lexicon: Lexicon, dealer: str | None) -> Board:
    """A board whose targets the rules have accepted, all together."""
    field = read_layout(list_of(data, "layout", str), lexicon, dealer)
    cleared = first_state(field, tuple(field.letters), lexicon)
    for target in list_of(data, "targets", dict):
        cleared = cleared.play(" ".join(["word", *list_of(target, "path", str)]))
        if cleared.view().words[-1].word != target["word"]:
            raise ValueError(f"the path of {quoted(target['word'])} spells another word.")
    opening = read_opening(list_of(data, "opening", str), field)
    return Board(first_state(field, opening, lexicon, deal=dealer), cleared.view().words)
