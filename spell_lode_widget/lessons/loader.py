"""From a lesson's data to the lesson. Every position and every answer is played on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.display.markup import plain
from spell_lode_widget.gamekit.advice import Mark, Remark, pointing
from spell_lode_widget.gamekit.coach import PUPIL, Coach
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.fields import cells_in, only, sentences, texts
from spell_lode_widget.lessons.model import Lesson, Step, Task
from spell_lode_widget.lessons.outline import read_outline
from spell_lode_widget.lessons.setting import Setting, played
from spell_lode_widget.lessons.tasks import KEYS, task_of
from spell_lode_widget.words.lexicon import Lexicon

FORMAT = 1
MOST_STEPS = 100
MOST_MOVES = 200  # in one step's "setup" or "then"

_LESSON_KEYS = ("format", "name", "title", "game", "words", "boards", "steps")
_STEP_KEYS = (
    *("board", "setup", "say", "marks", *KEYS, *KEYS.values()),
    *("then", "why", "hint", "wrong", "otherwise"),
)


def load(data: Json, source: str, *, name: str | None = None) -> Lesson:
    """The lesson that plain data describes, or a `LessonError` that begins with `source`.

    Its name is its own "name", or else `name`, or else its title.
    """
    with _blaming(source):
        _check_format(data.get("format", FORMAT))
        only(data, _LESSON_KEYS)
        outline = read_outline(data, name)
        game = game_named(outline.game)
        words, lexicon = texts(data, "words"), Lexicon.default()
        boards = optional(data, "boards", dict) or {}
        dealer = _Dealer(game, game.teaching.coach, lexicon | words if words else lexicon, boards)
        given = list_of(data, "steps", dict)
        if not 0 < len(given) <= MOST_STEPS:
            raise ValueError(f"A lesson has from 1 to {MOST_STEPS} steps, each under [[steps]].")
    steps: list[Step] = []
    for number, step in enumerate(given, start=1):
        with _blaming(f"{source}, step {number}"):
            steps.append(_step(step, dealer, steps[-1].task.right[0].after if steps else None))
    return Lesson(outline, game, tuple(steps))


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise LessonError(f"{place}: {error}") from None


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise ValueError(f"It has format {version}. Update spell-lode-widget to open it.")
    one_of('"format"', version, [FORMAT])


@dataclass(frozen=True)
class _Dealer:
    game: AnyGame
    coach: Coach
    lexicon: Lexicon
    boards: Json

    def deal(self, board: object) -> State:
        """The first state of a board, which is given by its name or in full."""
        if isinstance(board, str):
            if board not in self.boards:
                raise ValueError(f"There is no board called {quoted(board)} under [boards].")
            board = self.boards[board]
        if not isinstance(board, dict):
            raise ValueError(f"A board is a table of options, not {quoted(board)}.")
        only(board, self.coach.options)
        for key, value in board.items():
            if type(value) not in self.coach.options[key]:
                required(board, key, self.coach.options[key][0])
        state: State = self.game.new_game(lexicon=self.lexicon, **self.coach.dealing(board))
        return state


def _step(step: Json, dealer: _Dealer, before: State | None) -> Step:
    only(step, _STEP_KEYS)
    say = sentences(step, "say")
    start = dealer.deal(step["board"]) if "board" in step else before
    if start is None:
        raise ValueError('The first step needs a "board".')
    state = played(dealer.game, start, _moves(step, "setup"), "setup")
    view, wrong = state.view(PUPIL), optional(step, "wrong", dict) or {}
    reasons = {" ".join(key.split()): _lighting(sentences(wrong, key)) for key in wrong}
    then, otherwise = _moves(step, "then"), _remark(step, "otherwise")
    task = task_of(step, Setting(dealer.game, dealer.coach, state, view, then, reasons, otherwise))
    marks = _marks(step, say, dealer.coach.grid(view))
    hint = _remark(step, "hint") or _plain_hint(task)
    return Step(state, say, marks, task, hint, _remark(step, "why") or Remark(""))


def _moves(step: Json, key: str) -> tuple[str, ...]:
    if len(moves := texts(step, key)) > MOST_MOVES:
        raise ValueError(f'"{key}" has at most {MOST_MOVES} moves.')
    return tuple(moves)


def _remark(step: Json, key: str) -> Remark | None:
    return _lighting(sentences(step, key)) if key in step else None


def _lighting(text: str) -> Remark:
    """An author's text, with the cells that it names lit. A link's address names none."""
    return Remark(text, pointing(plain(text)).marks)


def _marks(step: Json, say: str, board: Grid) -> dict[Cell, Mark]:
    """The author's marks, or else the cells that the step names."""
    if (given := optional(step, "marks", dict)) is None:
        return {cell: mark for cell, mark in _lighting(say).marks.items() if cell in board}
    marks: tuple[Mark, ...] = get_args(Mark)
    only(given, marks)
    return {cell: mark for mark in marks for cell in cells_in(" ".join(texts(given, mark)), board)}


def _plain_hint(task: Task) -> Remark:
    """For a step whose author gave none: rule a choice out, or point at an answer."""
    names = [answer.name for answer in task.right]
    if others := [choice for choice in task.choices if choice not in names]:
        return Remark(f"You can rule out: {others[-1]}")
    if cells := list(pointing(task.right[0].drafts[0]).marks):
        return pointing(f"Look near {cells[0]}.")
    return Remark("Read the step again slowly. It says what to do.")
