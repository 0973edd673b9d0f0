"""The Python tests, on conda-forge's Windows Python under Wine."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from spell_lode_widget.files import digest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PYTHON = "3.11"  # later ones ask Windows for its version in a way that Wine 8 lacks
TOOLS = [
    *("beautifulsoup4", "gymnasium", "hypothesis", "ipykernel", "jsonschema", "nbconvert", "nbval"),
    *("pettingzoo", "pillow", "psutil", "pytest"),
    *("colorama", "tzdata"),  # which pip leaves out, since it reads markers for this system
    # Later versions call functions that Wine 8 lacks.
    *("numpy<2", "pandas<2.3", "rpds-py==0.18.0", "scipy<1.14"),
]
NEED_NODE_OR_A_BROWSER = ("browser", "hosts", "publish", "units", "test_front_end.py")
BEYOND_WINE = (
    # It makes no symbolic links, and a process pool hangs in it.
    "tests/classroom/report/test_folders.py::test_a_linked_folder",
    "tests/simulation/test_simulate.py::test_spawned_processes",
)


@pytest.fixture(scope="module")
def windows(pytestconfig, tmp_path_factory):
    """Runs that Python. It is installed once, in pytest's cache."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = [*project["dependencies"], *TOOLS]
    home = pytestconfig.cache.mkdir(f"windows-{digest(repr(packages))[:8]}")
    if not (home / "complete").exists():
        install(home / "python", packages)
        (home / "complete").touch()
    env = os.environ | {
        # Outside the checkout, since it links to the whole disk, which Biome would search.
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }

    subprocess.run(["wineboot", "--init"], env=env, check=True)

    def run(*arguments, cwd=ROOT):
        command = ["wine", home / "python/python.exe", *arguments]
        # Its output goes to a pipe, in Windows' own code page.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(
            command, cwd=cwd, env=env, encoding="cp1252", errors="replace", **pipes
        )

    yield run
    subprocess.run(["wineserver", "--kill"], env=env)  # that of this prefix alone


def install(folder, packages):
    shutil.rmtree(folder, ignore_errors=True)
    conda = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
    subprocess.run([*conda, "--platform=win-64", f"-p{folder}", f"python={PYTHON}"], check=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--upgrade"]
    target = [f"--target={folder}/Lib/site-packages", "--only-binary=:all:"]
    windows = ["--platform=win_amd64", f"--python-version={PYTHON}"]
    subprocess.run([*pip, *target, *windows, *packages], check=True)
    shutil.copytree(folder / "Lib/site-packages/share", folder / "share", dirs_exist_ok=True)
    (folder / "Lib/site-packages/checkout.pth").write_text(f"Z:{ROOT}", "utf-8")


def test_a_game_prints_to_a_pipe(windows):
    code = "import sys, spell_lode_widget as s; print(sys.stdout.encoding, s.Spellosion(seed=7))"
    assert windows("-c", code).stdout.startswith("cp1252 Spellosion")


def test_run_py_says_that_its_folder_is_too_deep(windows, tmp_path):
    (deep := tmp_path / ("deep" * 25)).mkdir()
    shutil.copy(ROOT / "run.py", deep)
    assert "Windows allows a path 259 characters" in windows("run.py", "install", cwd=deep).stdout
    assert not (deep / ".venv").exists()


def test_the_python_tests_and_a_notebook_in_a_kernel_pass(windows):
    left_out = [f"--ignore=tests/{name}" for name in NEED_NODE_OR_A_BROWSER]
    left_out += [f"--deselect={name}" for name in BEYOND_WINE]
    places = ("tests", "spell_lode_widget", "notebooks/welcome.ipynb")
    done = windows("-m", "pytest", "-q", "--tb=short", "-pno:cacheprovider", *left_out, *places)
    assert done.returncode == 0, done.stdout[-10_000:]
