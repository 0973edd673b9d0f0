"""What saving costs: for one move, in a long game, and in a store of 10,000 games."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from spell_lode_widget import lode, spellosion
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.records.record import Record, with_state
from spell_lode_widget.storage.store import Store

FEW, MANY = 10, 10_000


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        yield from _saving(Store(Path(folder, "saving")))
        yield from _long_games()
        yield from _crowded(_filled(Path(folder, "few"), FEW), _filled(Path(folder, "many"), MANY))


def _saving(store: Store) -> Iterator[Figure]:
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 300_000))
    duel = spellosion.new_game(seed=7)
    while len(duel.moves) < 10:
        duel = duel.play(spellosion.choose_move(duel.view(duel.turn), level="easy"))
    games: dict[str, State] = {
        "a round of 100 moves": _flagged(lode.new_game(), 100),
        "a seeded Spellosion game": duel,
        "a round with 300,000 words": _flagged(lode.new_game(lexicon=words), 100),
    }
    for what, state in games.items():
        taken = _milliseconds(partial(store.save, Record.of(state), state), 200)
        yield Figure(f"autosave of {what}", f"{taken:.2f} ms", "under 1 ms", taken < 1)


def _long_games() -> Iterator[Figure]:
    short, long = (Record.of(_flagged(lode.new_game(seed=7), moves)) for moves in (205, 2048))
    costs: dict[str, Callable[[Record], float]] = {
        "size": lambda record: len(record.to_json()),
        "time to write": lambda record: _milliseconds(record.to_json, 100),
        "time to read": lambda record: _milliseconds(
            partial(Record.from_json, record.to_json()), 5
        ),
    }
    for what, cost in costs.items():
        ratio = cost(long) / cost(short)
        yield Figure(f"record {what}, 2,048 moves to 205", f"{ratio:.1f}×", "about 10×", ratio < 13)


def _crowded(few: Store, many: Store) -> Iterator[Figure]:
    def start(store: Store) -> object:
        dealt, best = store.has_dealt("lode", "7"), store.best_scores("lode")
        return dealt, best, store.unfinished("lode"), store.unfinished("lode", seed="7")

    small, large = (_milliseconds(partial(start, store), 50) for store in (few, many))
    measured = f"{large:.2f} ms against {small:.2f} ms"
    yield Figure(
        "a board's reads, 10,000 saves against 10", measured, "the same", large < small * 1.25
    )
    for what, offset in (("first", 0), ("last", MANY - 20)):
        taken = _milliseconds(partial(many.history, limit=20, offset=offset), 5)
        yield Figure(f"{what} page of 10,000 games", f"{taken:.0f} ms", "under 50 ms", taken < 50)


def _filled(folder: Path, games: int) -> Store:
    """A store whose older half was abandoned, and whose newer half was played to the end."""
    store, going = Store(folder), _flagged(lode.new_game(seed=7), 40)
    over = going
    while not over.over:
        over = over.play(f"dig {min(over.view().covered)}")
    for number in range(games):
        store.save(record := Record.of(going), going)
        if number >= games // 2:
            store.save(with_state(record, over), over)
            store.submit_score("lode", "incomplete", number * 7919 % 1000, record.id)
    return store


def _flagged(state: lode.State, moves: int) -> lode.State:
    for _ in range(moves):
        state = state.play("flag a1")
    return state


def _milliseconds(act: Callable[[], object], times: int) -> float:
    """CPU time for one call, in the quickest of five rounds."""
    rounds = []
    for _ in range(5):
        started = time.process_time()
        for _ in range(times):
            act()
        rounds.append(time.process_time() - started)
    return min(rounds) / times * 1000
