"""Starting a host on loopback, with settings and saves of its own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil

_STARTUP_SECONDS = 120
_PRIVATE_FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "SPELL_LODE_HOME",
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
)


def python_host(module):
    """The command for a host, in this Python or in the one named by HOSTS_PYTHON."""
    return [os.environ.get("HOSTS_PYTHON", sys.executable), "-m", module]


def private(folder, variable):
    """The folder that a host started in `folder` finds in one of its environment variables."""
    return folder / ".private" / variable


@contextmanager
def serving(command, folder, port, **variables):
    """Run a command until the block ends. It has started once it listens on `port`."""
    env = os.environ | {name: str(private(folder, name)) for name in _PRIVATE_FOLDERS} | variables
    log = folder / ".host.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    try:
        assert _listens(process, port), f"The host did not start:\n{log.read_text('utf-8')}"
        yield f"http://127.0.0.1:{port}"
    finally:
        _stop(process)


def _stop(process):
    """A launcher script passes no signal on, so its children are stopped too."""
    family = []
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(process.pid)
        family = [parent, *parent.children(recursive=True)]
    for stop in (psutil.Process.terminate, psutil.Process.kill):
        for member in family:
            with suppress(psutil.NoSuchProcess):
                stop(member)
        _, family = psutil.wait_procs(family, timeout=5)
    process.wait()


def _listens(process, port):
    deadline = time.monotonic() + _STARTUP_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
    return False


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
