"""A bot from a file, in a process of its own, so that nothing it does can stop a race."""

import inspect
import multiprocessing
import os
import runpy
import sys
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from spell_lode_widget.gamekit.game import Policy
from spell_lode_widget.simulation.playing import BotFailed

_LIVES = 3  # times that a bot may hang or exit, before it forfeits the rest of its games
_IMPORT_MOVES = 3  # importing may take as long as this many moves
_PYTHON_SECONDS = 120  # for a new process to start, however busy the machine


class BotProcess:
    """A policy. It raises `BotFailed` with the reason if the bot gives no move."""

    def __init__(self, path: Path, seconds: float) -> None:
        self._path, self._seconds = path, seconds
        self._running: tuple[Any, Connection] | None = None
        self._failures: list[str] = []

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=[self._path, theirs])
        process.start()
        theirs.close()
        self._running = process, ours
        self._answer(_PYTHON_SECONDS, "to start")
        self._answer(_IMPORT_MOVES * self._seconds, "to import")

    def stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def __call__(self, view: object) -> str:
        if len(self._failures) >= _LIVES:
            raise BotFailed(self._failures[-1])
        if not self._running:
            self.start()
        return self._answer(self._seconds, "over a move", view)

    def _answer(self, seconds: float, doing: str, question: object = None) -> str:
        assert self._running
        process, pipe = self._running
        try:
            if question is not None:
                pipe.send(question)
            if pipe.poll(seconds):
                worked, text = pipe.recv()
                if not worked:
                    raise BotFailed(text)
                return str(text)
            reason = f"It took more than {seconds:g} seconds {doing}."
        except (EOFError, OSError):
            process.join(seconds)
            reason = f"It exited, with code {process.exitcode}."
        self.stop()
        self._failures.append(reason)
        raise BotFailed(reason)


def _serve(path: Path, pipe: Connection) -> None:
    """In the bot's process: import it, and then answer each view with its move."""
    silence = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(silence, stream)
    os.chdir(path.parent)
    sys.path.append(str(path.parent))  # last, so that a classmate's random.py hides nothing
    sys.dont_write_bytecode = True
    import spell_lode_widget.games  # noqa: F401 - so that the bot is not timed for it

    pipe.send((True, ""))
    try:
        bot = _bot_in(path)
    except BaseException as error:
        pipe.send((False, f"It could not be imported. {_described(error, path)}"))
        return
    pipe.send((True, ""))
    while True:
        view = pipe.recv()
        try:
            move = bot(view)
            if not isinstance(move, str):
                raise BotFailed(f"It returned {move!r:.60}, and a move is text.")
            pipe.send((True, str(move)))
        except BaseException as error:
            pipe.send((False, _described(error, path)))


def _bot_in(path: Path) -> Policy:
    """The function named `bot`, or else the only one that the file defines."""
    names = runpy.run_path(str(path), run_name=path.stem)
    own = [f for f in names.values() if inspect.isfunction(f) and f.__module__ == path.stem]
    bot: Policy | None = names.get("bot") or (own[0] if len(own) == 1 else None)
    if not callable(bot):
        raise BotFailed("It needs a function named bot, from a view to a move.")
    return bot


def _described(error: BaseException, path: Path) -> str:
    if isinstance(error, BotFailed):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    what = "It exited" if isinstance(error, SystemExit) else type(error).__name__
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{what}{f' on line {line}' if line else ''}{f': {message:.200}' if message else '.'}"
