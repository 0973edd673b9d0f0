"""A step's task, of whichever kind: a move, cells to pick, a question, or only to read."""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cells
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, optional
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.coach import Mistake, Target
from spell_lode_widget.gamekit.moves import read_cell
from spell_lode_widget.lessons.fields import cells_in, sentences, texts
from spell_lode_widget.lessons.model import Answer, Task, mistakes
from spell_lode_widget.lessons.move_tasks import move_task
from spell_lode_widget.lessons.setting import Setting

# The key that sets each kind of task, and the other key that goes with it.
KEYS = {"move": "goal", "pick": "count", "choices": "answer"}
_CHOICES = range(2, 7)
_TRY_AGAIN = Remark("Not that one. Read the step again, and have another go.")


def task_of(step: Json, setting: Setting) -> Task:
    kinds = [kind for kind in KEYS if kind in step]
    if len(kinds) > 1:
        raise ValueError('A step has at most one task: "move", "pick", "choices" or "chance".')
    for kind, companion in KEYS.items():
        if companion in step and kind not in step:
            raise ValueError(f'"{companion}" goes with "{kind}", which this step does not have.')
    if not kinds:
        return _talk(step, setting)
    return {"move": move_task, "pick": _pick, "choices": _question}[kinds[0]](step, setting)


def _talk(step: Json, setting: Setting) -> Task:
    for key in ("why", "hint", "wrong", "otherwise"):
        if key in step:
            raise ValueError(f'"{key}" needs a task: "move", "pick", "choices" or "chance".')
    onward = Answer(("",), "", setting.concluded(setting.state))
    return Task("talk", (onward,), (Mistake(".*", _TRY_AGAIN),), needed=0)


def _pick(step: Json, setting: Setting) -> Task:
    board, after = setting.board, setting.concluded(setting.state)
    name = " ".join(texts(step, "pick")).lower()
    target = _target(name, setting, after.view(setting.seat))
    if not target.cells:
        raise ValueError(f"There is nothing to pick: no cell here is {quoted(name)}.")
    count = optional(step, "count", int) if "count" in step else target.count
    if count is not None and not 0 < count <= len(target.cells):
        raise ValueError(f'"count" must be from 1 to {len(target.cells)} here, not {count}.')
    authored = {c: reason for key, reason in setting.reasons.items() for c in cells_in(key, board)}
    for cell in target.cells & authored.keys():
        raise ValueError(f'{cell} is in "wrong", but it is a right answer.')
    others = (cell for cell in board.cells if cell not in target.cells)
    wrong = mistakes((cell, authored.get(cell) or target.why_not(cell)) for cell in others)
    by_length = sorted(wrong, key=lambda each: len(each.pattern))
    *rarer, commonest = by_length or [Mistake("", _TRY_AGAIN)]
    right = tuple(Answer((cell,), cell, after) for cell in target.cells)
    return Task("pick", right, (*rarer, Mistake(".*", commonest.reason)), count or len(right))


def _target(name: str, setting: Setting, after: object) -> Target:
    coach, board = setting.coach, setting.board
    match name.split():
        case ["around" | "beside" as how, middle]:
            cell = read_cell(middle, board)
            near = board.around[cell] if how == "around" else board.beside[cell]
            sides = "" if how == "around" else " side to side"
            reason = pointing(f"That one does not touch {cell}{sides}.")
            return Target(Cells(near), lambda _: reason)
        case [word] if word.isalpha():
            return coach.target(one_of('"pick"', word, coach.targets), setting.view, after)
    return Target(Cells(cells_in(name, board)), lambda _: setting.otherwise or _TRY_AGAIN)


def _question(step: Json, setting: Setting) -> Task:
    choices = texts(step, "choices")
    if len(set(choices)) != len(choices) or len(choices) not in _CHOICES:
        raise ValueError(f'"choices" must list {_CHOICES[0]} to {_CHOICES[-1]} different answers.')
    answers = texts(step, "answer") or [sentences(step, "answer")]
    after = setting.concluded(setting.state)
    right = tuple(
        Answer((str(choices.index(one_of('"answer"', text, choices))),), text, after)
        for text in answers
    )
    for text in setting.reasons:
        if one_of('A choice in "wrong"', text, choices) in answers:
            raise ValueError(f'{quoted(text)} is in "wrong", but it is a right answer.')
    wrong = mistakes((str(choices.index(text)), why) for text, why in setting.reasons.items())
    last = Mistake(".*", setting.otherwise or _TRY_AGAIN)
    return Task("question", right, (*wrong, last), choices=tuple(choices))
