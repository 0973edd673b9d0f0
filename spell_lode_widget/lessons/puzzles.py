"""Endless puzzles. A round of them is a lesson like any other, written by a generator."""

import re
from dataclasses import replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lessons.catalogue import shipped_puzzles
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson

DIFFICULTIES = ("easy", "normal", "hard")
ROUND = 3


def puzzles(name: str, seed: str, difficulty: str) -> Lesson:
    level = DIFFICULTIES.index(one_of("difficulty", difficulty, DIFFICULTIES))
    game, puzzle = name.partition("/")[0], shipped_puzzles()[name]
    rng, steps = SeededRandom(seed, f"{name}/{difficulty}"), list[Json]()
    while len(steps) < ROUND:
        if (step := puzzle.generate(rng, level)) and step not in steps:
            steps.append(step)
    lesson = load({"title": puzzle.title, "game": game, "steps": steps}, name, name=name)
    return replace(lesson, outline=replace(lesson.outline, edition=f"{difficulty}, seed {seed}"))


def next_seed(seed: str | None) -> str:
    """The seed of the next round, so that a class that starts together stays together.

    >>> next_seed("9"), next_seed("monday"), next_seed("monday-2")
    ('10', 'monday-2', 'monday-3')
    """
    if seed is None:
        return str(SeededRandom(None, "puzzles").below(100_000))
    if found := re.search(r"[0-9]{1,9}$", seed):
        return f"{seed[: found.start()]}{int(found[0]) + 1}"
    return f"{seed}-2"
