"""What each reader costs at ten times the size: no more than ten times as much, near enough."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import TypeAlias

import openpyxl

from benchmarks.figure import Figure
from spell_lode_widget import Lexicon, Record, lode
from spell_lode_widget.core import limits
from spell_lode_widget.lessons.reading import read_file
from spell_lode_widget.session.protocol import read_command

Reading: TypeAlias = Callable[[], object]

MOST = 12  # ten, with room for sorting the words and for the processor's caches
ROUNDS = 3
LEAST_SECONDS = 0.2  # in each timing


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        readers: list[tuple[str, int, Callable[[int], Reading]]] = [
            ("words in a .txt", 30_000, partial(_text_file, folder)),
            ("words with definitions in a .csv", 10_000, partial(_table, folder)),
            ("words in an .xlsx", 10_000, partial(_workbook, folder)),
            ("moves in a record", 204, _long_record),
            ("words in a code", 10_000, _code),
            ("steps in a lesson's file", 500, partial(_lesson, folder)),
            ("values in a message", 300, _message),
        ]
        for what, size, make in readers:
            yield _compared(f"reading {10 * size:,} {what}, against {size:,}", make, size)


def _compared(what: str, make: Callable[[int], Reading], size: int) -> Figure:
    small, large = make(size), make(10 * size)
    # In turn and for equally long, so that whatever else the machine does falls on both alike.
    times = max(1, round(LEAST_SECONDS / 10 / max(_seconds(small, 1), 1e-4)))
    rounds = [(_seconds(small, 10 * times), _seconds(large, times)) for _ in range(ROUNDS)]
    quick, slow = map(min, zip(*rounds, strict=True))
    memory = _peak(large) / _peak(small)
    measured = f"{slow / quick:.1f}× the time ({1000 * slow:,.1f} ms), {memory:.1f}× the memory"
    return Figure(what, measured, f"under {MOST}×", max(slow / quick, memory) < MOST)


def _seconds(read: Reading, times: int) -> float:
    gc.collect()
    started = time.process_time()
    for _ in range(times):
        read()
    return (time.process_time() - started) / times


def _peak(read: Reading) -> int:
    tracemalloc.start()
    try:
        read()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _words(count: int) -> list[str]:
    letters = Random(count).choices
    return sorted("".join(letters(ascii_lowercase, k=9)) for _ in range(count))


def _text_file(folder: Path, words: int) -> Reading:
    (path := folder / f"{words}.txt").write_text("\n".join(_words(words)), "utf-8")
    return partial(Lexicon.load, path)


def _table(folder: Path, words: int) -> Reading:
    rows = "".join(f'{word},"the {word}, in short"\n' for word in _words(words))
    (path := folder / f"{words}.csv").write_text(f"Word,Meaning\n{rows}", "utf-8")
    return partial(Lexicon.load, path)


def _workbook(folder: Path, words: int) -> Reading:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for word in _words(words):
        sheet.append([word])
    book.save(path := folder / f"{words}.xlsx")
    return partial(Lexicon.load, path)


def _long_record(moves: int) -> Reading:
    state = lode.new_game(seed=7)
    for _ in range(moves):
        state = state.play("flag a1")
    return partial(Record.from_json, Record.of(state).to_json())


def _code(words: int) -> Reading:
    return partial(Record.from_code, Record.of(lode.new_game(seed=7, lexicon=_words(words))).code)


def _lesson(folder: Path, steps: int) -> Reading:
    step = '[[step]]\nsay = "The 1 on c5 touches only one covered tile."\nlight = ["c5", "d4"]\n'
    (path := folder / f"{steps}.toml").write_text(step * steps, "utf-8")
    return partial(read_file, path)


def _message(values: int) -> Reading:
    return partial(
        read_command,
        {"id": "1", "kind": "note", "cells": ["a1"] * values},
        limits.MESSAGE_CHARACTERS,
    )
