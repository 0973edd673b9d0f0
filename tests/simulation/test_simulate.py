import multiprocessing
import sys
import threading
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from functools import partial
from itertools import count

import pandas as pd
import pytest

from spell_lode_widget import lode, simulation, spellosion

simulate = partial(simulation.simulate, progress=False)

# Run as a notebook runs a cell, so that no other process could import what it defines.
CELL = """
from spell_lode_widget import spellosion
PLACE = 0
def first_play(view):
    plays = spellosion.legal_plays(view)
    return plays[PLACE].move if plays else "pass"
def fragile(view):
    return 1 / 0 if view.moves else "pass"
"""


def from_a_cell():
    names = {"__name__": "__main__"}
    exec(CELL, names)
    return [names["first_play"], names["fragile"], "easy"]


def hasty(view):
    return f"dig {min(view.covered)}"


def passer(view):
    return "pass"


def one_word(view):
    return "pass" if view.letters else spellosion.legal_plays(view)[0].move


def test_alone_each_policy_plays_every_seed_with_the_options_given():
    results = simulate("lode", [hasty, "hard"], games=2, seed=5, deal="classic")
    assert [row[:2] for row in results] == [(5, "hasty"), (5, "hard"), (6, "hasty"), (6, "hard")]
    state = lode.new_game(seed=6, deal="classic")
    while not state.over:
        state = state.play(lode.choose_move(state.view()))
    last = results[-1]
    assert (last.state, last.score, last.status) == (state, state.score, state.status)
    assert [(line.policy, line.wins) for line in results.summary] == [("hard", 2), ("hasty", 0)]


def test_with_two_seats_every_pair_meets_and_takes_turns_to_start():
    results = simulate("spellosion", {"a": one_word, "b": passer, "c": passer}, games=2, seed="cup")
    assert [row[:5] for row in results] == [
        ("cup-0", "a", "b", 0, "won"),
        ("cup-0", "a", "c", 0, "won"),
        ("cup-0", "b", "c", 0, "drawn"),
        ("cup-1", "a", "b", 1, "won"),
        ("cup-1", "a", "c", 1, "won"),
        ("cup-1", "b", "c", 1, "drawn"),
    ]
    lines = [(line.policy, line.games, line.wins, line.draws) for line in results.summary]
    assert lines == [("a", 4, 4, 0), ("b", 4, 0, 2), ("c", 4, 0, 2)]
    assert [line.mean_score > 0 for line in results.summary] == [True, False, False]
    worst = results.worst("c")
    assert (worst.policy, worst.outcome, worst.score) == ("c", "lost", 0)
    assert worst.opponent_score == max(results[1].score, results[4].score)


def test_policies_of_one_name_are_numbered():
    results = simulate("lode", [hasty, hasty, lambda view: hasty(view)], games=1)
    assert results.policies == ("hasty", "hasty 2", "bot")


def test_pandas_takes_the_rows_without_copying_a_state():
    results = simulate("lode", hasty, games=3)
    frame = pd.DataFrame(results)
    assert list(frame.seed) == [0, 1, 2]
    assert list(frame.moves) == [len(row.state.moves) for row in results]
    assert frame.state[2] is results[2].state


def test_a_name_stays_text_in_the_summary_and_the_chart():
    page = simulate("lode", {"<img>": lambda view: "<img>"}, games=1)._repr_html_()
    assert "<svg" in page and "&lt;img&gt;" in page and "<img" not in page


def spin(view):
    while True:
        try:  # noqa: SIM105 - the policy under test swallows errors
            sum(range(100))
        except Exception:
            pass


@pytest.mark.parametrize(
    ("policy", "reason", "trace"),
    [
        (lambda view: view.letters["z9"], "KeyError: 'z9'", 'view.letters["z9"]'),
        (lambda view: sys.exit("bye"), "SystemExit: bye", "sys.exit"),
        (lambda view: None, "It chose None.", "IllegalMove"),
        (lambda view: "finish", "It chose 'finish'. Dig 48 more", "IllegalMove"),
        (lambda view: "flag a1", "The game had not ended after 1,000 moves.", ""),
    ],
)
def test_a_failing_policy_forfeits_and_the_run_goes_on(policy, reason, trace):
    results = simulate("lode", {"bad": policy, "sound": hasty}, games=2)
    assert [row.status for row in results] == ["forfeit", "lost"] * 2
    worst = results.worst()
    assert worst.forfeit.reason.startswith(reason) and trace in worst.forfeit.traceback
    assert worst.forfeit.view == worst.state.view(0)
    assert {line.policy: line.forfeits for line in results.summary} == {"bad": 2, "sound": 0}
    assert reason in repr(results)


