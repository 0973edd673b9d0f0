"""What happened, in sentences. They are in the past tense, so that any name can be the subject."""

from collections.abc import Sequence
from itertools import takewhile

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
        *(_crack(earlier, names) for earlier in _cracks_this_turn(view.history[:-1], event.seat)),
        f"{names[event.seat]} {_deed(view, event)}.",
        "There is a new secret." if event.cracked and not view.over else "",
        _pops(event, names[event.seat]),
        "" if event.cracked else _colours(event),
        why(view, names),
        _reveal(view),
    ]
    return " ".join(filter(None, sentences))


def _cracks_this_turn(history: Sequence[Event], seat: int) -> list[Event]:
    """The computer plays on at once after a right guess, so the news is told again."""
    guesses = takewhile(lambda e: e.kind == "guess" and e.seat == seat, reversed(history))
    return [event for event in guesses if event.cracked][::-1]


def _crack(event: Event, names: Sequence[str]) -> str:
    return f"{names[event.seat]} cracked {capitals(event.word or '')} for {event.points}."


def _reveal(view: View) -> str:
    if not (view.over and view.secret) or view.history[-1].cracked:
        return ""
    return f"The {'last ' * bool(view.cracked)}secret was {capitals(view.secret)}."


def why(view: View, names: Sequence[str]) -> str:
    """Why the game ended and who won, or nothing while it goes on."""
    if view.ending is None:
        return ""
    last = view.history[-1]
    if view.ending == "secret" and view.rules == "classic":
        return f"{names[last.seat]} won by finding the secret with a {last.kind}."
    cause = {
        "secret": "No secret was left to crack.",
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
    if event.cracked:
        return f"cracked the secret, {word}, for {event.points} points"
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
    steal = f", stealing {event.taken}" if event.taken else ""
    return f"{counted(len(event.explosion.pops), 'square')} popped{chain}{steal}."


def _colours(event: Event) -> str:
    sentences = [f"{capitals(clue.word)}: {spoken(clue)}." for clue in event.clues]
    greens = sum(clue.colours.count(GREEN) for clue in event.clues)
    if greens and event.kind == "play":
        sentences.append(f"That earned {counted(greens, 'token')}.")
    return " ".join(sentences)
