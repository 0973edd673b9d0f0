"""The layout of js/. Biome refuses a circle of files; this refuses a circle of folders."""

import base64
import re
import shutil
import subprocess
import zlib
from pathlib import Path

ROOT = Path(__file__).parent.parent
GAME = "any game"
LAYERS = [
    "protocol",
    "core",
    "ui",
    "board",
    "transports",
    "game",
    GAME,
    "play",
    "replay",
    "lesson",
    "practice",
    "online",
    "assignment",
    "classroom",
    "widget",
    "entries",
]


def upward_imports(js):
    def layer(folder):
        return LAYERS.index(GAME if (js / folder / "basics.ts").exists() else folder)

    for file in sorted(js.glob("*/**/*.ts*")):
        own = file.relative_to(js).parts[0]
        for target in re.findall(r'(?:from|import)[ (]"(\.[^"]+)"', file.read_text("utf-8")):
            other = (file.parent / target).resolve().relative_to(js.resolve()).parts[0]
            if other != own and layer(other) >= layer(own):
                yield f"{file.relative_to(js).as_posix()} imports {other}"


def test_a_folder_imports_only_from_the_layers_below_it():
    assert list(upward_imports(ROOT / "js")) == []


def test_one_game_may_not_import_another(tmp_path):
    js = shutil.copytree(ROOT / "js", tmp_path / "js")
    (js / "lode" / "stray.ts").write_text('import type { Seat } from "../spellosion/frame";')
    assert list(upward_imports(js)) == ["lode/stray.ts imports spellosion"]


def test_a_third_game_needs_only_its_folder_and_an_entry(tmp_path):
    js = shutil.copytree(ROOT / "js", tmp_path / "js")
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    shutil.copytree(js / "lode", js / "third")
    basics = js / "third" / "basics.ts"
    basics.write_text(basics.read_text().replace("Spell Lode", "The Third Game"))
    (js / "third" / "more.css").write_text(".sl-third { color: red }")
    entry = (js / "entries" / "lode.ts").read_text().replace("../lode/", "../third/")
    (js / "entries" / "third.ts").write_text(entry)

    subprocess.run(["node", "js/build.mjs"], cwd=tmp_path, check=True)

    static = tmp_path / "spell_lode_widget" / "static"
    assert ".sl-third" in (static / "boards.css").read_text("utf-8")
    for bundle in ("third.js", "lesson.js"):
        packed = re.search(r"[\w+/=]{1000,}", (static / bundle).read_text("utf-8"))[0]
        assert b"The Third Game" in zlib.decompress(base64.b64decode(packed))
