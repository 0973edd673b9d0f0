"""A record being replayed: its frames from each point of view, its review and its notes."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property
from textwrap import wrap
from typing import Any, Literal, Self, TypeAlias

from spell_lode_widget.core.arguments import one_of, whole_number
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, Packed, packed
from spell_lode_widget.display.figure import captioned
from spell_lode_widget.files import digest
from spell_lode_widget.gamekit.advice import Judgement
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.gamekit.game import State, View
from spell_lode_widget.games import game_named
from spell_lode_widget.records.notes import Note
from spell_lode_widget.records.record import Record, noted
from spell_lode_widget.reviews.judging import Review, judge_step, player_names, row_of
from spell_lode_widget.reviews.replay_data import Recording, ReplayData, Track, Verdict, Verdicts

# Whose eyes a replay is seen through: a seat's, a spectator's (None), or eyes that see everything.
Eyes: TypeAlias = int | Literal["revealed"] | None

_BATCHES = 12  # in which a review is made, so that its progress can be shown


class ReplayModel:
    """A replay of the steps from `first` to `last`. Step n is the position after n moves.

    While a game is still in play, its replay holds only what a spectator sees. The view of
    a `seat` is then for the private screen alone.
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
        self.seat = self._read_seat(seat)
        self._reels: dict[Eyes, Packed[Recording]] = {}
        self._carried: Packed[Verdicts] | None = None  # a review that came with a published page
        self._judgements: dict[int, Judgement] = {}
        self._unjudged = list(range(self.first + 1, self.last + 1))
        self._batch = -(-len(self._unjudged) // _BATCHES)

    @classmethod
    def restore(cls, record: Record, snapshot: Json) -> Self:
        seat, excerpt = eyes_named(snapshot["eyes"]), (snapshot["first"], snapshot["last"])
        replay = cls(record, seat=seat, step=snapshot["step"], excerpt=excerpt, closable=False)
        replay._carried = snapshot["review"]
        return replay

    def snapshot(self) -> Json:
        """How it opens on a published page. A finished review need not be made again there."""
        shown = {"first": self.first, "last": self.last, "step": self.step, "eyes": str(self.seat)}
        return shown | {"review": self._verdicts if self.judged else None}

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

    def picture(self, drawing: Drawing = BLANK) -> str:
        """The current step as SVG, over its note if it has one."""
        view = self._looking(self._public_eyes)(self.states[self.step])
        note = next((note for note in self.record.notes if note.step == self.step), None)
        board = self.game.picture(view, drawing | note.drawing if note else drawing)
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

    def new_note(self, step: int, text: str, parts: Mapping[str, Any]) -> Note:
        """A user's note, checked. It is not written until `take_note`."""
        notes = self.record.with_note(self.checked_step(step), text, **parts).notes
        return next((note for note in notes if note.step == step), Note(step, ""))

    def take_note(self, note: Note) -> None:
        self.record = noted(self.record, note)

    def as_cell(self, step: int, seat: Eyes) -> str:
        """Code for a cell that shows this replay as it stands, and needs no file."""
        lines = [f'"{line}"' for line in wrap(self.record.code, 80, break_on_hyphens=False)]
        arguments = ["\n    ".join(lines)]
        if self.checked_step(step) != self.first:
            arguments.append(f"step={step}")
        if self._read_seat(seat) != self._read_seat(None):
            arguments.append(f"seat={json.dumps(seat)}")
        if (self.first, self.last) != (0, len(self.record.moves)):
            arguments.append(f"excerpt={self.first, self.last}")
        listing = "".join(f"    {argument},\n" for argument in arguments)
        return f"from spell_lode_widget import Replay\n\nReplay(\n{listing})"

    def to_json(self, *, private: bool) -> ReplayData:
        notes = (note for note in self.record.notes if self.first <= note.step <= self.last)
        eyes, moves = self.seat if private else self._public_eyes, self.last - self.first
        if eyes not in self._reels:
            self._reels[eyes] = packed(self._recording(eyes))
        return {
            "id": digest(f"{self._reels[eyes]} {eyes}"),
            "first": self.first,
            "last": self.last,
            "step": self.step,
            "eyes": str(eyes),
            "finished": self.finished,
            "closable": self.closable,
            "reel": self._reels[eyes],
            "notes": [
                {"step": n.step, "text": n.text, "drawing": n.drawing.to_json()} for n in notes
            ],
            "progress": (moves if self._carried else len(self._judgements), moves),
            "review": self._carried or (self._verdicts if self.judged else None),
        }

    @property
    def _public_eyes(self) -> Eyes:
        return self.seat if self.finished else self._read_seat(None)

    def _recording(self, seat: Eyes) -> Recording:
        """Every frame from every point of view, so that the replay needs no kernel."""
        names = player_names(self.record)
        states = self.states[self.first : self.last + 1]
        tracks = [
            Track(
                eyes=str(eyes),
                label=label,
                frames=[self.game.frame(view, names) for view in map(self._looking(eyes), states)],
            )
            for eyes, label in self._points_of_view(seat).items()
        ]
        moves = self._looking(seat)(self.states[-1]).moves[self.first : self.last]
        return {
            "names": names,
            "tracks": tracks,
            "moves": [{"text": t, "seat": s.turn} for t, s in zip(moves, states, strict=False)],
            "totals": [state.view().totals for state in states],
        }

    @cached_property
    def _verdicts(self) -> Packed[Verdicts]:
        review = self.review
        moves = {
            step: Verdict(
                verdict=judgement.verdict,
                grade=judgement.grade,
                best=judgement.best and self._name(step, judgement.best),
                cost=round(judgement.cost),
                luck=round(judgement.luck),
                remarks=[remark.to_json() for remark in judgement.remarks],
            )
            for step, judgement in self._judgements.items()
        }
        return packed(
            Verdicts(
                moves=moves,
                players=[
                    {"name": name, "accuracy": review.accuracy.get(name), "luck": round(luck)}
                    for name, luck in review.luck.items()
                ],
                moments=[moment.step for moment in review.moments],
            )
        )

    def _name(self, step: int, move: str) -> str:
        before = self.states[step - 1]
        return self.game.move_name(before.view(before.turn), move)

    def _points_of_view(self, eyes: Eyes) -> dict[Eyes, str]:
        names = player_names(self.record)
        labels: dict[Eyes, str] = {seat: f"As {name} saw it" for seat, name in enumerate(names)}
        if len(names) == 1:
            labels[0] = "As the player saw it"
        if self.finished:
            return labels | {"revealed": "Everything revealed"}
        return {eyes: labels.get(eyes, "As a spectator sees it")}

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


def eyes_named(name: str) -> Eyes:
    """The eyes that a board calls by a name, which is their `str`."""
    named: dict[str, Eyes] = {"0": 0, "1": 1, "revealed": "revealed", "None": None}
    return named[one_of("eyes", name, named)]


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
