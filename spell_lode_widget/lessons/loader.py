"""From a lesson's data to the lesson. Every position and every answer is played on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import LessonError
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.boards import Dealer, Start
from spell_lode_widget.lessons.chances import as_question
from spell_lode_widget.lessons.drawings import PARTS, lighting, step_drawings
from spell_lode_widget.lessons.fields import only, sentences, texts
from spell_lode_widget.lessons.model import BEST, Lesson, Step, Task
from spell_lode_widget.lessons.outline import read_outline
from spell_lode_widget.lessons.setting import Setting, played
from spell_lode_widget.lessons.tasks import KEYS, task_of
from spell_lode_widget.words.lexicon import Lexicon

FORMAT = 1
MOST_STEPS = 100
MOST_MOVES = 200  # in one step's "setup" or "then"

_LESSON_KEYS = ("format", "name", "title", "game", "words", "boards", "steps")
_STEP_KEYS = (
    *("board", "setup", "say", *PARTS, "odds", "chance", *KEYS, *KEYS.values()),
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
        dealer = Dealer(game, lexicon | words if words else lexicon, boards)
        given = list_of(data, "steps", dict)
        if not 0 < len(given) <= MOST_STEPS:
            raise ValueError(f"A lesson has from 1 to {MOST_STEPS} steps, each under [[steps]].")
    steps: list[Step] = []
    for number, step in enumerate(given, start=1):
        with _blaming(f"{source}, step {number}"):
            steps.append(_step(step, dealer, steps[-1] if steps else None))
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


def _step(step: Json, dealer: Dealer, before: Step | None) -> Step:
    only(step, _STEP_KEYS)
    say, game = sentences(step, "say"), dealer.game
    if "board" in step:
        start = dealer.deal(step["board"])
    elif before:
        start = Start(before.task.right[0].after, before.seat)
    else:
        raise ValueError('The first step needs a "board".')
    state, seat = played(game, start.state, _moves(step, "setup"), "setup"), start.seat
    then, otherwise = _moves(step, "then"), _remark(step, "otherwise")
    view, coach = state.view(seat), game.teaching.coach
    setting = Setting(game, coach, state, seat, view, then, _reasons(step), otherwise)
    if "chance" in step:
        step = as_question(step, setting)
        setting = replace(setting, reasons=_reasons(step))
    task = task_of(step, setting)
    drawing, ending = step_drawings(step, say, setting)
    hint, why = _remark(step, "hint") or _plain_hint(task), _remark(step, "why") or Remark("")
    return Step(state, seat, say, drawing, task, hint, why, ending)


def _reasons(step: Json) -> dict[str, Remark]:
    wrong = optional(step, "wrong", dict) or {}
    return {" ".join(key.split()): lighting(sentences(wrong, key)) for key in wrong}


def _moves(step: Json, key: str) -> tuple[str, ...]:
    if len(moves := texts(step, key)) > MOST_MOVES:
        raise ValueError(f'"{key}" has at most {MOST_MOVES} moves.')
    return tuple(moves)


def _remark(step: Json, key: str) -> Remark | None:
    return lighting(sentences(step, key)) if key in step else None


def _plain_hint(task: Task) -> Remark:
    """For a step whose author gave none: rule a choice out, or point at an answer."""
    names = [answer.name for answer in task.right]
    if others := [choice for choice in task.choices if choice not in names]:
        return Remark(f"You can rule out: {others[-1]}")
    if cells := list(pointing(task.right[0].drafts[0]).marks):
        return pointing(f"Look near {cells[0]}.")
    if task.verb == BEST:
        return Remark(f"Try a {task.right[0].drafts[0].split()[0]}.")
    return Remark("Read the step again slowly. It says what to do.")
