"""Spell Lode for Gymnasium."""

from typing import Any

import gymnasium
import numpy as np

from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.envs.episodes import (
    RENDER_MODES,
    Dealer,
    Mask,
    Observation,
    checked_mode,
    checked_seed,
    rendered,
)
from spell_lode_widget.lode.game import LODE
from spell_lode_widget.lode.rules import State
from spell_lode_widget.lode.scoring import BOARD, MOVE_CAP
from spell_lode_widget.lode.solver.words import QUICK, best_within
from spell_lode_widget.records.record import Record

_FINISH = len(BOARD.cells)
_SPELL = _FINISH + 1
_PLANES = ("covered", "hit", "used", "clue", "letter", "hearts")


class LodeEnv(gymnasium.Env[Observation, np.integer[Any] | int]):
    """A round of Spell Lode. `options` go to `lode.new_game`.

    Actions 0 to 63 dig a tile, in reading order. 64 finishes, and 65 plays the solver's best word
    once the board is clear or one heart is left. The reward is a point for each tile opened, and a
    word's points. A masked action changes nothing, and costs a point.

    >>> env = LodeEnv()
    >>> observation, info = env.reset(seed=7)
    >>> observation.shape, int(info["action_mask"].sum())
    ((8, 8, 6), 64)
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - Gymnasium's way

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._dealer = Dealer(LODE, options)
        self._steps = 0
        self._arrive(self._dealer.first)
        letters = self._view.lexicon.alphabet.letters
        self._numbers = {letter: number for number, letter in enumerate(letters, start=1)}
        shape = (BOARD.size, BOARD.size, len(_PLANES))
        most = np.broadcast_to(np.array([1, 1, 1, 8, len(letters), 32], np.uint8), shape)
        self.observation_space = gymnasium.spaces.Box(0, most, dtype=np.uint8)
        self.action_space = gymnasium.spaces.Discrete(_SPELL + 1)

    @property
    def record(self) -> Record:
        """The episode so far. `Replay(env)` shows it."""
        return Record.of(self._state)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal an episode. `options` go to `lode.new_game`, for this episode alone."""
        seed = checked_seed(seed)
        self._arrive(self._dealer.deal(seed, options))
        self._steps = 0
        super().reset(seed=seed)
        return self._observation(), self._info()

    def step(
        self, action: np.integer[Any] | int
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise IllegalMove("malformed", f"An action is 0 to {_SPELL}, not {quoted(action)}.")
        before, reward = self._view, -1
        self._steps += 1
        if move := self._moves[action]:
            self._arrive(self._state.play(move))
            reward = len(self._view.letters) - len(before.letters) + self._view.score - before.score
        if self.render_mode == "human":
            self.render()
        over = self._view.over
        cut_short = not over and self._steps >= MOVE_CAP
        return self._observation(), float(reward), over, cut_short, self._info()

    def action_masks(self) -> Mask:
        """1 for each action that can be taken now. It is also `info["action_mask"]`."""
        return np.fromiter(map(bool, self._moves), np.int8)

    def render(self) -> Any:
        return rendered(LODE, self._view, self.render_mode)

    def _arrive(self, state: State) -> None:
        """Take a state, and find the move that each action then stands for."""
        self._state = state
        view = self._view = state.view()
        digging, cleared = view.status == "digging", view.status == "cleared"
        words = best_within(view, QUICK) if cleared or (digging and view.hearts == 1) else ()
        self._moves = [
            *(f"dig {cell}" if digging and cell in view.covered else "" for cell in BOARD.cells),
            "finish" if cleared else "",
            words[0].move if words else "",
        ]

    def _observation(self) -> Observation:
        view = self._view
        tiles = [
            (
                cell in view.covered,
                cell in view.hit,
                cell in view.used,
                view.clues.get(cell, 0),
                self._numbers.get(view.letters.get(cell, ""), 0),
                view.hearts,
            )
            for cell in BOARD.cells
        ]
        return np.array(tiles, np.uint8).reshape(BOARD.size, BOARD.size, len(_PLANES))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "score": self._view.score}


gymnasium.register("SpellLode-v0", entry_point=f"{__name__}:{LodeEnv.__name__}")
