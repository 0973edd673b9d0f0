"""Filling in at random what a view hides: the secret, the other rack, and the bag."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, islice
from typing import NamedTuple

from spell_lode_widget.core.randomness import Seed, SeededRandom
from spell_lode_widget.spellosion.clues import GREEN, SECRET_LENGTH, clue_for
from spell_lode_widget.spellosion.deal import Deal
from spell_lode_widget.spellosion.sampled_tiles import sample_tiles
from spell_lode_widget.spellosion.setups import Setup
from spell_lode_widget.spellosion.showdown import MOST_SECRETS
from spell_lode_widget.spellosion.solver.hunt import suspects
from spell_lode_widget.spellosion.squares import Position
from spell_lode_widget.spellosion.themes import ANY_WORD, Theme
from spell_lode_widget.spellosion.view import SEATS, Event, View


class Hidden(NamedTuple):
    """All that a state has and a view lacks."""

    deal: Deal
    racks: tuple[str, ...]
    bag: str
    history: tuple[Event, ...]


def sample_hidden(view: View, seed: Seed | None) -> Hidden:
    rng = SeededRandom(seed, "spellosion/sample")
    secrets, history = _hunt(view, rng)
    if view.rules == "showdown":
        to_come = (word for word in rng.shuffling(view.theme_words) if word not in secrets)
        secrets += tuple(islice(to_come, MOST_SECRETS - len(secrets)))
    dealt, racks, bag = sample_tiles(view, rng)
    theme = ANY_WORD if view.theme == ANY_WORD.name else Theme(view.theme, view.theme_words)
    position = _prepared(view)
    deal = Deal(
        view.rules,
        dealt,
        secrets,
        theme,
        view.size,
        view.orbs_per_tile,
        position,
        None,
        view._setup,
    )
    return Hidden(deal, racks, bag, history)


def _hunt(view: View, rng: SeededRandom) -> tuple[tuple[str, ...], tuple[Event, ...]]:
    """The secrets so far, and the moves in full. Any secret that fits is as likely as another."""
    if view.secret:
        return tuple(dict.fromkeys([*view.cracked, view.secret])), view.history
    for word in rng.shuffling(suspects(view)):
        secrets = (*view.cracked, word)
        history = tuple(_in_full(view, secrets, rng))
        if _paid_for_probes(history, view._setup):
            break
    return secrets, history


def _in_full(view: View, secrets: Sequence[str], rng: SeededRandom) -> Iterator[Event]:
    """Each move with its colours, and with a wrong word for each hidden probe and guess."""
    cracks, wrong = 0, {seat: _misses(view, secrets[0], rng) for seat in SEATS}
    for event in view.history:
        secret = secrets[cracks]
        if event.seat == view.seat or event.kind in ("swap", "pass"):
            yield event
        elif event.kind == "play":
            fours = [run.word for run in event.runs if len(run.word) == SECRET_LENGTH]
            yield replace(event, clues=tuple(clue_for(word, secret) for word in fours))
        elif event.kind == "guess":
            word = event.word or next(wrong[event.seat])
            yield replace(event, move=f"guess {word}", word=word)
        else:
            word = event.word or next(_misses(view, secret, rng))
            yield replace(event, move=f"probe {word}", word=word, clues=(clue_for(word, secret),))
        if event.cracked:
            cracks += 1
            wrong = {seat: _misses(view, secrets[cracks], rng) for seat in SEATS}


def _misses(view: View, secret: str, rng: SeededRandom) -> Iterator[str]:
    """Different words that are not the secret, the theme's first."""
    tried = {secret}
    for word in chain(rng.shuffling(view.theme_words), ANY_WORD.secrets(view.lexicon)):
        if word not in tried:
            tried.add(word)
            yield word


def _paid_for_probes(history: Sequence[Event], setup: Setup | None) -> bool:
    """Whether each seat had earned a token by the time that it probed."""
    for seat in SEATS:
        given = setup.tokens if setup and setup.seat == seat else 0
        changes = (_tokens_from(event) for event in history if event.seat == seat)
        if min(accumulate(changes, initial=given)) < 0:
            return False
    return True


def _tokens_from(event: Event) -> int:
    return -1 if event.kind == "probe" else sum(clue.colours.count(GREEN) for clue in event.clues)


def _prepared(view: View) -> Position:
    """What lay on the board before move one, as far as the moves have left it alone."""
    laid = {cell for event in view.history for cell in event.cells}
    reached = {cell for e in view.history if e.explosion for cell in e.explosion.squares}
    return Position(
        {cell: letter for cell, letter in view.letters.items() if cell not in laid},
        {cell: orbs for cell, orbs in view.orbs.items() if cell not in reached},
        {cell: seat for cell, seat in view.owners.items() if cell not in reached},
    )
