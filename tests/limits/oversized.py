"""Inputs past each limit. As a program, it tries them under a cap and prints what each raised."""

import io
import json
import sys
import zipfile
import zlib
from contextlib import suppress
from itertools import count, product, repeat
from pathlib import Path
from string import ascii_lowercase

from spell_lode_widget import Lexicon, Record, lode, spellosion
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.records import codes
from tests.session.boards import board_for

MEMORY = 800_000_000  # bytes of address space
SECONDS = 20  # of processor time for each case, making its input included
MB = 1_000_000
ROUND = lode.new_game(seed=7)


def written(name, content):
    Path(name).write_bytes(content)
    return name


def sparse(name):
    """A file larger than the cap on memory, which takes no room on most disks."""
    with Path(name).open("wb") as file:
        file.truncate(2 * MEMORY)
    return name


def zipped(megabytes):
    archive = io.BytesIO()
    with (
        zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(megabytes):
            part.write(b" " * MB)
    return archive.getvalue()


def code_of_spaces(megabytes):
    """One flushed block of DEFLATE, over and over."""
    deflater = zlib.compressobj(wbits=-15)
    body = (deflater.compress(b" " * MB) + deflater.flush(zlib.Z_FULL_FLUSH)) * megabytes
    return codes.spelled(body)


def record_with(**fields):
    return Record.from_json(json.dumps(json.loads(Record.of(ROUND).to_json()) | fields))


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def send(**fields):
    reply = board_for(ROUND).session.answer({"id": "1", "kind": "move", "revision": 0, **fields})
    raise ValueError(reply.get("reason"))


def endless_words():
    return ("".join(letters) for n in count(2) for letters in product(ascii_lowercase, repeat=n))


CASES = {
    "an endless word list": (
        lambda: Lexicon(endless_words()),
        "LexiconError: A word list holds from 1 to 500,000 words",
    ),
    "a huge word file": (
        lambda: Lexicon.load(sparse("huge.txt")),
        "LexiconError: huge.txt is larger than 20 MB",
    ),
    "too many lines": (
        lambda: Lexicon.load(written("lines.txt", b"ore\n" * 510_001)),
        "LexiconError: lines.txt has more than 510,000 lines",
    ),
    "a huge definition": (
        lambda: Lexicon.load(written("defined.txt", b"ore: " + b"a " * 9 * MB)),
        "LexiconError: The definition of 'ore' has 17,999,999 characters",
    ),
    "too many cells": (
        lambda: Lexicon.load(written("cells.csv", b"ox," * 6 * MB)),
        "LexiconError: cells.csv has more than 510,000 lines or 2,000,000 cells",
    ),
    "a workbook that unpacks too far": (
        lambda: Lexicon.load(written("deep.xlsx", zipped(101))),
        "LexiconError: deep.xlsx unpacks to more than 100 MB",
    ),
    "a huge record": (
        lambda: Record.load(sparse("huge.json")),
        "RecordError: Cannot read huge.json: it is larger than 20 MB",
    ),
    "too many moves": (
        lambda: record_with(moves=["flag a1"] * MB),
        "RecordError: Cannot read the record: it has more than 10,000 moves",
    ),
    "a deep record": (
        lambda: Record.from_json("[" * 19 * MB),
        "RecordError: Cannot read the record: it is nested more than 16 deep",
    ),
    "too many lists": (
        lambda: Record.from_json("[" + "[]," * 2 * MB),
        "RecordError: Cannot read the record: it holds more than 200,000 lists and objects",
    ),
    "a long note": (
        lambda: record_with(notes=[{"step": 0, "text": "x" * 2_001}]),
        "RecordError: Cannot read the record: A note is text of at most 2,000 characters",
    ),
    "a long code": (
        lambda: Record.from_code("SLW1x" + "A" * 10 * MB),
        "RecordError: Cannot read the code: it is longer than 10,000,000 characters",
    ),
    "a code that unpacks to 2 GB": (
        lambda: Record.from_code(code_of_spaces(2_000)),
        "RecordError: Cannot read the code: it is larger than 20 MB",
    ),
    "a huge lesson": (
        lambda: Syllabus.of(Path(sparse("huge.toml"))),
        "LessonError: Cannot read huge.toml: A lesson has at most 1 MB",
    ),
    "a deep lesson": (
        lambda: Syllabus.of(Path(written("deep.toml", b"a = " + b"[" * 900_000))),
        "LessonError: Cannot read deep.toml: A lesson nests at most 16 deep",
    ),
    "a long message": (
        lambda: send(text=[0] * 10 * MB),
        "ValueError: A command has at most 16,000 characters",
    ),
    "a deep message": (
        lambda: send(text=nested(10_000)),
        "ValueError: A command nests at most 16 deep",
    ),
    "a long move": (
        lambda: ROUND.play("word" + " a1" * 10 * MB),
        "IllegalMove: A move has at most 1,000 characters",
    ),
    "a long seed": (
        lambda: lode.new_game(seed=10**5_000),
        "ValueError: seed must be at most 1,000 characters long",
    ),
    "an endless bag": (
        lambda: spellosion.new_game(bag=repeat("e")),
        "ValueError: A bag holds from 14 to 1,000 tiles",
    ),
    "an endless layout": (
        lambda: lode.new_game(layout=repeat("abcdef**")),
        "ValueError: A layout is a list of 8 strings",
    ),
}


def cap():
    """Windows has no such caps, and macOS refuses the one on memory."""
    with suppress(ImportError, ValueError):
        import resource

        used = int(sum(resource.getrusage(resource.RUSAGE_SELF)[:2]))
        resource.setrlimit(resource.RLIMIT_CPU, (used + SECONDS, resource.RLIM_INFINITY))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        cap()
        try:
            CASES[name][0]()
        except Exception as error:
            print(json.dumps([name, f"{type(error).__name__}: {error}"]), flush=True)
