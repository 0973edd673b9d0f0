"""Spell Lode as a pupil meets it: the same rules, steered so that every target can be found.

Targets cover most of a board, so almost any other word would use up one of their tiles. A
listed word counts wherever it is traced: on tiles that others need, it is ticked and uses none.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Round
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.drawing import BLANK, Drawing, Mark
from spell_lode_widget.gamekit.moves import game_over
from spell_lode_widget.lode.frames import LodeFrame, WordPreview
from spell_lode_widget.lode.game import LodeGame
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.scoring import WORD_LENGTHS, WordPath, hearts_for
from spell_lode_widget.lode.solver.hints import Hint
from spell_lode_widget.lode.spelling import no_path, paths_of
from spell_lode_widget.lode.view import View, word_along
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.words.spelling import capitals, fault_in_target, tiles_for

_SPOTTED = "spotted"  # refused as a move, and so kept in the record, where it counts as found


class TargetMatch(Match):
    """A try at a board. `spotted` is what to say of a tick that a pupil might not expect."""

    def __init__(self, spec: AssignmentSpec, played: Round) -> None:
        # Only a practice game has an Undo button.
        record = replace(played.record(spec), mode="practice" if spec.undo else "normal")
        super().__init__(TargetGame(spec, played.number(spec)), record, record.states(), Players())
        self._elsewhere = {
            word: f"{spec.shown(word)} is ticked! It is one of your words for board {number}."
            for number, plan in enumerate(spec.plans, start=1)
            for word in plan.words
            if plan != played.board
        }
        self.spotted: str | None = None

    def play(self, draft: str, seat: int | None) -> None:
        self.spotted = None
        try:
            super().play(draft, seat)
        except IllegalMove as refusal:
            if refusal.code != _SPOTTED:
                raise
            self.spotted = self._elsewhere.get(refusal.word or "", refusal.reason)
        else:
            view = cast(View, self.state.view(None))
            if view.last and view.last.kind == "word":
                self.spotted = self._elsewhere.get(view.words[-1].word)


class TargetGame(LodeGame):
    """One board of an assignment, by its number from 1."""

    def __init__(self, spec: AssignmentSpec, board: int) -> None:
        self._spec, self._targets = spec, spec.boards[board - 1].targets

    def frame(self, view: View, names: Sequence[str]) -> LodeFrame:
        return super().frame(self._shown(view), names)

    def picture(self, view: View, drawing: Drawing = BLANK) -> str:
        return super().picture(self._shown(view), drawing)

    def move_for(self, view: View, draft: str) -> str:
        if view.over:
            raise game_over()
        paths = self._best_first(view, draft)
        return self._sparing(view, paths[0]).move if paths else draft

    def preview(self, view: View, draft: str) -> WordPreview:
        shown: list[list[Cell]] = []
        try:
            if not (paths := self._best_first(view, draft)):
                return super().preview(view, draft)
            shown = [list(path) for path in paths]
            found = self._sparing(view, paths[0])
        except IllegalMove as refusal:
            if refusal.code == _SPOTTED:
                return {"paths": shown, "valid": True, "points": 0, "hearts": 0}
            return {"paths": shown, "valid": False, "code": refusal.code, "reason": refusal.reason}
        return {
            "paths": shown,
            "valid": True,
            "points": found.points,
            "hearts": hearts_for(found.word),
        }

    def hint(self, view: View) -> Hint:
        """On a cleared board, a way to a target rather than to the best score."""
        if view.status != "cleared" or not (waiting := self._waiting(view)):
            return super().hint(view)
        target = waiting[0]
        start, letters = target.path[0], len(target.word)
        lit: dict[Cell, Mark] = dict.fromkeys(target.path, "look")
        rungs = [
            Remark(f"One of your words starts on {start}.", {start: "look"}),
            Remark(
                "This tile spells it." if letters == 1 else f"These {letters} tiles spell it.", lit
            ),
            Remark(
                f"Spell {self._spec.shown(target.word)}.", dict.fromkeys(lit, "good"), target.move
            ),
        ]
        return Hint(target.move, tuple((rung,) for rung in rungs), None, view)

    def _shown(self, view: View) -> View:
        words = tuple(replace(found, word=self._spec.lower(found.word)) for found in view.words)
        layout = view.layout if self._spec.reveals(view.status) else None
        return replace(view, words=words, layout=layout)

    def _waiting(self, view: View) -> list[WordPath]:
        played = {found.word for found in view.words}
        return [target for target in self._targets if target.word not in played]

    def _best_first(self, view: View, draft: str) -> list[tuple[Cell, ...]]:
        """A draft's paths: a target's own first, and then any that no target needs."""
        own = [target.path for target in self._waiting(view)]
        needed = {cell for path in own for cell in path}
        return sorted(_paths(view, draft), key=lambda p: (p not in own, not needed.isdisjoint(p)))

    def _sparing(self, view: View, path: Sequence[Cell]) -> WordPath:
        """A path's word, on tiles that no other target needs, or `IllegalMove`."""
        found, waiting = _word_tried(view, path), self._waiting(view)
        needed = {cell for target in waiting if target.word != found.word for cell in target.path}
        if needed.isdisjoint(path):
            return found
        name = self._spec.shown(found.word)
        own = next((target for target in waiting if target.word == found.word), None)
        if own and all(cell in view.letters for cell in own.path):
            return own
        if found.word not in self._spec.words:
            reason = f"{name} is a word, but your list needs those tiles."
            raise IllegalMove("tiles-needed", reason, found.word)
        raise IllegalMove(
            _SPOTTED, f"{name} is ticked! Its tiles stay for other words.", found.word
        )


# Any word that is refused may be a misspelling, so each refusal names it for the record to keep.


def _paths(view: View, draft: str) -> list[tuple[Cell, ...]]:
    """The paths that a draft of a word could mean. Here, accents and apostrophes must be typed."""
    if not draft.startswith("spell "):
        verb, cells = read_move(draft)
        return [cells] if verb == "word" else []
    word = tiles_for(typed := draft.removeprefix("spell "))
    if fault := fault_in_target(word):
        raise IllegalMove("malformed", f"{quoted(typed)} {fault}.")
    if any(word == found.word for found in view.words):
        raise IllegalMove("word-repeated", f"You have played {capitals(word)} already.")
    if not (paths := paths_of(view, word)):
        refusal = no_path(word)
        raise IllegalMove(refusal.code, refusal.reason, word)
    return paths


def _word_tried(view: View, path: Sequence[Cell]) -> WordPath:
    try:
        return word_along(view, path)
    except IllegalMove as refusal:
        if refusal.code != "length" or not view.letters.keys() >= set(path):
            raise
        lengths = f"{WORD_LENGTHS[0]} to {WORD_LENGTHS[-1]} letters"
        reason = f"A word that is not on your list needs {lengths}."
        raise IllegalMove("length", reason, "".join(view.letters[c] for c in path)) from None
