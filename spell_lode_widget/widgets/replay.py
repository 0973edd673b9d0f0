"""The Replay widget."""

from collections.abc import Iterable
from typing import Any, Literal, cast

import traitlets
from IPython.core.getipython import get_ipython

from spell_lode_widget.core.cells import Grid
from spell_lode_widget.features.analysis import Analysis
from spell_lode_widget.features.review import replay_board
from spell_lode_widget.gamekit.advice import Reasoned
from spell_lode_widget.lessons.practice import practice_features
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.judging import Review
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import home_store
from spell_lode_widget.widgets.followed import Followed
from spell_lode_widget.widgets.noted import NotedWidget
from spell_lode_widget.widgets.positions import Walkthrough


class Replay(NotedWidget):
    """A game to step through, with a coach's review. It works in a page that has no kernel.

    `source` is a record, a widget, a state, a path, a code or a saved game's id. It opens after
    `step` moves, as `seat` saw it (0, 1 or "revealed"). `excerpt=(first, last)` shows only those
    steps. The `step` trait links to any slider. `line` is the index of a line to open in.

    Given a hint, a proof, arrangements or a preview, it steps through their sentences or waves.

    >>> from spell_lode_widget import lode
    >>> replay = Replay(lode.new_game(seed=7).play("flag a1").play("flag b1"))
    >>> replay.step = 1
    >>> replay.state.moves
    ('flag a1',)
    """

    step = traitlets.Int().tag(sync=True)

    def __new__(
        cls,
        source: Source | Reasoned,
        *,
        step: int | None = None,
        line: int | None = None,
        seat: int | Literal["revealed"] | None = None,
        excerpt: tuple[int, int] | None = None,
        **traits: Any,
    ) -> Any:
        if not isinstance(source, Reasoned):
            return super().__new__(cls)
        if (line, seat, excerpt) != (None, None, None):
            raise ValueError("line, seat and excerpt are for a game, and not a solver's result.")
        Walkthrough._refuse_unknown(traits, "Replay()")
        return Walkthrough(source, step=step, **traits)

    def __init__(
        self,
        source: Source | Reasoned,
        *,
        step: int | None = None,
        line: int | None = None,
        seat: int | Literal["revealed"] | None = None,
        excerpt: tuple[int, int] | None = None,
        **traits: Any,
    ) -> None:
        self._model = model = ReplayModel(
            record_from(cast(Source, source)),
            seat=seat,
            step=step,
            line=line,
            excerpt=excerpt,
            closable=False,
        )
        session = replay_board(model, home_store(), more=practice_features)
        super().__init__(session, model.game.name, step=model.step, **traits)
        self._review_once_displayed()

    @Followed
    def state(self) -> Any:
        """The position shown."""
        return self._model.state

    @Followed
    def moves(self) -> tuple[str, ...]:
        """The moves that led to the position shown."""
        return tuple(self._model.state.moves)

    @property
    def last(self) -> int:
        """The last step."""
        return self._model.main.last

    @property
    def record(self) -> Record:
        """The record, with any notes and lines made here."""
        return self._model.record

    @property
    def review(self) -> Review:
        """A row for each move, with the summary. `pandas.DataFrame` takes it as it is."""
        self._judge()
        return self._model.review

    def play(self, move: str) -> None:
        """Play from the position shown, for the seat to move. It starts a line, or follows one."""
        self._change(lambda: self._session.feature(Analysis).play(move))

    def note(self, step: int, text: str, *, cells: Iterable[str] = (), **drawing: object) -> None:
        """Write a note on the position after `step` moves. An empty one is removed.

        It takes `marks`, `heat`, `labels`, `paths` and `caption`, and `cells` are marks too.
        A finished, saved game keeps its notes. A step of the line shown means that line's.
        """
        model = self._model
        edit = model.noting(model.line_with(step), step, text, {"cells": cells, **drawing})
        self._change(lambda: self._annotations.write(step, edit))

    def as_cell(self) -> str:
        """Code for a cell that shows this game and its notes, and needs no file."""
        return self._model.as_cell(self._model.line, self.step, self._model.seat)

    def _publish(self) -> None:
        super()._publish()
        if self.comm:  # until then, the constructor sets it
            self.step = self._model.step

    def _grid(self) -> Grid:
        return self._model.game.grid(self.state.view())

    def _picture(self) -> str:
        return self._model.picture(self.drawing) if self.drawing else super()._picture()

    @traitlets.validate("step")
    def _within_the_replay(self, proposal: dict[str, int]) -> int:
        # A linked slider may run further than the game did.
        return self._model.go_near(proposal["value"])

    @traitlets.observe("step")
    def _follow_step(self, change: object) -> None:
        self._notify_followed()

    def _review_once_displayed(self) -> None:
        """Review as the cell ends: the board is up to show progress, and an export gets it all."""
        shell = get_ipython()
        if shell is None:
            self._judge()
            return

        def judge() -> None:
            shell.events.unregister("post_execute", judge)
            self._judge()

        shell.events.register("post_execute", judge)

    def _judge(self) -> None:
        while branch := self._model.unjudged:
            self._change(branch.judge_some)

    def __repr__(self) -> str:
        return f"Replay at move {self.step} of {len(self.record.moves)}\n{self.state!r}"
