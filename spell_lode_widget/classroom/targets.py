"""Spell Lode as a pupil meets it: the same rules, steered so that every target can be found.

Targets cover most of a board, so almost any other word would use up one of their tiles.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.limits import LONGEST_WORD
from spell_lode_widget.gamekit.advice import Mark, Remark
from spell_lode_widget.lode.game import LodeGame
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.hints import Hint
from spell_lode_widget.lode.view import View, word_along


class TargetGame(LodeGame):
    """One board of an assignment. Without `reveals`, its ending shows nothing that was covered."""

    def __init__(self, targets: Sequence[WordPath], *, reveals: bool) -> None:
        self._targets = targets
        self._reveals = reveals

    def frame(self, view: View, names: Sequence[str]) -> Json:
        return super().frame(self._shown(view), names)

    def picture(self, view: View, marks: Mapping[Cell, Mark] | None = None) -> str:
        return super().picture(self._shown(view), marks)

    def move_for(self, view: View, draft: str) -> str:
        try:
            move = super().move_for(view, draft)
        except IllegalMove as refusal:
            if refusal.code != "tile-unavailable":
                raise
            # A typed word that has no path is most often a misspelling, so the record keeps it.
            typed = draft.split()[-1].lower()[: LONGEST_WORD + 6]
            raise IllegalMove(refusal.code, refusal.reason, typed) from None
        verb, path = read_move(move)
        return self._sparing(view, path).move if verb == "word" and not view.over else move

    def preview(self, view: View, draft: str) -> Json:
        answer = super().preview(view, draft)
        if not answer["valid"]:
            return answer
        try:
            self._sparing(view, answer["paths"][0])
        except IllegalMove as refusal:
            told = {"valid": False, "code": refusal.code, "reason": refusal.reason}
            return {"paths": answer["paths"], **told}
        return answer

    def hint(self, view: View) -> Hint:
        """On a cleared board, a way to a target rather than to the best score."""
        if view.status != "cleared" or not (waiting := self._waiting(view)):
            return super().hint(view)
        target = waiting[0]
        start, letters = target.path[0], len(target.word)
        lit: dict[Cell, Mark] = dict.fromkeys(target.path, "look")
        rungs = [
            Remark(f"One of your words starts on {start}.", {start: "look"}),
            Remark(f"These {letters} tiles spell it.", lit),
            Remark(f"Spell {target.word.upper()}.", dict.fromkeys(lit, "good"), target.move),
        ]
        return Hint(target.move, tuple((rung,) for rung in rungs), None, view)

    def _shown(self, view: View) -> View:
        return view if self._reveals else replace(view, layout=None)

    def _waiting(self, view: View) -> list[WordPath]:
        played = {found.word for found in view.words}
        return [target for target in self._targets if target.word not in played]

    def _sparing(self, view: View, path: Sequence[Cell]) -> WordPath:
        """A path's word, on tiles that no other target needs, or `IllegalMove`."""
        found, waiting = word_along(view, path), self._waiting(view)
        needed = {cell for target in waiting if target.word != found.word for cell in target.path}
        if needed.isdisjoint(path):
            return found
        name = found.word.upper()
        own = next((target for target in waiting if target.word == found.word), None)
        if own is None:
            raise IllegalMove("tiles-needed", f"{name} is a word, but your list needs those tiles.")
        if not all(cell in view.letters for cell in own.path):
            raise IllegalMove("tiles-needed", f"{name} is right! Dig more to open its own tiles.")
        return own
