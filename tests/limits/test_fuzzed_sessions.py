"""Every session answers any message, in any order, and its board goes on working."""

import json

import pytest

from spell_lode_widget import Assignment, Lesson, Record, Replay, SpellLode, Spellosion, lode
from spell_lode_widget.lode.scoring import BOARD
from tests.limits.fuzzing import altered, fuzz, rounds
from tests.lode.boards import QUARRY
from tests.records.games import finished_duel, finished_round
from tests.session.boards import match_of
from tests.spellosion.games import game

WIDGETS = {
    "lode": lambda: SpellLode(lode.new_game(layout=QUARRY)),
    "computer": lambda: Spellosion(game(), opponent="easy"),
    "local": lambda: Spellosion(game(), opponent="local"),
    "online": lambda: Spellosion(game(), opponent="online"),
    "replay": lambda: Replay(finished_duel()),
    "lesson": lambda: Lesson("lode/digging"),
    "assignment": lambda: Assignment(["island"], lessons=["lode/digging"]),
}
LONG = ("computer", "local")  # they take many games to accept every kind of command
FIELDS = {
    "text": [
        *["dig a1", "dig h8", "flag c3", "spell gold", "finish", "pass", "swap", "guess wolf"],
        *["play d5 across loot", "place e5=a e6=t", "c3", "e5", "wolf", "colour-blind", "CDFH47"],
    ],
    "step": [0, 1, 2],
    "difficulty": ["easy"],
    "cell": ["a1", "e5"],
    "board": [1, 2],
    "date": ["2026-03-15", "2026-03-14", "0001-01-01", "9999-12-31"],
    "today": [None, "0001-01-01"],
    "eyes": ["0", "revealed"],
    "line": [None, None, 0],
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
    "name": ["lode/digging", "lode/safe-tile", "lode/sandbox", "spellosion/sandbox"],
    "tool": ["mine", "letters", "open", "yours", "rival", "down", "erase"],
    "field": ["letters", "rack", "secret"],
}


def towards_the_end(state):
    if not isinstance(state, lode.State):
        return "pass"
    tiles = zip(BOARD.cells, "".join(state.layout), strict=True)
    covered = (cell for cell, tile in tiles if tile == "*" and cell in state.view().covered)
    return f"dig {next(covered, 'a1')}"


@rounds(120)
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in LONG)) for name in WIDGETS]
)
def test_messages(name, seed, tries):
    widget, code = WIDGETS[name](), Record.of(finished_duel()).code
    session, accepted = widget._session, set()
    kinds = set(session.commands)
    possible = kinds - {"ask-rematch", *["rematch"] * (name == "online")}  # both wait for a guest
    if name != "lode":
        possible -= {"why"}  # it is asked of a tile's odds
    if "practise" in kinds:  # these wait for a poor move, and a lesson's board has them too
        possible -= {"practise", "lesson", "preview-step", "judge-step", "stars"}
    often = sorted(kinds & {"move", "advance", "sit", "guest", "join", "sign-in", "review"})

    def command(dice, kind):
        fields = {key: dice.choice(values) for key, values in FIELDS.items()}
        if kind == "guest":
            inner = command(dice, dice.choice(["move", "preview", "ask-rematch", "record"]))
            fields["text"] = json.dumps(inner | {"revision": dice.randrange(3)})
        elif kind == "practise":
            fields["saved"] = dice.random() < 0.5
        elif kind == "line-move":
            fields |= {"line": None, "text": dice.choice(["flag h8", "swap"])}
        elif kind == "delete-line":
            fields["line"] = 0
        elif kind == "adopt":
            fields["text"] = code
        elif kind == "accept":
            fields["text"] = Record.of(finished_round()).code if name == "lode" else code
        elif kind == "move" and dice.random() < 0.7:
            fields["text"] = towards_the_end(match_of(session).state)
        elif kind == "stars" and "lode/digging" in (screen := session.screen()).get("stars", ()):
            earned = {"earned": dice.choice([[2, None, 0], [3]]), "restarts": dice.randrange(2)}
            fields |= {"owner": screen["owner"], "stars": screen["stars"]["lode/digging"] | earned}
        elif kind == "resume" and name == "assignment":
            pupils = session.screen().get("register", {}).get("pupils")
            fields["text"] = pupils[0]["id"] if pupils else None
        elif kind == "carry":
            fields["text"] = (
                session.answer({"id": "", "kind": "code"}).get("result", {}).get("code")
            )
        elif kind in ("open", "export", "delete"):
            fields["text"] = match_of(session).record.id
        return fields | {"id": str(dice.random()), "kind": kind, "revision": session.revision}

    def make(dice):
        awaited = sorted(possible - accepted)
        # In the last rounds nothing else comes between the moves, so that a game gets to its end.
        others = sorted(kinds) if again < 30 else []
        message = command(dice, dice.choice([*others, *often * 3, *awaited * 4]))
        for _ in range(dice.choice([0, 0, 1, 3, 8])):
            message = altered(dice, message)
        return message

    def read(message):
        reply = session.answer(message)
        json.dumps([reply, session.public_screen()], allow_nan=False)
        assert reply["ok"] or (reply["code"] and reply["reason"])
        if reply["ok"]:
            accepted.add(message["kind"])

    for again in range(40):  # some commands wait for a game to end
        fuzz(f"{seed}-{again}", tries, make, read)
        if accepted >= possible:
            break
    assert accepted >= possible
    assert session.picture().startswith("<svg")
    widget.close()
