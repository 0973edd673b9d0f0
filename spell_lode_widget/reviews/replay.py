"""A record being replayed: its frames from each point of view, its review and its notes."""

from collections.abc import Callable, Iterable
from functools import cached_property
from textwrap import wrap
from typing import Literal, TypeAlias

from spell_lode_widget.core.arguments import one_of, whole_number
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, packed
from spell_lode_widget.display.figure import captioned
from spell_lode_widget.gamekit.advice import Judgement
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.gamekit.game import State, View
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.judging import Review, judge_step, player_names, row_of

# Whose eyes a replay is seen through: a seat's, a spectator's (None), or eyes that see everything.
Eyes: TypeAlias = int | Literal["revealed"] | None

_BATCHES = 12  # in which a review is made, so that its progress can be shown


class ReplayModel:
    """A replay of the steps from `first` to `last`. Step n is the position after n moves.

    While a game is still in play, its replay holds only what a spectator sees, or the `seat` given.
    """

    def __init__(
        self,
        record: Record,
        *,
        seat: Eyes = None,
        step: int | None = None,
        excerpt: tuple[int, int] | None = None,
        closable: bool = True,
    ) -> None:
        self.record = record
        self.game = game_named(record.game)
        self.states = record.states()
        self.finished: bool = self.states[-1].over
        self.first, self.last = _read_excerpt(excerpt, len(record.moves))
        self.step = self.first if step is None else self.checked_step(step)
        self.closable = closable
        self._seat = self._read_seat(seat)
        self._judgements: dict[int, Judgement] = {}
        self._unjudged = [n for n in range(self.first + 1, self.last + 1) if self._may_judge(n)]
        self._batch = -(-len(self._unjudged) // _BATCHES)

    @property
    def judged(self) -> bool:
        return not self._unjudged

    @property
    def review(self) -> Review:
        """The review, as far as it has been made."""
        return Review(
            row_of(self.record, self.states, step, judgement)
            for step, judgement in self._judgements.items()
        )

    def picture(self) -> str:
        """The current step as SVG, over its note if it has one."""
        view = self._looking(self._seat if self.finished else None)(self.states[self.step])
        note = next((note for note in self.record.notes if note.step == self.step), None)
        board = self.game.picture(view, Drawing(dict.fromkeys(note.cells if note else (), "look")))
        return captioned(board, note.text) if note and note.text else board

    def checked_step(self, step: object) -> int:
        return whole_number("step", step, self.first, self.last)

    def go_near(self, step: int) -> int:
        """Go to a step, or to the nearest one that the replay has."""
        self.step = max(self.first, min(self.last, step))
        return self.step

    def judge_some(self) -> None:
        batch, self._unjudged = self._unjudged[: self._batch], self._unjudged[self._batch :]
        self._judgements |= {step: judge_step(self.record, self.states, step) for step in batch}

    def annotate(self, step: int, text: str, cells: Iterable[str]) -> Record:
        self.record = self.record.with_note(self.checked_step(step), text, cells=cells)
        return self.record

    def as_cell(self) -> str:
        """Code for a cell that shows this replay, notes and all, and needs no file."""
        lines = "\n".join(
            f'    "{line}"' for line in wrap(self.record.code, 80, break_on_hyphens=False)
        )
        return f"from spell_lode_widget import Replay\n\nReplay(\n{lines}\n)"

    def to_json(self) -> Json:
        notes = (note for note in self.record.notes if self.first <= note.step <= self.last)
        done = len(self._judgements)
        return {
            "first": self.first,
            "last": self.last,
            "step": self.step,
            "eyes": str(self._seat),
            "finished": self.finished,
            "closable": self.closable,
            "reel": self._frames,
            "notes": [{"step": n.step, "text": n.text, "cells": list(n.cells)} for n in notes],
            "progress": [done, done + len(self._unjudged)],
            "review": self._verdicts if self.judged else None,
        }

    @cached_property
    def _frames(self) -> str:
        """Every frame from every point of view, so that the replay needs no kernel."""
        names = player_names(self.record)
        states = self.states[self.first : self.last + 1]
        tracks = [
            {
                "eyes": str(eyes),
                "label": label,
                "frames": [
                    self.game.frame(view, names) for view in map(self._looking(eyes), states)
                ],
            }
            for eyes, label in self._points_of_view().items()
        ]
        moves = self._looking(self._seat)(self.states[-1]).moves[self.first : self.last]
        return packed(
            {
                "names": names,
                "tracks": tracks,
                "moves": [
                    {"text": text, "seat": s.turn} for text, s in zip(moves, states, strict=False)
                ],
                "totals": [state.view().totals for state in states],
            }
        )

    @cached_property
    def _verdicts(self) -> str:
        review = self.review
        moves = {
            step: {
                "verdict": judgement.verdict,
                "grade": judgement.grade,
                "best": judgement.best and self._name(step, judgement.best),
                "cost": round(judgement.cost),
                "luck": round(judgement.luck),
                "remarks": [remark.to_json() for remark in judgement.remarks],
            }
            for step, judgement in self._judgements.items()
        }
        players = [
            {"name": name, "accuracy": review.accuracy.get(name), "luck": round(luck)}
            for name, luck in review.luck.items()
        ]
        return packed(
            {"moves": moves, "players": players, "moments": [m.step for m in review.moments]}
        )

    def _name(self, step: int, move: str) -> str:
        before = self.states[step - 1]
        return self.game.move_name(before.view(before.turn), move)

    def _points_of_view(self) -> dict[Eyes, str]:
        names = player_names(self.record)
        labels: dict[Eyes, str] = {seat: f"As {name} saw it" for seat, name in enumerate(names)}
        if len(names) == 1:
            labels[0] = "As the player saw it"
        if self.finished:
            return labels | {"revealed": "Everything revealed"}
        return {self._seat: labels.get(self._seat, "As a spectator sees it")}

    def _looking(self, eyes: Eyes) -> Callable[[State], View]:
        return self.game.reveal if eyes == "revealed" else lambda state: state.view(eyes)

    def _read_seat(self, seat: object) -> Eyes:
        if seat == "revealed" and not self.finished:
            raise ValueError('This game is still in play, so seat="revealed" would give it away.')
        allowed: list[Eyes] = [*range(self.game.seats), "revealed", None]
        eyes = one_of("seat", seat, allowed)
        if eyes is None and (self.finished or self.game.seats == 1):
            return int(self.game.seats > 1 and self.record.extras.get("home") == 1)
        return eyes

    def _may_judge(self, step: int) -> bool:
        """A verdict tells of its player's secrets."""
        mover: int = self.states[step - 1].turn
        return self.finished or mover == self._seat


def _read_excerpt(excerpt: object, moves: int) -> tuple[int, int]:
    match excerpt:
        case None:
            return 0, moves
        case (first, last):
            start = whole_number("An excerpt's first step", first, 0, moves)
            return start, whole_number("An excerpt's last step", last, start, moves)
    raise ValueError(
        f"excerpt must be a first and a last step, such as (0, {moves}), not {quoted(excerpt)}."
    )
