"""Every desk answers any message, in any order, and its board goes on working."""

import json

import pytest

from spell_lode_widget import Assignment, Lesson, Record, Replay, SpellLode, Spellosion, lode
from spell_lode_widget.session.commands import CHANGES, QUERIES
from tests.limits.fuzzing import altered, fuzz, rounds
from tests.lode.boards import QUARRY
from tests.records.games import finished_duel
from tests.spellosion.games import game

WIDGETS = {
    "lode": lambda: SpellLode(lode.new_game(layout=QUARRY)),
    "computer": lambda: Spellosion(game(), opponent="easy"),
    "local": lambda: Spellosion(game(), opponent="local"),
    "online": lambda: Spellosion(game(), opponent="online"),
    "replay": lambda: Replay(finished_duel()),
    "lesson": lambda: Lesson("lode/digging"),
    "assignment": lambda: Assignment(["island"], lessons=[]),
}
KINDS = {
    "lesson": ["sync", "mark", "erase", "preview", *["sandbox"] * 6],
    "assignment": ["move", "move", "undo", "hint", "board", "again", "pupil", "pupils", "hand-in"],
}
FIELDS = {
    "text": [
        *["dig a1", "dig h8", "flag c3", "spell gold", "finish", "pass", "swap", "guess wolf"],
        *["play d5 across loot", "place e5=a e6=t", "c3", "e5", "wolf", "colour-blind", "CDFH47"],
    ],
    "step": [0, 1, 2],
    "stars": [1, 3],
    "board": [1, 2],
    "offset": [0, 20],
    "cells": [["a1"]],
    "value": [True],
    "token": ["guest"],
    "back": [False, True],
    "review": [False, True],
    "practice": [False, True],
    "standIn": [False, True],
    "opponent": [None, None, "local", "online", "easy"],
    "choices": [{}, {"size": 7}, {"deal": "classic"}],
    "name": ["lode/digging", "lode/sandbox", "spellosion/sandbox"],
    "act": ["preview", "move", "play", "undo", "use", "use", "type", "build"],
    "tool": ["mine", "letters", "open", "yours", "rival", "down", "erase"],
    "field": ["letters", "rack", "secret"],
}


@rounds(120)
@pytest.mark.parametrize("name", WIDGETS)
def test_messages(name, seed, tries):
    widget, code = WIDGETS[name](), Record.of(finished_duel()).code
    desk, accepted = widget._desk, set()
    kinds = KINDS.get(name, [*CHANGES, *QUERIES, *["move", "advance", "sit", "guest"] * 3])

    def command(dice, kind):
        fields = {key: dice.choice(values) for key, values in FIELDS.items()}
        if kind == "guest":
            inner = command(dice, dice.choice(["move", "preview", "rematch", "record"]))
            fields["text"] = json.dumps(inner | {"revision": dice.randrange(3)})
        elif kind == "adopt":
            fields["text"] = code
        elif kind in ("open", "export", "delete"):
            fields["text"] = desk.referee.match.record.id
        return fields | {"id": str(dice.random()), "kind": kind, "revision": desk.revision}

    def make(dice):
        message = command(dice, dice.choice(kinds))
        for _ in range(dice.choice([0, 0, 1, 3, 8])):
            message = altered(dice, message)
        return message

    def read(message):
        reply = desk.answer(message)
        json.dumps([reply, desk.public_scene()], allow_nan=False)
        assert reply["ok"] or (reply["code"] and reply["reason"])
        if reply["ok"]:
            accepted.add(message["kind"])

    fuzz(seed, tries, make, read)
    assert len(accepted) >= 3
    assert desk.picture().startswith("<svg")
    widget.close()
