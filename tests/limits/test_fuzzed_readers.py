"""Whatever a reader is given, it returns a result or raises its own error."""

import io
import json
import zipfile
from dataclasses import replace
from itertools import pairwise

import openpyxl
import pytest

from spell_lode_widget import (
    IllegalMove,
    Lesson,
    LessonError,
    Lexicon,
    LexiconError,
    Record,
    RecordError,
)
from spell_lode_widget.boards import resumed_board
from spell_lode_widget.features.review import replay_board
from spell_lode_widget.games import game_named, game_of
from spell_lode_widget.lessons.reading import read_file
from spell_lode_widget.records import codes
from spell_lode_widget.reviews.replay import ReplayModel
from tests.limits.fuzzing import altered, damaged, fuzz, rounds
from tests.records.games import finished_duel, finished_round
from tests.spellosion.games import game

LISTS = [
    "Rocks\n\n1. lode - a vein of ore\n2. quarry (a deep pit)\n* gem, seam and café\n",
    'No.,Word,Meaning,Notes\n1,lode,"a vein, of ore",\n2,quarry,a deep pit,noun\nTotal,2\n',
    "sep=;\nEnglish;French\nwolf;loup\nbear;ours\n",
    "# Week 3\nore\tgem\tlode\nseam\tvein\tpit\n",
]


def prepared_duel():
    board = {"letters": {"a1": "a"}, "orbs": {"a1": 1}, "owners": {"a1": 0}}
    return game("play a1 across at", "swap", lexicon=["at", "wolf", "loot"], **board)


def record_json(state):
    extras = {"opponent": "online", "home": 1, "room": {"code": "CDFH47", "rematches": 0}}
    record = replace(Record.of(state), players=("Host", "Guest"), extras=extras)
    data = json.loads(record.with_note(1, "Look.", cells=["a1"]).to_json())
    return data | {"id": "0" * 24, "date": "2000-01-01T00:00:00+00:00"}


def use(record):
    """A record that was read can be written, resumed and replayed."""
    assert Record.from_json(record.to_json()) == record
    resumed, _ = resumed_board(game_named(record.game), record, store=None)
    for session in (resumed, replay_board(ReplayModel(record))):
        json.dumps([session.screen(), session.public_screen()])
        session.picture().encode("utf-8")


@rounds(600)
@pytest.mark.parametrize("finished", [finished_round, finished_duel, prepared_duel])
def test_moves(finished, seed, tries):
    steps = list(pairwise(Record.of(finished()).states()))

    def make(dice):
        before, after = dice.choice(steps)
        move = dice.choice([after.moves[-1]] * 3 + ["spell gold", "place e6=e e7=t", "probe wolf"])
        return before, altered(dice, move) if dice.random() < 0.1 else damaged(dice, move)

    def read(given):
        state, move = given
        rules, view = game_of(state), state.view(state.turn)
        if isinstance(move, str):
            json.dumps(rules.preview(view, move))
            move = rules.move_for(view, move)
        assert len(state.play(move).moves) == len(state.moves) + 1

    assert 0 < fuzz(seed, tries, make, read, IllegalMove) < tries


@rounds(100)
@pytest.mark.parametrize("finished", [finished_round, finished_duel, prepared_duel])
def test_records(finished, seed, tries):
    data = record_json(finished())

    def make(dice):
        text = json.dumps(altered(dice, data))
        return damaged(dice, text.encode()) if dice.random() < 0.2 else text

    assert (
        0 < fuzz(seed, tries, make, lambda text: use(Record.from_json(text)), RecordError) < tries
    )


@rounds(300)
def test_codes(seed, tries):
    data = record_json(prepared_duel())

    def make(dice):
        code = codes.packed(altered(dice, data))
        noise = codes.spelled(dice.randbytes(dice.randrange(40)))
        return dice.choice([code, damaged(dice, code), noise])

    assert 0 < fuzz(seed, tries, make, Record.from_code, RecordError) < tries


def loading(folder):
    def read(given):
        name, content, column = given
        (folder / name).write_bytes(content)
        words = Lexicon.load(folder / name, column=column)
        assert Lexicon(list(words), definitions=words.definitions) == words

    return read


@rounds(500)
def test_word_lists(tmp_path, seed, tries):
    def make(dice):
        content = dice.choice(LISTS).encode(dice.choice(["utf-8", "utf-8", "cp1252", "utf-16"]))
        column = dice.choice([None, None, None, "all", "Word", 2])
        return dice.choice(["list.txt", "list.csv"]), damaged(dice, content), column

    assert 0 < fuzz(seed, tries, make, loading(tmp_path), LexiconError) < tries


@rounds(40)
def test_workbooks(tmp_path, seed, tries):
    book, whole = openpyxl.Workbook(), io.BytesIO()
    for row in [["Word", "Meaning"], ["lode", "a vein of ore"], ["gem", "=A2"], [True, 2.5]]:
        book.active.append(row)
    book.save(whole)
    source = zipfile.ZipFile(whole)
    parts = {name: source.read(name) for name in source.namelist()}

    def make(dice):
        name, archive = dice.choice([*parts, *["xl/worksheets/sheet1.xml"] * 5]), io.BytesIO()
        with zipfile.ZipFile(archive, "w") as target:
            for part, content in (parts | {name: damaged(dice, parts[name])}).items():
                target.writestr(zipfile.ZipInfo(part), content)
        content = archive.getvalue()
        return "list.xlsx", damaged(dice, content) if dice.random() < 0.2 else content, None

    assert 0 < fuzz(seed, tries, make, loading(tmp_path), LexiconError) < tries


@rounds(40)
@pytest.mark.parametrize(
    "name", ["lode/clues", "lode/words", "spellosion/orbs", "spellosion/secret"]
)
def test_lessons(name, tmp_path, seed, tries):
    file = Lesson.copy(name, tmp_path / "lesson.toml")
    whole, data = file.read_bytes(), read_file(file)

    def make(dice):
        return damaged(dice, whole) if dice.random() < 0.3 else {**data, **changed(dice)}

    def changed(dice):
        key = dice.choice([*data, *["steps", "boards"] * 4])
        return {key: altered(dice, data[key])}

    def read(given):
        if isinstance(given, bytes):
            file.write_bytes(given)
        lesson = Lesson(file if isinstance(given, bytes) else given)
        lesson._repr_mimebundle_()[0]["image/svg+xml"].encode("utf-8")
        lesson.close()

    assert 0 < fuzz(seed, tries, make, read, LessonError) < tries
