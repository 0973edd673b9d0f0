"""The task of making a move. The rules play every move that a pupil is likely to try."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.lessons.best_moves import best_move_task
from spell_lode_widget.lessons.fields import sentences, texts
from spell_lode_widget.lessons.model import BEST, Answer, Task, mistakes
from spell_lode_widget.lessons.setting import Setting

MOST_ANSWERS = 1_000  # each carries a frame
_NOT_ASKED = Remark("The rules allow that, but this step asks for something else. Read it again.")

Outcomes: TypeAlias = Mapping[str, State | IllegalMove]


def move_task(step: Json, setting: Setting) -> Task:
    coach, view = setting.coach, setting.view
    wanted = [name.lower() for name in texts(step, "move")]
    _require_the_turn(setting)
    if BEST in wanted:
        if "goal" in step:
            raise ValueError(f'The move "{BEST}" takes no "goal".')
        return best_move_task([name for name in wanted if name != BEST], setting)
    verb = _verb_of(wanted, setting)
    likely = list(coach.moves(view, verb))
    outcomes = {move: _outcome(setting.state, move) for move in [*likely, *wanted]}
    legal = {move: after for move, after in outcomes.items() if not isinstance(after, IllegalMove)}
    named = [move for name in wanted for move in _required(name, legal, setting)]
    short: dict[str, Remark] = {}
    if "goal" in step:
        views = {move: legal[move].view(setting.seat) for move in named}
        short = coach.shortfalls(sentences(step, "goal").lower(), view, views)
    right = [move for move in dict.fromkeys(named) if move not in short]
    if not right:
        raise ValueError(f"No move here reaches the goal {quoted(step['goal'])}.")
    if len(right) > MOST_ANSWERS:
        raise ValueError(f"Over {MOST_ANSWERS:,} moves are right here. Set a harder goal.")
    answers = (
        Answer(coach.drafts(view, move), _spoken(move, setting), setting.concluded(legal[move]))
        for move in right
    )
    others = {move: outcomes[move] for move in likely if move not in right}
    wrong = [
        *mistakes(_authored(right, others, setting)),
        *mistakes(_explained(others, short, setting)),
        *coach.refusals(view, verb),
        Mistake(coach.gestures(verb), setting.otherwise or _NOT_ASKED),
        Mistake(".*", Remark(coach.verbs[verb]), slip=True),
    ]
    return Task("move", tuple(answers), tuple(wrong), verb=verb)


def _require_the_turn(setting: Setting) -> None:
    if setting.state.over:
        raise ValueError("The game is over here, so no move can be asked for.")
    if setting.state.turn != setting.seat:
        raise ValueError('It is the rival\'s turn here. Give its move in "setup", such as "pass".')


def _verb_of(wanted: list[str], setting: Setting) -> str:
    verbs = {one_of("The first word of a move", n.split()[0], setting.coach.verbs) for n in wanted}
    if len(verbs) != 1:
        raise ValueError('"move" must name one or more moves of the same kind.')
    return verbs.pop()


def _outcome(state: State, move: str) -> State | IllegalMove:
    try:
        return state.play(move)
    except IllegalMove as refusal:
        return refusal


def _called(name: str, moves: Outcomes, setting: Setting) -> list[str]:
    """The moves that a name covers: it is one of them, their verb or their nickname."""
    nicknames = {move: setting.coach.nickname(setting.view, move) for move in moves}
    return [move for move, short in nicknames.items() if name in (move, short, short.split()[0])]


def _required(name: str, legal: Outcomes, setting: Setting) -> list[str]:
    if moves := _called(name, legal, setting):
        return moves
    reason = ""
    try:
        setting.state.play(setting.game.move_for(setting.view, name))
    except IllegalMove as refusal:
        reason = "" if refusal.code == "malformed" else f" {refusal}"
    raise ValueError(f"{quoted(name)} cannot be played here.{reason}")


def _spoken(move: str, setting: Setting) -> str:
    """A move as "Show me" names it. The board shows where it goes."""
    verb, *rest = setting.coach.nickname(setting.view, move).split()
    return " ".join([verb, *(part.upper() if part.isalpha() else part for part in rest)])


def _authored(right: list[str], others: Outcomes, setting: Setting) -> Iterator[tuple[str, Remark]]:
    for key, reason in setting.reasons.items():
        for name in filter(None, map(str.strip, key.lower().split(","))):
            one_of('The first word of a move in "wrong"', name.split()[0], setting.coach.verbs)
            if name in right:
                raise ValueError(f'{quoted(name)} is in "wrong", but it is a right answer.')
            for move in _called(name, others, setting) or [name]:
                yield from ((draft, reason) for draft in setting.coach.drafts(setting.view, move))


def _explained(
    others: Outcomes, short: Mapping[str, Remark], setting: Setting
) -> Iterator[tuple[str, Remark]]:
    coach, view = setting.coach, setting.view
    for move, outcome in others.items():
        if isinstance(outcome, IllegalMove):
            # Without the cell's name, most refusals are the same few sentences.
            reason = Remark(outcome.reason.replace(f"{move.split()[-1]} ", "That tile ", 1))
        else:
            reason = (
                short.get(move) or coach.objection(view, move) or setting.otherwise or _NOT_ASKED
            )
        yield from ((draft, reason) for draft in coach.drafts(view, move))
