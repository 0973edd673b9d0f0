"""Played games for the tests of records."""

from dataclasses import replace

from spell_lode_widget import lode, spellosion
from spell_lode_widget.records.record import Record, with_state
from tests.lode.boards import QUARRY, play


def finished_round():
    """MINE and GOLD, for 40 points each."""
    return play(QUARRY, "dig a1", "word a1 b1 c1 d1", "word a2 b2 c2 d2", "finish")


def finished_duel():
    state = spellosion.new_game(bag="wolfseatinghersabout", secret="loot")
    for move in ("play e5 across wolf", "pass", "guess loot"):
        state = state.play(move)
    return state


def flagged(count, **options):
    """An unfinished round of `count` moves."""
    state = lode.new_game(**options)
    for _ in range(count):
        state = state.play("flag a1")
    return state


def saved(store, state, **fields):
    record = replace(Record.of(state), **fields)
    store.save(record, state)
    return record


def played_on(store, record, move):
    state = record.replay().play(move)
    store.save(later := with_state(record, state), state)
    return later


def resumed(store, parent, move):
    return saved(store, parent.replay().play(move), parent=parent.id)
