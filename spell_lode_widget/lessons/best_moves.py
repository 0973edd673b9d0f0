"""The task of finding a move nearly as good as the best. The review's coach judges each try."""

from collections.abc import Sequence
from dataclasses import replace

from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.advice import Judgement, Remark
from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.lessons.model import BEST, Answer, Step, Task, mistakes
from spell_lode_widget.lessons.setting import Setting, played

_UNJUDGED = Mistake(".*", Remark("That move settles nothing here. Try another kind."), slip=True)


def best_move_task(named: Sequence[str], setting: Setting) -> Task:
    """Its table has only the `named` moves, or else the hint's, since judging them all is slow."""
    game, coach, view = setting.game, setting.coach, setting.view
    answers = []
    for name in named or [game.hint(view).move]:
        if name in coach.erasures(view):
            raise ValueError(f'The best move here only undoes a note. Put "{name}" in "setup".')
        after = setting.concluded(played(game, setting.state, [name], "move"))
        move = game.move_for(view, name)
        answers.append(Answer(coach.drafts(view, move), game.move_name(view, move), after))
    wrong = mistakes(
        (draft, reason)
        for key, reason in setting.reasons.items()
        for name in key.lower().split(",")
        for draft in coach.drafts(view, name.strip())
    )
    return Task("move", tuple(answers), (*wrong, _UNJUDGED), verb=BEST)


def judged(game: AnyGame, step: Step, draft: str) -> Answer | Mistake:
    """The verdict on a draft that is not in the step's table. Raises `IllegalMove`."""
    move = game.move_for(step.view, draft)
    after = step.state.play(move)
    judgement = game.judge(step.view, move, after.view(step.seat))
    name = game.move_name(step.view, move)
    if judgement.grade == "good":
        return Answer((draft,), name, after)
    if judgement.grade is None:
        return _UNJUDGED
    return replace(_UNJUDGED, reason=Remark(_shortfall(judgement)), slip=False)


def _shortfall(judgement: Judgement) -> str:
    """How far short a move falls. The review's own remarks would give the answer away."""
    opening = (
        "Close, but there is better." if judgement.grade == "fair" else "There is much better."
    )
    if lost := round(100 * judgement.lost):
        return f"{opening} That move lowers your chance of winning by {lost} in 100."
    points = round(judgement.cost)
    return f"{opening} That move gives up {counted(points, 'point')}." if points else opening
