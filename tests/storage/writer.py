"""A process that plays and saves, and prints each save once the store has accepted it."""

import sys
from pathlib import Path

from spell_lode_widget.records.record import Record, with_state
from spell_lode_widget.storage.store import Store
from tests.records.games import flagged, saved

if __name__ == "__main__":
    store, games = Store(Path(sys.argv[1])), int(sys.argv[2])
    for number in range(games):
        parent = store.unfinished("lode") if number % 2 else None
        state = parent.replay() if parent else flagged(0, seed=7)
        record = saved(store, state, parent=parent.id) if parent else Record.of(state)
        for _ in range(3):
            state = state.play("flag a1")
            store.save(with_state(record, state), state)
            print(record.id, len(state.moves), flush=True)
        store.submit_score("lode", "complete", number, record.id)
