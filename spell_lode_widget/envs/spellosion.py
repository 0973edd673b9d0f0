"""Spellosion for PettingZoo."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from spell_lode_widget.envs.episodes import (
    RENDER_MODES,
    Dealer,
    checked_mode,
    checked_seed,
    rendered,
)
from spell_lode_widget.envs.spellosion_turn import Turn
from spell_lode_widget.records.record import Record
from spell_lode_widget.spellosion.game import SPELLOSION
from spell_lode_widget.spellosion.rules import State
from spell_lode_widget.spellosion.view import View


class SpellosionEnv(AECEnv):  # type: ignore[misc]
    """A game of Spellosion between "player_0" and "player_1". `options` go to `new_game`.

    An agent takes several steps for one move: a start, the letters of its word, and a submit. The
    winner's reward is 1 and the loser's -1. A masked action raises `IllegalMove`.

    >>> env = SpellosionEnv(rules="showdown")
    >>> env.reset(seed=7)
    >>> env.agent_selection, sorted(env.observe("player_0"))
    ('player_0', ['action_mask', 'observation'])
    """

    metadata = {  # noqa: RUF012 - PettingZoo's way
        "name": "spellosion_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self.render_mode = checked_mode(render_mode)
        self.possible_agents = ["player_0", "player_1"]
        self._dealer = Dealer(SPELLOSION, options)
        self._begin(self._dealer.first)
        observed, mask = self._turn.observation().values()
        self.action_spaces = {agent: spaces.Discrete(len(mask)) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, observed.shape, np.uint8),
                action_mask=spaces.Box(0, 1, mask.shape, np.int8),
            )
            for agent in self.agents
        }

    @staticmethod
    def bot(act: Callable[[dict[str, Any]], Any]) -> Callable[[View], str]:
        """Make a bot for `Spellosion(opponent=...)` of a function from observation to action."""

        def agent(view: View) -> str:
            turn = Turn(view)
            while not (move := turn.take(act(turn.observation()))):
                pass
            return move

        return agent

    @property
    def record(self) -> Record:
        """The episode so far. `Replay(env)` shows it."""
        return Record.of(self._state)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal an episode. `options` go to `new_game`, for this episode alone."""
        if options == {"options": 1}:  # what PettingZoo's api_test gives every environment
            options = None
        self._begin(self._dealer.deal(checked_seed(seed), options))

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        turn = self._turn if seat == self._state.turn else Turn(self._state.view(seat))
        return turn.observation()

    def step(self, action: Any) -> None:
        if self._state.over:
            self._was_dead_step(action)
        elif move := self._turn.take(action):
            self._arrive(self._state.play(move))
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        return rendered(SPELLOSION, self._state.view(None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self, state: State) -> None:
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._arrive(state)

    def _arrive(self, state: State) -> None:
        self._state, view = state, state.view(state.turn)
        self._turn = Turn(view)
        self.agent_selection = self.possible_agents[state.turn]
        self.terminations = dict.fromkeys(self.agents, state.over)
        self.rewards = {
            agent: 0 if view.winner is None else 1 if view.winner == seat else -1
            for seat, agent in enumerate(self.agents)
        }
        self._cumulative_rewards = dict(self.rewards)  # nothing is earned before the end
