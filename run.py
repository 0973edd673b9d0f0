"""Play, test or measure this checkout. Each task sets up what it needs in `.venv`.

python run.py lab         open JupyterLab on the welcome notebook
python run.py install     only set up `.venv`, for VS Code
python run.py test        linters, type checkers and the quick tests
python run.py test-slow   long browser tests, endurance, installs and other hosts
python run.py bench       the benchmarks, as one table
python run.py films       make the README's pictures again
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def call(program: str, *arguments: str) -> None:
    """Run a program, preferring the one in `.venv`, and stop here if it fails."""
    print("$", program, *arguments, flush=True)
    path = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    command = [shutil.which(program, path=path) or program, *arguments]
    if failure := subprocess.call(command, cwd=ROOT, env=os.environ | {"PATH": path}):
        sys.exit(failure)


def once(name: str, inputs: list[Path], step: Callable[[], None]) -> None:
    """Take a step, unless it has been taken with these same files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"{name}.done"
    if not stamp.exists() or stamp.read_text("ascii") != digest:
        step()
        stamp.write_text(digest, "ascii")


def install(extras: str = "lab", group: str | None = None) -> None:
    """Install the package, which builds its front end, and a group of development tools."""
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, with_pip=True)

    def pip_install() -> None:
        pip = ("python", "-m", "pip", "install", "--quiet")
        if group:
            call(*pip, "pip>=25.1")  # the first to know dependency groups
        call(*pip, "--editable", f".[{extras}]", *(["--group", group] if group else []))

    front_end = sorted(path for path in (ROOT / "js").rglob("*") if path.is_file())
    once(
        group or "lab",
        [ROOT / "pyproject.toml", ROOT / "package-lock.json", *front_end],
        pip_install,
    )


def install_tools(group: str) -> None:
    install("lab,publish", group)
    call("npm", "install", "--silent")  # building the package leaves the development tools out
    call("npm", "run", "--silent", "build")
    if os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-qq", "--yes", "chromium")
    else:
        call("playwright", "install", "chromium")


def lab(*arguments: str) -> None:
    install()
    call("spell-lode", "lab", *arguments)


def test(*arguments: str) -> None:
    install_tools("test")
    if arguments:
        call("pytest", *arguments)
        return
    call("ruff", "check")
    call("ruff", "format", "--check")
    call("npm", "run", "--silent", "lint")
    call("mypy")
    call("npm", "run", "--silent", "types")
    call("lint-imports")
    # Apart, because Playwright and nbval each want the process's event loop.
    call("pytest", "-q", "--numprocesses=2", "--dist=loadfile", "--ignore=tests/browser")
    call("pytest", "-q", "--numprocesses=2", "--dist=loadfile", "tests/browser")


def test_slow(*arguments: str) -> None:
    install_tools("slow")
    call("pytest", "-m", "slow", *(arguments or ["tests"]))


def bench(*names: str) -> None:
    install_tools("benchmarks")
    call("python", "-m", "benchmarks", *names)


def films() -> None:
    install_tools("test")
    call("python", "-m", "scripts.films")


TASKS: dict[str, Callable[..., None]] = {
    "lab": lab,
    "install": lambda: install(),
    "test": test,
    "test-slow": test_slow,
    "bench": bench,
    "films": films,
}

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This project needs Python 3.11 or later.")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    try:
        TASKS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
