"""What a seat can work out of the other's hunt, whose words are public and colours are not."""

from functools import lru_cache
from typing import NamedTuple

from spell_lode_widget.spellosion.clues import GREEN, SECRET_LENGTH, Clue, clue_for
from spell_lode_widget.spellosion.solver.hunt import fitting
from spell_lode_widget.spellosion.solver.race import Hunter, hunter
from spell_lode_widget.spellosion.view import GUESSES, Event, View, present_hunt

_OVERLOOKED = 0.15  # the chance that a seat plays on when its guesses would be sure of the secret
_PROBED = 6  # a probe leaves about one candidate in so many


class Rival(NamedTuple):
    """The other seat, were some word the secret, and how likely it then was to move as it did."""

    hunter: Hunter
    likelihood: float


def rivals(view: View, secrets: tuple[str, ...]) -> list[Rival]:
    """The other seat, for each of these secrets."""
    events = [event for event in present_hunt(view) if event.seat != view.seat]
    tokens, theme = _earlier_tokens(view), open_theme(view)
    return [_rival(events, secret, theme, tokens) for secret in secrets]


def open_theme(view: View) -> tuple[str, ...]:
    """The words of the theme that have not been cracked."""
    cracked = view.cracked
    return tuple([word for word in view.theme_words if word not in cracked])


def _rival(events: list[Event], secret: str, theme: tuple[str, ...], tokens: int) -> Rival:
    clues: tuple[Clue, ...] = ()
    count, guesses, probes, likelihood = len(theme), GUESSES, 0, 1.0
    for event in events:
        if event.kind in ("guess", "probe"):
            likelihood *= max(1 - 1 / count, _OVERLOOKED)
        elif count <= guesses:
            likelihood *= _OVERLOOKED
        if event.kind == "guess":
            count, guesses = max(1, count - 1), guesses - 1
        elif event.kind == "probe":
            count, probes = 1 + (count - 1) // _PROBED, probes + 1
        elif new := _clues(event, secret):
            clues += new
            count = min(count, 1 + (_count(theme, clues) - 1) // _PROBED**probes)
    return Rival(hunter(count, guesses, tokens + _greens(clues) - probes), likelihood)


@lru_cache(maxsize=256)
def _count(theme: tuple[str, ...], clues: tuple[Clue, ...]) -> int:
    return len(fitting(theme, clues))


def _earlier_tokens(view: View) -> int:
    """What the other seat had left from the secrets that are now known."""
    tokens, known = 0, list(view.cracked)
    for event in view.history:
        if known and event.seat != view.seat:
            tokens += _greens(_clues(event, known[0])) - (event.kind == "probe")
        if event.cracked:
            del known[0]
    return tokens


def _clues(event: Event, secret: str) -> tuple[Clue, ...]:
    fours = [run.word for run in event.runs if len(run.word) == SECRET_LENGTH]
    return tuple([clue_for(word, secret) for word in fours])


def _greens(clues: tuple[Clue, ...]) -> int:
    return sum([clue.colours.count(GREEN) for clue in clues])
