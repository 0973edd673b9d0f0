"""How familiar the words are that hints and the computer offer."""

from collections.abc import Iterator, Sequence

from benchmarks.figure import Figure
from benchmarks.lode_positions import played
from spell_lode_widget import Lexicon, lode, spellosion
from spell_lode_widget.spellosion.solver.levels import LEVELS
from spell_lode_widget.words.suggesting import vocabulary_of

_ROUNDS = 100
_TURNS = 150  # of each level


def measure() -> Iterator[Figure]:
    ends = [played(lode.new_game(seed=seed))[-1].view() for seed in range(_ROUNDS)]
    words = [found.word for end in ends for found in end.words]
    yield _figure(f"Lode's hints and autoplayer in {_ROUNDS} rounds", words)
    for level in LEVELS:
        yield _figure(f"Spellosion's {level.title()} in Showdown", _words_of(level))


def _words_of(level: str) -> list[str]:
    """Every word that a level plays against itself, cross words included."""
    words: list[str] = []
    seed = 0
    state = spellosion.new_game(seed=seed, rules="showdown")
    for _ in range(_TURNS):
        if state.over:
            state = spellosion.new_game(seed=(seed := seed + 1), rules="showdown")
        state = state.play(spellosion.choose_move(state.view(state.turn), level=level))
        words += [run.word for run in state.view().history[-1].runs]
    return words


def _figure(who: str, words: Sequence[str]) -> Figure:
    vocabulary = vocabulary_of(Lexicon.default())
    uncommon = sum(not vocabulary.is_familiar([word]) for word in words) / len(words)
    withheld = sum(not vocabulary.allows([word]) for word in words)
    measured = f"{uncommon:.0%} unfamiliar and {withheld} withheld, of {len(words):,}"
    return Figure(f"Words of {who}", measured, "none withheld", not withheld)
