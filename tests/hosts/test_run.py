"""`run.py` on other Pythons than this one, in folders of its own, and the workflows."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def conda_python(version, folder):
    create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
    subprocess.run([*create, f"--prefix={folder}", f"python={version}"], check=True)
    return folder / "bin/python"


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def test_python_3_9_is_told_what_is_needed(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    done = run(conda_python("3.9", tmp_path / "python"), "run.py", "lab", cwd=tmp_path)
    assert done.stderr.startswith("This project needs Python 3.11 or later, and this is 3.9.")


@pytest.mark.parametrize("damage", ["no pip", "no Python"])
def test_a_broken_set_up_is_mended_with_a_linked_python(damage, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python, clone = conda_python("3.13", tmp_path / "python"), tmp_path / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    subprocess.run([python, "-m", "venv", "--without-pip", clone / ".venv"], check=True)
    own = clone / ".venv/bin/python"
    if damage == "no Python":
        own.unlink()
        own.symlink_to(tmp_path / "uninstalled")
    done = run(python, "run.py", "install", cwd=clone)
    assert done.returncode == 0, done.stderr
    assert own.resolve() == python.resolve()
    assert run(own, "-W", "error", "-c", "import requests", cwd=tmp_path).stderr == ""
    assert "publish" in run(own, "-m", "spell_lode_widget", "--help", cwd=tmp_path).stdout


def test_our_workflow_and_the_manuals_pass_actionlint(tmp_path):
    manual = (ROOT / "docs/publishing.md").read_text("utf-8")
    [pages] = re.findall(r"```yaml\n(name: Pages\n.*?)```", manual, re.DOTALL)
    (tmp_path / "pages.yml").write_text(pages, "utf-8")
    done = run("actionlint", "pages.yml", *ROOT.glob(".github/workflows/*.yml"), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
