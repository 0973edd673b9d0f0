"""A hand-in as a code to paste, for a pupil who cannot upload a file.

It is short because it has only the boards that were played, in place of the assignment, and writes
most moves as one character. Marking it gives what marking the file gives.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from spell_lode_widget.classroom.handin import MOST_BYTES, HandIn
from spell_lode_widget.classroom.lessons import lesson_outlines
from spell_lode_widget.classroom.links import key_of
from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Round, Work
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, list_of, required
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import FULL, Stars
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.records import codes
from spell_lode_widget.records.text import parsed

# A record's code between these. That never holds "z9", so codes can be found in running text.
_START, _END, _RECORD_START = "SLH1x", "z9", "SLW1x"
_CODE = re.compile(rf"{_START}(?:(?!{_START}|{_END})[0-9A-Za-z])*+(?:{_END})?")
_PACKAGING = re.compile("[\\s>=\u00ad\u200b]+")  # wrapping and quoting

_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/"
_TOTALS = ("done", "steps", "score", "restarts", "out_of")
_WORTH = "abc"
_WRITTEN_MOVE = re.compile(r"\([^()]*\)|[!#]?.")


def short_code(handed: HandIn) -> str:
    spec, work = handed.spec, handed.work
    lessons = [_lesson_fields(name, stars) for name, stars in work.lessons.items()]
    pupil = [work.id, work.name, work.renames, math.ceil(work.date.timestamp())]
    plans = list(dict.fromkeys(played.board for played in work.rounds))
    rounds = [_round_fields(played, plans) for played in work.rounds]
    boards = [plan.text for plan in plans]
    packed = codes.packed(
        {"id": key_of(spec), "moves": [*pupil, rounds, lessons], "boards": boards}
    )
    return _START + packed.removeprefix(_RECORD_START) + _END


def codes_in(text: str) -> list[str]:
    """Every short code in some text, even one that is wrapped, quoted or cut short.

    >>> codes_in("Ada: SLH1xab\\n> cdz9, and Ben: SLH1xef.")
    ['SLH1xabcdz9', 'SLH1xef']
    """
    return _CODE.findall(_PACKAGING.sub("", text))


def read_short_code(code: str, known: Callable[[str], AssignmentSpec | None]) -> HandIn:
    """The hand-in in a code, or a `RecordError`. It plays no move.

    `known` gives any version of the assignment that has a `key_of`.
    """
    try:
        if len(code) > MOST_BYTES or len(found := codes_in(code)) != 1:
            raise ValueError(f"it is not one hand-in's code, which starts with {_START}.")
        content = codes.unpacked(_RECORD_START + found[0][len(_START) :].removesuffix(_END))
        if len(content) > MOST_BYTES:
            raise ValueError("it holds more than a hand-in can.")
        data = parsed(content)
        if not (spec := known(required(data, "id", str))):
            raise ValueError("it is a code for another assignment. Give that one's link too.")
        plans = [*map(Plan.read, list_of(data, "boards", str))] or spec.older.plans or spec.plans
        work = _work_json(required(data, "moves", list), spec, plans)
        return HandIn(spec, Work.from_json(work, spec, plans))
    except ValueError as error:
        raise RecordError(str(error)) from None


def _abbreviations(board: Plan) -> dict[str, str]:
    """A dig is its cell's symbol. "!" goes before a flag's, and "#" before a target's number."""
    cells = list(zip(BOARD.cells, _SYMBOLS, strict=True))
    targets = zip(board.paths, _SYMBOLS, strict=False)
    return (
        {f"dig {cell}": symbol for cell, symbol in cells}
        | {f"flag {cell}": f"!{symbol}" for cell, symbol in cells}
        | {" ".join(["word", *path]): f"#{symbol}" for path, symbol in targets}
        | {"finish": "."}
    )


def _round_fields(played: Round, plans: Sequence[Plan]) -> list[object]:
    number, short = plans.index(played.board) + 1, _abbreviations(played.board)
    moves = "".join(short.get(move, f"({move})") for move in played.moves)
    refused = ([refusal.step, refusal.word] for refusal in played.refused)
    return [number, moves, played.hints, played.undos, *refused, *played.borrowed]


def _work_json(fields: list[Any], spec: AssignmentSpec, plans: Sequence[Plan]) -> Json:
    outlines = {_tag(lesson.name): lesson for lesson in lesson_outlines(spec)}
    try:
        work_id, name, renames, seconds, rounds, lessons = fields
        if not name.strip():
            raise ValueError
        return {
            "id": work_id,
            "name": name,
            "renames": renames,
            "date": datetime.fromtimestamp(seconds, UTC).isoformat(),
            "rounds": [_round_json(plans, *played) for played in rounds],
            "lessons": dict(_lesson_json(outlines, *figures) for figures in lessons),
        }
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError):
        raise ValueError("it is not laid out as a hand-in's code is.") from None


def _round_json(
    plans: Sequence[Plan], board: int, moves: str, hints: int, undos: int, *more: Any
) -> Json:
    full = {short: move for move, short in _abbreviations(plans[board - 1]).items()}
    refused = (each for each in more if not isinstance(each, str))
    return {
        "board": board,
        "moves": [full.get(move, move[1:-1]) for move in _WRITTEN_MOVE.findall(moves)],
        "hints": hints,
        "undos": undos,
        "refused": [{"step": step, "word": word} for step, word in refused],
        "borrowed": [each for each in more if isinstance(each, str)],
    }


def _lesson_fields(name: str, stars: Json) -> list[object]:
    """A step that is done is the digit of its stars. Any other is a letter for what it is worth."""
    steps = zip(stars.get("stars", ()), stars.get("worth", ()), strict=False)
    each_step = "".join(_WORTH[worth] if earned is None else str(earned) for earned, worth in steps)
    totals = (stars.get(key, 0) for key in _TOTALS)
    return [_tag(name), *totals, each_step, _tag("".join(stars.get("fingerprints", ())))]


def _lesson_json(outlines: Mapping[str, Outline], tag: str, *figures: Any) -> tuple[str, Json]:
    """The first codes stop before `out_of`, and so have nothing of each step."""
    totals = {"out_of": FULL * int(figures[1])} | dict(zip(_TOTALS, figures, strict=False))
    if not (lesson := outlines.get(tag)):
        return f"another lesson ({tag})", totals
    each_step, written_for = figures[len(_TOTALS) :] or ("", "")
    if written_for != _tag("".join(lesson.fingerprints)):
        return lesson.name, totals
    earned = tuple(None if step in _WORTH else int(step) for step in each_step)
    worth = tuple(_WORTH.index(step) if step in _WORTH else int(step) for step in each_step)
    return lesson.name, Stars(lesson, earned, worth).to_json() | totals


def _tag(lesson: str) -> str:
    return digest(lesson)[:5]
