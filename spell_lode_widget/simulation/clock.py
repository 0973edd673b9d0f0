"""A time limit on each move, so that one endless loop cannot hang a whole tournament."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import Self, TypeVar

T = TypeVar("T")


class OutOfTime(BaseException):
    """Not an `Exception`, so that a policy's own `except Exception` lets it through."""


class Clock:
    """Raises `OutOfTime` inside a call that runs too long.

    An alarm signal works only in the main thread and not on Windows, so a second thread watches.
    A call that is blocked outside Python is stopped once it gets back.
    """

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._player = threading.get_ident()
        self._started: float | None = None
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def __enter__(self) -> Self:
        if self._seconds is not None:
            threading.Thread(target=self._watch, args=[self._seconds], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()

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
