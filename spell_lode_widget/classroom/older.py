"""Assignments in versions 1 and 2 of the format, and the names that their work is stored under.

Those names are digests of the old JSON, so a list that is dealt again needs that JSON too.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.spec import AssignmentSpec, OlderWork, is_plain
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.files import digest
from spell_lode_widget.lode.series import Board
from spell_lode_widget.records import codes
from spell_lode_widget.words.spelling import fold


def converted(data: Json) -> Json:
    """An older code's JSON, as today's. It kept no capitals, so pupils see all in capitals."""
    plans = [_plan(board) for board in list_of(data, "boards", dict)]
    words = [word for plan in plans for word in plan.words]
    definitions = optional(data, "definitions", dict) or {}
    lasting_id, older, corrections = _stored_names(data, plans)
    return data | {
        "id": lasting_id,
        "boards": [plan.text for plan in plans],
        "definitions": [definitions.get(word, "") for word in words],
        "phrases": [*(optional(data, "phrases", dict) or {}).values()],
        "all_capitals": True,
        "corrections": corrections,
        "older": older.to_json(plans),
    }


def with_stored_names(spec: AssignmentSpec, plain: Sequence[Board]) -> AssignmentSpec:
    """A newly dealt list, under the names that it has always had. `plain` is from `Dealer.deal`."""
    boards = [_board_json(board) for board in spec.boards]
    plain_deal = _deal(spec.shipped, [_board_json(board) for board in plain])
    newer = spec.show == "spoken" or spec.difficulty == "easy" or not all(map(is_plain, spec.words))
    unusual = {
        "own_lessons": spec.own_lessons,
        "phrases": {
            word: text for word in sorted(spec.words) if (text := spec.lower(word)) != word
        },
        "language": spec.language != "en" and spec.language,
        "difficulty": spec.difficulty != "normal" and spec.difficulty,
        "plain_deal": plain and plain_deal != _deal(spec.shipped, boards) and plain_deal,
    }
    usual = ("title", "show", "lessons", "hints", "undo", "reveal", "shipped")
    data = (
        {"format": "spell-lode-assignment", "version": 2 if newer else 1}
        | {key: getattr(spec, key) for key in usual}
        | {"boards": boards, "definitions": spec.definitions}
        | {key: part for key, part in unusual.items() if part}
    )
    lasting_id, older, corrections = _stored_names(data, spec.plans)
    return replace(spec, id=lasting_id, older=older, corrections=corrections)


def _stored_names(data: Json, plans: Sequence[Plan]) -> tuple[str, OlderWork, dict[str, str]]:
    """Version 1 dealt only plain words, without their accents, and so had another id."""

    def id_for(deal: str) -> str:
        rules = [data.get(key) for key in ("show", "hints", "undo", "reveal")]
        return digest(json.dumps([deal, data.get("title"), rules]))

    plain_deal = optional(data, "plain_deal", str)
    page = digest(json.dumps(["AssignmentDesk", {"code": codes.packed(data)}]))[:12]
    words = [word for plan in plans for word in plan.words if plain_deal]
    return (
        id_for(_deal(required(data, "shipped", str), list_of(data, "boards", dict))),
        OlderWork(page, id_for(plain_deal) if plain_deal else "", tuple(plans)),
        {fold(word): word for word in words if fold(word) not in words and is_plain(fold(word))},
    )


def _deal(shipped: str, boards: Sequence[Json]) -> str:
    dealt = [[b["layout"], b.get("opening"), [t.get("path") for t in b["targets"]]] for b in boards]
    return digest(json.dumps([shipped, dealt]))


def _board_json(board: Board) -> Json:
    targets = [{"word": target.word, "path": target.path} for target in board.targets]
    return {"layout": board.state.layout, "opening": board.state.opening, "targets": targets}


def _plan(board: Json) -> Plan:
    paths = tuple(list_of(target, "path", str) for target in list_of(board, "targets", dict))
    plan = Plan("".join(list_of(board, "layout", str)), list_of(board, "opening", str), paths)
    try:
        return Plan.read(plan.text)
    except (ValueError, LookupError):
        raise ValueError("one of its boards is damaged.") from None