@pytest.mark.parametrize("threaded", [False, True])
def test_an_endless_loop_forfeits(threaded):
    with ThreadPoolExecutor(1) as pool:
        results = simulate(
            "lode", spin, games=2, move_seconds=0.05, executor=pool if threaded else None
        )
    assert [each.reason for each in results.forfeits] == [
        "It took more than 0.05 seconds over a move."
    ] * 2


def test_a_forfeit_gives_the_game_to_the_opponent():
    results = simulate("spellosion", {"sound": passer, "bad": lambda view: "dig a1"}, games=2)
    assert [(row.outcome, row.forfeit.policy) for row in results] == [("won", "bad")] * 2
    assert [each.view.seat for each in results.forfeits] == [1, 0]


@pytest.mark.parametrize("begun", [0, 2])
def test_an_interrupt_returns_the_finished_rows(begun):
    games = count()

    def interrupted(view):
        if not view.moves and next(games) == begun:
            raise KeyboardInterrupt
        return hasty(view)

    results = simulate("lode", interrupted, games=5)
    assert [row.seed for row in results] == list(range(begun))
    assert f"Interrupted with {5 - begun} still to play." in results._repr_html_()


class FailingExecutor(Executor):
    """Finishes one game, fails the next a moment later, and starts no other."""

    def __init__(self, error):
        self.error, self.futures = error, []

    def submit(self, function, *arguments):
        self.futures.append(future := Future())
        if len(self.futures) == 1:
            future.set_result(function(*arguments))
            future.result = partial(self.give_and_fail, future.result())
        return future

    def give_and_fail(self, result):
        self.futures[1].set_exception(self.error)
        return result


@pytest.mark.parametrize(
    ("error", "why"), [(KeyboardInterrupt(), "Interrupted"), (BrokenExecutor(), "A worker died")]
)
def test_a_run_that_stops_on_an_executor_keeps_its_rows_and_cancels_the_rest(error, why):
    executor = FailingExecutor(error)
    results = simulate("lode", hasty, games=4, executor=executor)
    assert (len(results), results.stopped) == (1, f"{why} with 3 still to play.")
    assert [future.cancelled() for future in executor.futures] == [False, False, True, True]


def assert_rows_are_those_of_a_serial_run(executor):
    words = ["mine", "gold", "tea", "ate", "eat", "at", "to", "in", "it", "on", "no", "so", "is"]
    for run in (
        partial(simulate, "spellosion", from_a_cell(), games=2, lexicon=words),
        partial(simulate, "lode", ["hard"], games=2),
    ):
        serial, spread = run(), run(executor=executor)
        assert list(spread) == list(serial)
        assert len({id(row.state.lexicon) for row in spread}) == 1
        assert all("ZeroDivisionError" in each.traceback for each in spread.forfeits)


def test_spawned_processes_give_the_rows_of_a_serial_run():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        assert_rows_are_those_of_a_serial_run(pool)


@pytest.mark.slow
def test_dask_gives_the_rows_of_a_serial_run(tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    # Dask finds its own address by aiming a socket at a public host. Its workers stay in this
    # process, where that is switched off, and talk over TCP so that every task is still serialised.
    monkeypatch.setattr("distributed.utils._get_ip", lambda *_, **__: "127.0.0.1")
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=str(tmp_path),
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, Client(cluster) as client:
        assert_rows_are_those_of_a_serial_run(client.get_executor())


def test_a_policy_that_cannot_be_sent_is_named():
    lock = threading.Lock()
    with ThreadPoolExecutor(1) as pool, pytest.raises(TypeError, match="'locked' cannot be sent"):
        simulate("lode", {"locked": lambda view: lock}, executor=pool)


def test_a_run_shows_progress_and_writes_nothing(home, capsys):
    simulate("lode", hasty, games=2)
    assert capsys.readouterr().err == ""
    simulate("lode", hasty, games=2, progress=True)
    assert "0/2" in capsys.readouterr().err
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("game", "policies", "options", "allowed"),
    [
        ("chess", ["hard"], {}, "'lode'"),
        ("spellosion", ["hard"], {}, "at least 2"),
        ("spellosion", ["hard", "best"], {}, "'easy', 'normal', 'hard' or 'expert'"),
        ("spellosion", ["hard", "hard"], {"size": 8}, "7, 9 or 11"),
        ("lode", [7], {}, "a function from a view to a move"),
        ("lode", "hard", {"games": 0}, "from 1 to"),
        ("lode", "hard", {"seed": 1.5}, "whole number or text"),
        ("lode", "hard", {"executor": 4}, "concurrent.futures"),
        ("lode", "hard", {"move_seconds": 0}, "above 0"),
    ],
)
def test_a_wrong_argument_says_what_is_allowed(game, policies, options, allowed):
    with pytest.raises((TypeError, ValueError), match=allowed):
        simulate(game, policies, **options)
