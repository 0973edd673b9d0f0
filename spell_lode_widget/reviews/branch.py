"""One run of moves in a replay, as its board gets it: the game as played, or a line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Literal, TypeAlias

from spell_lode_widget.core.json import Packed, packed
from spell_lode_widget.gamekit.advice import Judgement
from spell_lode_widget.gamekit.game import AnyGame, State, View
from spell_lode_widget.records.lines import Line
from spell_lode_widget.records.notes import Note
from spell_lode_widget.reviews.replay_data import BranchData, Recording, Track, Verdict, Verdicts

# Whose eyes a replay is seen through: a seat's, a spectator's (None), or eyes that see everything.
Eyes: TypeAlias = int | Literal["revealed"] | None

_BATCHES = 12  # in which a review is made, so that its verdicts appear as they come


class Branch:
    """The steps from `first` to `last`. `states` starts at the deal, and `judge` takes a step."""

    def __init__(
        self,
        game: AnyGame,
        states: Sequence[State],
        steps: tuple[int, int],
        judge: Callable[[int], Judgement],
    ) -> None:
        self.states, (self.first, self.last) = states, steps
        self.judge = judge
        self.judgements: dict[int, Judgement] = {}
        self._game = game
        self._reels: dict[tuple[Eyes, ...], Packed[Recording]] = {}
        self._verdicts: Packed[Verdicts] | None = None  # once they are all in

    @property
    def judged(self) -> bool:
        return self._verdicts is not None or len(self.judgements) == self.last - self.first

    def along(self, line: Line, others: Iterable["Branch"]) -> "Branch":
        """The branch of a line that leaves this one. It takes the verdicts that `others` share."""
        *shared, start = self.states[: line.step + 1]
        states = [*shared, *accumulate(line.moves, lambda at, move: at.play(move), initial=start)]

        def judge(step: int) -> Judgement:
            before, after = states[step - 1 : step + 1]
            seat = before.turn
            return self._game.judge(before.view(seat), after.moves[-1], after.view(seat))

        branch = Branch(self._game, states, (line.step, len(states) - 1), judge)
        for other in (other for other in others if other.first == line.step):
            for step, judgement in other.judgements.items():
                if step <= branch.last and other.states[step].moves == states[step].moves:
                    branch.judgements[step] = judgement
        return branch

    def carry(self, verdicts: Packed[Verdicts] | None) -> None:
        """Take a review that came with a published page, and need not be made again."""
        self._verdicts = verdicts

    def judge_some(self) -> None:
        start, batch = self.first + len(self.judgements), -((self.first - self.last) // _BATCHES)
        for step in range(start + 1, min(start + batch, self.last) + 1):
            self.judgements[step] = self.judge(step)

    def view(self, step: int, eyes: Eyes) -> View:
        state = self.states[step]
        return self._game.reveal(state) if eyes == "revealed" else state.view(eyes)

    def to_json(
        self, points_of_view: Mapping[Eyes, str], names: tuple[str, ...], notes: Sequence[Note]
    ) -> BranchData:
        key, moves = tuple(points_of_view), self.last - self.first
        if key not in self._reels:
            self._reels[key] = packed(self._recording(points_of_view, names))
        return {
            "first": self.first,
            "last": self.last,
            "reel": self._reels[key],
            "notes": [
                {"step": note.step, "text": note.text, "drawing": note.drawing.to_json()}
                for note in notes
                if self.first <= note.step <= self.last
            ],
            "progress": (moves if self.judged else len(self.judgements), moves),
            "review": self.verdicts(),
        }

    def verdicts(self) -> Packed[Verdicts]:
        """The review, as far as it has been made."""
        if self._verdicts:
            return self._verdicts
        moves = {step: self._verdict(step, each) for step, each in self.judgements.items()}
        chances = [self._chance(step) for step in range(self.first, self.last + 1)]
        verdicts = packed(Verdicts(moves=moves, chances=chances))
        self._verdicts = verdicts if self.judged else None
        return verdicts

    def _recording(self, points_of_view: Mapping[Eyes, str], names: tuple[str, ...]) -> Recording:
        """Every frame from every point of view, so that the replay needs no kernel."""
        steps = range(self.first, self.last + 1)
        tracks = [
            Track(
                eyes=str(eyes),
                label=label,
                frames=[self._game.frame(self.view(step, eyes), names) for step in steps],
            )
            for eyes, label in points_of_view.items()
        ]
        moves = self.view(-1, next(iter(points_of_view))).moves
        return {
            "names": names,
            "tracks": tracks,
            "moves": [{"text": moves[n], "seat": self.states[n].turn} for n in steps[:-1]],
            "turns": [None if self.states[n].over else self.states[n].turn for n in steps],
            "totals": [self.states[step].view().totals for step in steps],
        }

    def _verdict(self, step: int, judgement: Judgement) -> Verdict:
        before = self.states[step - 1]
        best = judgement.best and self._game.move_name(before.view(before.turn), judgement.best)
        return {
            "verdict": judgement.verdict,
            "grade": judgement.grade,
            "best": best,
            "lost": round(judgement.lost, 2),
            "cost": round(judgement.cost),
            "luck": round(judgement.luck),
            "remarks": [remark.to_json() for remark in judgement.remarks],
        }

    def _chance(self, step: int) -> float | None:
        """Seat 0's chance of winning, as the player to move could know it."""
        if (state := self.states[step]).over:
            return self._game.win_chance(state.view(0))
        judged = step + 1 if step < self.last else step
        if (judgement := self.judgements.get(judged)) is None or judgement.chance is None:
            return None
        chance = judgement.chance - (judgement.lost if judged == step else 0)
        return round(1 - chance if self.states[judged - 1].turn else chance, 3)
