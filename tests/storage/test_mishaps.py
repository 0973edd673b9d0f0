"""The store under kills, rival kernels and disks that refuse."""

import errno
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from spell_lode_widget import files
from spell_lode_widget.storage.store import Store
from tests.records.games import flagged, played_on, saved

ROOT = Path(__file__).parents[2]


def writer(folder, games):
    command = [sys.executable, "-m", "tests.storage.writer", str(folder), str(games)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def acknowledged(output):
    """The most moves that were saved under each id."""
    return {id: int(moves) for id, moves in map(str.split, output.split("\n")[:-1])}


@pytest.mark.parametrize("kills", [6, pytest.param(100, marks=pytest.mark.slow)])
def test_a_kill_at_any_moment_loses_no_acknowledged_save(tmp_path, kills):
    store, moments = Store(tmp_path), random.Random(0)
    for _ in range(kills):
        with writer(tmp_path, 10**6) as process:
            output = process.stdout.readline()
            time.sleep(moments.uniform(0, 0.03))
            process.kill()
            saves = acknowledged(output + process.stdout.read())
        assert all(len(store.open(id).moves) >= moves for id, moves in saves.items())
        last = list(saves)[-1]
        assert store.unfinished("lode").id >= last
        assert store.unfinished("lode", seed="7").id >= last
    assert not (tmp_path / "damaged").exists()


def test_two_kernels_that_resume_each_other_s_games_lose_nothing(tmp_path):
    processes = [writer(tmp_path, 60), writer(tmp_path, 80)]
    saves = acknowledged("".join(process.communicate()[0] for process in processes))
    assert [process.returncode for process in processes] == [0, 0]
    store = Store(tmp_path)
    records = {id: store.open(id) for id in saves}
    assert {id: len(record.moves) for id, record in records.items()} == saves
    assert len(saves) == 140
    for hidden in saves.keys() - {row.id for row in store.history()}:
        heirs = [record for record in records.values() if record.parent == hidden]
        assert any(len(heir.moves) >= saves[hidden] for heir in heirs)
    assert store.best_scores("lode") == {"complete": 79}
    assert not (tmp_path / "damaged").exists()


def test_a_disk_that_fills_in_mid_write_leaves_the_earlier_save_whole(tmp_path, monkeypatch):
    store = Store(tmp_path)
    record, write = saved(store, flagged(1)), Path.write_bytes

    def write_half(path, data):
        write(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", write_half)
        with pytest.raises(OSError, match="No space"):
            played_on(store, record, "flag b1")
    assert store.unfinished("lode") == record
    assert not list(tmp_path.rglob("*.tmp"))
    assert played_on(store, record, "flag b1") == store.unfinished("lode")


def test_a_read_only_disk_refuses_writes_and_still_gives_its_games(tmp_path, monkeypatch):
    store = Store(tmp_path)
    record, broken = saved(store, flagged(1)), saved(store, flagged(1))
    (tmp_path / "games" / "lode" / f"{broken.id}.json").write_bytes(b"{")

    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permissions would not stop an administrator, so each way of writing is refused instead.
    for change in ("write_bytes", "touch", "mkdir", "rename", "replace", "unlink", "rmdir"):
        monkeypatch.setattr(Path, change, refuse)
    for write in (
        lambda: played_on(store, record, "flag b1"),
        lambda: store.submit_score("lode", "complete", 40, record.id),
        lambda: store.remember("palette", "colour-blind"),
        lambda: store.delete(record.id),
    ):
        with pytest.raises(OSError, match="Read-only"):
            write()
    assert store.unfinished("lode") == record
    assert [row.id for row in store.history()] == [record.id]


def test_a_save_waits_for_a_reader_that_holds_its_file_as_on_windows(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def replace_when_free(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", replace_when_free)
    store = Store(tmp_path)
    assert saved(store, flagged(1)) == store.unfinished("lode")
    assert not refusals
