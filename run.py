"""Play, test or measure this checkout. Each task sets up what it needs in `.venv`.

python run.py lab         open JupyterLab on the welcome notebook
python run.py install     only set up `.venv`, for VS Code
python run.py test        linters, type checkers and the quick tests
python run.py test-slow   long browser tests, endurance, installs and other hosts
python run.py bench       the benchmarks, as one table
python run.py films       make the README's pictures again
"""

# Older Pythons, such as Apple's 3.9, must get as far as the message that names the one needed.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
CONDA = VENV / "conda"
PATH = os.pathsep.join([str(BIN), os.environ.get("PATH", ""), str(CONDA / "bin")])
WINDOWS_PATH = 259  # characters, unless long paths are switched on
LONGEST_INSTALLED = 170  # within this folder. It is one of JupyterLab's files


def call(program: str, *arguments: str, held: bool = False) -> None:
    """Run a program, preferring the one in `.venv`, and stop here if it fails.

    The output of a `held` one is printed when it ends, so that it mixes with no other's.
    """
    heading = " ".join(["$", program, *arguments])
    command = [shutil.which(program, path=PATH) or program, *arguments]
    if not held:
        print(heading, flush=True)
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": PATH}, capture_output=held)
    if held:
        sys.stdout.buffer.write(f"{heading}\n".encode() + done.stderr + done.stdout)
        sys.stdout.buffer.flush()
    if done.returncode:
        sys.exit(done.returncode)


def together(*steps: Callable[[], None]) -> None:
    """Take steps side by side. Once all have ended, stop here if any failed."""
    with ThreadPoolExecutor(len(steps)) as pool:
        for taken in [pool.submit(step) for step in steps]:
            taken.result()


def once(name: str, inputs: list[Path], step: Callable[[], None]) -> None:
    """Take a step, unless it has been taken with these same files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"{name}.done"
    if not stamp.exists() or stamp.read_text("ascii") != digest:
        step()
        stamp.write_text(digest, "ascii")


def venv_runs(*arguments: str) -> bool:
    python = shutil.which("python", path=BIN)
    return bool(python and not subprocess.run([python, *arguments], capture_output=True).returncode)


def create_venv() -> None:
    if len(str(ROOT)) + LONGEST_INSTALLED > WINDOWS_PATH and has_short_paths():
        sys.exit(
            f"Windows allows a path {WINDOWS_PATH} characters, and JupyterLab's files need "
            f"{LONGEST_INSTALLED} beyond {ROOT}.\nMove this folder to a shorter path, such as "
            "C:\\spell-lode, or switch on Windows' long paths (LongPathsEnabled)."
        )
    # Some Pythons cannot run from a copy, so it is linked, as `python -m venv` does.
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python could not put pip in .venv. On Debian, install python3-venv.")


def has_short_paths() -> bool:
    if sys.platform != "win32":
        return False
    import winreg

    key = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    try:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as settings:
            return not winreg.QueryValueEx(settings, "LongPathsEnabled")[0]
    except OSError:
        return True


def install(extras: str = "lab", group: str | None = None) -> None:
    """Install the package, which builds its front end, and a group of development tools."""
    # A set-up may have stopped before it had pip, or the Python that it came from may have gone.
    if not venv_runs("-c", "import pip") and not venv_runs("-m", "ensurepip"):
        create_venv()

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


def missing(*programs: str) -> bool:
    return not all(shutil.which(program, path=PATH) for program in programs)


def lacks_chromium() -> bool:
    return not os.environ.get("CHROMIUM") and missing("chromium") and missing("chromium-browser")


def apt_install(*packages: str) -> None:
    """Install Debian's packages, where that takes no password."""
    if sys.platform == "linux" and os.geteuid() == 0 and not missing("apt-get"):
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-qq", "--yes", *packages)


def install_tools(group: str) -> None:
    def libraries() -> None:
        install("lab,publish", group)
        # Building the package leaves the development tools out.
        call("npm", "install", "--silent", "--no-save")
        call("npm", "run", "--silent", "build")

    def chromium() -> None:
        if lacks_chromium():
            apt_install("chromium")

    together(libraries, chromium)
    if lacks_chromium():
        call("playwright", "install", "chromium")


def lab(*arguments: str) -> None:
    install()
    call("spell-lode", "lab", *arguments)


def test(*arguments: str) -> None:
    install_tools("test")
    if arguments:
        call("pytest", *arguments)
        return
    pytest = ("pytest", "-q", "--numprocesses=2", "--dist=loadfile")

    def without_a_browser() -> None:
        call("ruff", "check", held=True)
        call("ruff", "format", "--check", held=True)
        call("npm", "run", "--silent", "lint", held=True)
        call("mypy", held=True)
        call("python", "-m", "scripts.protocol", held=True)
        call("npm", "run", "--silent", "types", held=True)
        call("lint-imports", held=True)
        call(*pytest, "--ignore=tests/browser", held=True)

    # Two runs of pytest, because Playwright and nbval each want the process's event loop.
    # They overlap, because a browser test spends much of its time waiting.
    print("Each check reports when it ends. The tests take some minutes.", flush=True)
    together(without_a_browser, lambda: call(*pytest, "tests/browser", held=True))


def test_slow(*arguments: str) -> None:
    install_tools("slow")
    if missing("firefox-esr", "WebKitWebDriver", "Xvfb", "wine"):
        apt_install("firefox-esr", "webkit2gtk-driver", "xvfb", "wine", "wine64")
    if missing("orca", "dbus-daemon", "openbox", "xdotool"):
        apt_install("orca", "at-spi2-core", "dbus-daemon", "openbox", "xdotool")
    programs = ("actionlint", "code-server", "geckodriver", "quarto")
    if missing(*programs) and not missing("micromamba"):
        create = ("micromamba", "create", "--yes", "--quiet", f"--prefix={CONDA}")
        call(*create, "--channel=conda-forge", *programs)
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
        sys.exit(f"This project needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    if sys.argv[1] in ("install", "films") and sys.argv[2:]:
        sys.exit(f"{sys.argv[1]} takes no arguments.")
    try:
        TASKS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
