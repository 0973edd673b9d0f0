"""A record being replayed: the game and its lines, the position shown, the review and notes."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from textwrap import wrap
from typing import Any, Self

from spell_lode_widget.core.arguments import one_of, whole_number
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.display.figure import captioned
from spell_lode_widget.files import digest
from spell_lode_widget.gamekit.advice import Judgement
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.games import game_named
from spell_lode_widget.records.lines import Line, leads_through, until, with_line_note
from spell_lode_widget.records.notes import checked_note
from spell_lode_widget.records.record import Edit, Record, noted
from spell_lode_widget.reviews.branch import Branch, Eyes
from spell_lode_widget.reviews.judging import Review, judge_step, player_names, row_of
from spell_lode_widget.reviews.replay_data import ReplayData, ReplaySummary


class ReplayModel:
    """A replay, which stands at a `step` of the game or of a line. Step n follows n moves.

    While a game is still in play, its replay holds only what a spectator sees. The view of
    a `seat` is then for the private screen alone.
    """

    def __init__(
        self,
        record: Record,
        *,
        seat: Eyes = None,
        step: int | None = None,
        line: int | None = None,
        excerpt: tuple[int, int] | None = None,
        closable: bool = True,
    ) -> None:
        self.record, self.closable = record, closable
        self.game, states = game_named(record.game), record.states()
        self.finished: bool = states[-1].over
        steps = _read_excerpt(excerpt, len(record.moves))
        self.main = Branch(self.game, states, steps, partial(judge_step, record, states))
        self.seat = self._read_seat(seat)
        self._branches: dict[Line, Branch] = {}
        self._summary: ReplaySummary | None = None
        self._leads = 0
        start = self.main.first if line is None else self.line_numbered(line).step + 1
        self.go(line, start if step is None else step)

    @classmethod
    def restore(cls, record: Record, snapshot: Json) -> Self:
        seat, excerpt = eyes_named(snapshot["eyes"]), (snapshot["first"], snapshot["last"])
        replay, line = cls(record, seat=seat, excerpt=excerpt, closable=False), snapshot["line"]
        replay._line = line and Line(line["step"], tuple(line["moves"]))
        replay.go_near(snapshot["step"])
        replay._summary = snapshot["summary"]
        for branch in replay._every_branch():
            branch.carry(snapshot["reviews"].get(_name_of(branch)))
        return replay

    def snapshot(self) -> Json:
        """How it opens on a published page. A finished review need not be made again there."""
        judged = (branch for branch in self._every_branch() if branch.judged)
        return {
            "first": self.main.first,
            "last": self.main.last,
            "step": self.step,
            "line": self._line and {"step": self._line.step, "moves": list(self._line.moves)},
            "eyes": str(self.seat),
            "summary": self._summarised(),
            "reviews": {_name_of(branch): branch.verdicts() for branch in judged},
        }

    @property
    def lines(self) -> list[Line]:
        """The lines that leave the steps shown."""
        steps = range(self.main.first, self.main.last + 1) if self.finished else ()
        return [line for line in self.record.lines if line.step in steps]

    @property
    def line(self) -> int | None:
        """The index of the line that it stands in, or None in the game itself."""
        here, lines = self._line, enumerate(self.lines)
        return next((n for n, line in lines if here and leads_through(line, here)), None)

    @property
    def step(self) -> int:
        """If another board has deleted its line, it is back where that left the game."""
        return self._line.step if self._line and self.line is None else self._step

    @property
    def state(self) -> Any:
        return self.state_at(self.line, self.step)

    @property
    def judged(self) -> bool:
        """Whether the review of the game as played is complete."""
        return self.main.judged

    @property
    def unjudged(self) -> Branch | None:
        """The next branch to judge, that of the position shown first."""
        waiting = (self._branch(self.line), *self._every_branch())
        return next((branch for branch in waiting if not branch.judged), None)

    @property
    def review(self) -> Review:
        """The review of the game as played, as far as it has been made."""
        main = self.main
        return Review(row_of(self.record, main.states, *each) for each in main.judgements.items())

    def line_numbered(self, line: object) -> Line:
        if not (lines := self.lines):
            raise ValueError("This replay has no lines, so line must be None.")
        return lines[whole_number("line", line, 0, len(lines) - 1)]

    def line_with(self, step: object) -> int | None:
        """The line shown, if that step is one of its own."""
        branch = self._branch(self.line)
        own = isinstance(step, int) and branch.first < step <= branch.last
        return self.line if own else None

    def state_at(self, line: int | None, step: int) -> State:
        return self._branch(line).states[self._checked(line, step)]

    def go(self, line: int | None, step: int) -> None:
        """Go to a step of a line. Before the line has left the game, that is the game itself."""
        self._step = step = self._checked(line, step)
        chosen = None if line is None else self.line_numbered(line)
        self._line = until(chosen) if chosen and step > chosen.step else None

    def go_near(self, step: int) -> int:
        """Go to a step of the line shown if it has that one, or else to the game's nearest."""
        if self.line_with(step) is None:
            self._line, step = None, max(self.main.first, min(self.main.last, step))
        self._step = step
        return step

    def lead_to(self, line: Line | None, step: int) -> None:
        """Go to a step, and take the board there too."""
        self._line = line
        self.go_near(step)
        self._leads += 1

    def judgement(self) -> Judgement:
        """The judgement of the move that led to the position shown."""
        branch = self._branch(self.line)
        step = whole_number("A move's step", self.step, branch.first + 1, branch.last)
        return branch.judgements.get(step) or branch.judge(step)

    def noting(self, line: int | None, step: int, text: str, parts: Mapping[str, Any]) -> Edit:
        """The edit that writes a user's note, which is checked now."""
        step, drawing = self._checked(line, step), dict(parts)
        board = self.game.grid(self.main.states[0].view())
        note = checked_note(step, text, drawing.pop("cells", ()), drawing, step, board)
        if line is None or step <= self.line_numbered(line).step:
            return partial(noted, note=note)
        position = until(self.line_numbered(line), step)
        return lambda record: replace(record, lines=with_line_note(record.lines, position, note))

    def edit(self, edit: Edit) -> None:
        self.record = edit(self.record)

    def picture(self, drawing: Drawing = BLANK) -> str:
        """The position shown as SVG, over its note if it has one."""
        view = self._branch(self.line).view(self.step, self._public_eyes)
        notes = self.record.notes if self.line is None else self.lines[self.line].notes
        note = next((note for note in notes if note.step == self.step), None)
        board = self.game.picture(view, drawing | note.drawing if note else drawing)
        return captioned(board, note.text) if note and note.text else board

    def as_cell(self, line: int | None, step: int, seat: Eyes) -> str:
        """Code for a cell that shows this replay as it stands, and needs no file."""
        code = [f'"{part}"' for part in wrap(self.record.code, 80, break_on_hyphens=False)]
        arguments, steps = ["\n    ".join(code)], (self.main.first, self.main.last)
        if self._checked(line, step) != self.main.first:
            arguments.append(f"step={step}")
        if line is not None:
            arguments.append(f"line={line}")
        if self._read_seat(seat) != self._read_seat(None):
            arguments.append(f"seat={json.dumps(seat)}")
        if steps != (0, len(self.record.moves)):
            arguments.append(f"excerpt={steps}")
        listing = "".join(f"    {argument},\n" for argument in arguments)
        return f"from spell_lode_widget import Replay\n\nReplay(\n{listing})"

    def to_json(self, *, private: bool) -> ReplayData:
        eyes, names = self.seat if private else self._public_eyes, player_names(self.record)
        seen, lines = self._points_of_view(eyes), enumerate(self.lines)
        main = self.main.to_json(seen, names, self.record.notes)
        return {
            **main,
            "id": digest(f"{main['reel']} {eyes}"),
            "step": self.step,
            "line": self.line,
            "leads": self._leads,
            "eyes": str(eyes),
            "finished": self.finished,
            "closable": self.closable,
            "lines": [self._branch(n).to_json(seen, names, line.notes) for n, line in lines],
            "summary": self._summarised(),
        }

    @property
    def _public_eyes(self) -> Eyes:
        return self.seat if self.finished else self._read_seat(None)

    def _checked(self, line: int | None, step: object) -> int:
        return whole_number("step", step, self.main.first, self._branch(line).last)

    def _branch(self, line: int | None) -> Branch:
        if line is None:
            return self.main
        if (key := until(self.line_numbered(line))) not in self._branches:
            branch, kept = self.main.along(key, self._branches.values()), {*map(until, self.lines)}
            self._branches = {old: each for old, each in self._branches.items() if old in kept}
            self._branches[key] = branch
        return self._branches[key]

    def _every_branch(self) -> list[Branch]:
        return [self.main, *map(self._branch, range(len(self.lines)))]

    def _summarised(self) -> ReplaySummary | None:
        if self._summary is None and self.main.judged:
            review = self.review
            self._summary = {
                "players": [
                    {"name": name, "accuracy": review.accuracy.get(name), "luck": round(luck)}
                    for name, luck in review.luck.items()
                ],
                "moments": [moment.step for moment in review.moments],
            }
        return self._summary

    def _points_of_view(self, eyes: Eyes) -> dict[Eyes, str]:
        names = player_names(self.record)
        labels: dict[Eyes, str] = {seat: f"As {name} saw it" for seat, name in enumerate(names)}
        if len(names) == 1:
            labels[0] = "As the player saw it"
        if self.finished:
            return labels | {"revealed": "Everything revealed"}
        return {eyes: labels.get(eyes, "As a spectator sees it")}

    def _read_seat(self, seat: object) -> Eyes:
        if seat == "revealed" and not self.finished:
            raise ValueError('This game is still in play, so seat="revealed" would give it away.')
        allowed: list[Eyes] = [*range(self.game.seats), "revealed", None]
        eyes = one_of("seat", seat, allowed)
        if eyes is None and (self.finished or self.game.seats == 1):
            return int(self.game.seats > 1 and self.record.extras.get("home") == 1)
        return eyes


def _name_of(branch: Branch) -> str:
    return digest(f"{branch.first} {branch.states[branch.last].moves}")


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
