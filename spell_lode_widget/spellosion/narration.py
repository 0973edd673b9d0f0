"""What happened, in sentences. They are in the past tense, so that any name can be the subject."""

from collections.abc import Sequence

from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.spellosion.clues import GREEN, spoken
from spell_lode_widget.spellosion.view import Event, View
from spell_lode_widget.words.spelling import capitals


def said(view: View, names: Sequence[str]) -> str:
    """The last move, the colours that it gave this view, and the ending if it was one."""
    if not view.history:
        return ""
    event = view.history[-1]
    sentences = [
        f"{names[event.seat]} {_deed(view, event)}.",
        _pops(event, names[event.seat]),
        _colours(event),
        why(view, names),
        f"The secret was {capitals(view.secret)}." if view.over and view.secret else "",
    ]
    return " ".join(filter(None, sentences))


def why(view: View, names: Sequence[str]) -> str:
    """Why the game ended and who won, or nothing while it goes on."""
    if view.ending is None:
        return ""
    last = view.history[-1]
    if view.ending == "secret":
        return f"{names[last.seat]} won by finding the secret with a {last.kind}."
    cause = {
        "rack-empty": f"{names[last.seat]} ran out of tiles with the bag empty.",
        "passes": "Four turns in a row were passes.",
        "no-words": "Neither rack had a play, and neither player could swap.",
    }[view.ending]
    low, high = sorted(view.totals)
    if view.winner is None:
        return f"{cause} It was a draw, at {high} each."
    return f"{cause} {names[view.winner]} won, {high} to {low}."


def _deed(view: View, event: Event) -> str:
    word = capitals(event.word) if event.word else "a word"
    match event.kind:
        case "play":
            _, start, direction, _ = event.move.split()
            others = listed(capitals(run.word) for run in event.runs[1:])
            making = f", making {others} too," if others else ""
            return f"played {word} {direction} from {start}{making} for {event.points} points"
        case "probe":
            return f"probed {word}"
        case "guess":
            return f"guessed {word}" + ("" if view.ending == "secret" else ", which was wrong")
        case "swap":
            return "swapped tiles"
        case "pass":
            return "passed"


def _pops(event: Event, name: str) -> str:
    if not (event.explosion and event.explosion.pops):
        return ""
    if event.explosion.meltdown:
        return f"Meltdown! {name} took the whole board."
    waves = len(event.explosion.stages) - 1
    chain = f", in {waves} waves" if waves > 1 else ""
    return f"{counted(len(event.explosion.pops), 'square')} popped{chain}."


def _colours(event: Event) -> str:
    sentences = [f"{capitals(clue.word)}: {spoken(clue)}." for clue in event.clues]
    greens = sum(clue.colours.count(GREEN) for clue in event.clues)
    if greens and event.kind == "play":
        sentences.append(f"That earned {counted(greens, 'token')}.")
    return " ".join(sentences)
