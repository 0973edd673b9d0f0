"""A time limit on each move, so that one endless loop cannot hang a whole tournament."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from types import CodeType
from typing import Self, TypeVar

from spell_lode_widget.core.shipped import PACKAGE

T = TypeVar("T")

_TOOL = 4  # an id in sys.monitoring that is kept for no debugger or profiler


class OutOfTime(BaseException):
    """Not an `Exception`, so that a policy's own `except Exception` lets it through."""


class Clock:
    """Raises `OutOfTime` inside a call that runs too long.

    An alarm signal works only in the main thread and not on Windows, so a second thread watches.
    A call that is blocked outside Python is stopped once it gets back.

    A browser's Python has no threads. There the time is checked at each turn of a policy's loops.
    """

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._player = threading.get_ident()
        self._started: float | None = None
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def __enter__(self) -> Self:
        if self._seconds is None:
            return self
        if sys.platform == "emscripten":
            sys.monitoring.use_tool_id(_TOOL, "spell-lode")
            sys.monitoring.register_callback(_TOOL, sys.monitoring.events.JUMP, self._check)
            sys.monitoring.set_events(_TOOL, sys.monitoring.events.JUMP)
        else:
            threading.Thread(target=self._watch, args=[self._seconds], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        if sys.platform == "emscripten":
            sys.monitoring.free_tool_id(_TOOL)

    def timed(self, call: Callable[..., T], *arguments: object) -> T:
        self._started = time.monotonic()
        try:
            return call(*arguments)
        finally:
            with self._lock:  # after this the watcher raises nothing
                self._started = None

    def _watch(self, seconds: float) -> None:
        while not self._stopped.wait(min(seconds, 4) / 4):
            with self._lock:
                if self._started is not None and time.monotonic() - self._started > seconds:
                    self._started = time.monotonic()
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._player), ctypes.py_object(OutOfTime)
                    )

    if sys.platform == "emscripten":

        def _check(self, code: CodeType, *offsets: int) -> object:
            if code.co_filename.startswith(str(PACKAGE)):
                return sys.monitoring.DISABLE  # these loops end, and so may run at full speed
            if self._started is not None and time.monotonic() - self._started > self._seconds:
                raise OutOfTime
            return None
