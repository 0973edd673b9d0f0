"""Whether words, the hunt and the explosions all matter in Showdown, and how Expert fares."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from benchmarks.figure import Figure, percentile
from benchmarks.spellosion_levels import SEEDS, Policy, level, median, never_guesses, seconds, share
from spell_lode_widget.spellosion import State, View, legal_plays, new_game
from spell_lode_widget.spellosion.solver.move_values import Appraiser, Option


def measure() -> Iterator[Figure]:
    for name in ("normal", "hard"):
        yield from against_itself(name)
    for name, bot in SINGLE_MINDED.items():
        yield beats("Hard", level("hard"), f"a bot that wants only {name}", bot, 70)
    for strong, weak in pairwise(("hard", "normal", "easy")):
        yield beats(strong.title(), level(strong), weak.title(), level(weak), 70)
    times: list[float] = []
    expert = partial(timed, level("expert"), times)
    yield beats("Expert", expert, "Hard", level("hard"), 85)
    yield beats("Expert", expert, "Hard", level("hard"), 50, rules="classic")
    slow = percentile(times, 95)
    what = f"Expert's thinking, 95th percentile of {len(times):,} moves"
    yield Figure(what, f"{1000 * slow:.0f} ms", "under 1 s", slow < 1)


def against_itself(name: str) -> Iterator[Figure]:
    games = [states(seed, level(name), level(name), "showdown") for seed in SEEDS]
    what = f"Showdown, {name.title()} against itself, {len(SEEDS)} games"
    turns = sorted(sum(not move.startswith("guess") for move in game[-1].moves) for game in games)
    yield Figure(f"{what}: turns in all", median(turns), "at least 14", percentile(turns, 50) >= 14)
    steals = sum(any(map(steals_a_square, game, game[1:])) for game in games)
    met = steals >= 0.85 * len(SEEDS)
    yield Figure(f"{what}: a pop takes an opponent's square", share(steals), "at least 85%", met)
    wins = sum(game[-1].winner == 0 for game in games)
    met = 0.44 <= wins / len(SEEDS) <= 0.56
    yield Figure(f"{what}: the starter wins", share(wins), "44% to 56%", met)


def beats(
    name: str, policy: Policy, rival: str, opponent: Policy, percent: int, rules: str = "showdown"
) -> Figure:
    wins = sum(states(seed, policy, opponent, rules)[-1].winner == seed % 2 for seed in SEEDS)
    what = f"{rules.title()}: {name} beats {rival}, {len(SEEDS)} games, seats alternating"
    return Figure(what, share(wins), f"at least {percent}%", 100 * wins >= percent * len(SEEDS))


def states(seed: int, policy: Policy, opponent: Policy, rules: str) -> list[State]:
    """A whole game, in which `policy` has seat 0 on even seeds, and seat 1 on odd ones."""
    game = [new_game(seed=seed, rules=rules)]
    while not (state := game[-1]).over:
        mover = policy if state.turn == seed % 2 else opponent
        game.append(state.play(mover(state.view(state.turn))))
    return game


def steals_a_square(before: State, after: State) -> bool:
    """Whether a wave reached a square that was the other seat's."""
    explosion, owners = after.view().history[-1].explosion, before.view().owners
    waves = explosion.stages[1:] if explosion else ()
    return any(owners.get(cell) == 1 - before.turn for wave in waves for cell, _ in wave.squares)


def timed(policy: Policy, times: list[float], view: View) -> str:
    moves: list[str] = []
    times.append(seconds(lambda seen: moves.append(policy(seen)), view))
    return moves[0]


def best_play(view: View, merit: Callable[[Option], float]) -> str:
    """The play with most merit. Points do not break a tie: the alphabet does."""
    options = Appraiser(view).plays(sorted(legal_plays(view), key=lambda play: play.move))
    best = max(options, key=merit, default=None)
    return best.move if best else never_guesses(view)


def squares_only(view: View) -> str:
    return best_play(view, lambda option: option.squares + option.taken)


def hunt_only(view: View) -> str:
    """It guesses once it can try every candidate, and otherwise plays for the most bits."""
    appraiser = Appraiser(view)
    if appraiser.can_corner:
        return f"guess {appraiser.suspects[0]}"
    return best_play(view, lambda option: option.bits)


SINGLE_MINDED = {"points": never_guesses, "the secret": hunt_only, "squares": squares_only}
