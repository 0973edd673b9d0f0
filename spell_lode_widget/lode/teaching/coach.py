"""Spell Lode's coach. The solver supplies the reasons, from what the pupil can see."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.display.heat import percent
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.coach import Coach, Measure, Mistake, Target
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.gamekit.moves import read_cell
from spell_lode_widget.lode import View, find_words, mine_odds, position, prove
from spell_lode_widget.lode.scoring import BOARD, WORD_LENGTHS
from spell_lode_widget.lode.spelling import paths_of
from spell_lode_widget.lode.view import board_of
from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.spelling import capitals

_SHORT_PROOF = 170  # characters that fit beside the board
_MOST_WORDS = 3_000


class LodeCoach(Coach):
    options: ClassVar = {"layout": (list,), "opening": (list,), "seed": (int, str), "deal": (str,)}
    position_options: ClassVar = {
        "rows": (list, str),
        "mines": (int,),
        "letters": (dict, list),
        "hearts": (int,),
    }
    verbs: ClassVar = {
        "dig": "This step wants a dig. Click or tap a covered tile.",
        "flag": "This step wants a flag. Right-click the tile, hold it down, or press F on it.",
        "spell": "This step wants a word. Drag across open tiles or type it, then press Submit.",
        "finish": "This step wants you to finish. Press the Finish button.",
    }
    measures = (
        Measure("scores", "point", lambda before, after: after.score - before.score),
        Measure("earns", "heart", lambda before, after: max(0, after.hearts - before.hearts)),
        Measure("uses", "letter", lambda before, after: len(after.used) - len(before.used)),
        Measure("opens", "tile", lambda before, after: len(after.clues) - len(before.clues)),
    )
    goals = ("safe", "mine", "safest")
    targets = ("safe", "mines", "safest", "opened")
    has_odds = True

    def dealing(self, options: Json) -> Json:
        return options if "layout" in options else super().dealing(options)

    def position(self, options: Json, lexicon: Lexicon) -> View:
        others = {key: value for key, value in options.items() if key != "rows"}
        return position(options.get("rows", []), lexicon=lexicon, **others)

    def odds(self, view: View) -> Drawing:
        return mine_odds(view).drawing

    def chance(self, view: View, subject: str) -> float:
        """That a covered tile is a mine."""
        if (cell := read_cell(subject, board_of(view))) not in view.covered:
            raise ValueError(f'"chance" names a covered tile, and {cell} is not one.')
        return mine_odds(view)[cell]

    def moves(self, view: View, verb: str) -> Iterable[str]:
        if verb != "spell":
            return (
                [verb] if verb == "finish" else [f"{verb} {cell}" for cell in board_of(view).cells]
            )
        if len(words := find_words(view)) > _MOST_WORDS:
            raise ValueError(f"This board has over {_MOST_WORDS:,} words. Open fewer tiles.")
        return [word.move for word in words]

    def erasures(self, view: View) -> list[str]:
        return [f"flag {cell}" for cell in view.flags]

    def nickname(self, view: View, move: str) -> str:
        verb, *cells = move.split()
        return (
            f"spell {''.join(view.letters.get(c, '') for c in cells)}" if verb == "word" else move
        )

    def drafts(self, view: View, move: str) -> tuple[str, ...]:
        verb, _, typed = move.partition(" ")
        traced = (" ".join(["word", *path]) for path in paths_of(view, typed))
        if verb == "spell":
            return (move, *traced)
        return (move, self.nickname(view, move)) if verb == "word" else (move,)

    def gestures(self, verb: str) -> str:
        return "(word|spell) .*" if verb == "spell" else super().gestures(verb)

    def refusals(self, view: View, verb: str) -> Iterator[Mistake]:
        if verb != "spell":
            return
        few = WORD_LENGTHS[0] - 1
        short = f"That is too short. A word needs at least {few + 1} letters."
        yield Mistake(rf"word( \w+){{1,{few}}}|spell .{{1,{few}}}", Remark(short))
        leap = "Your path jumps. Each tile must touch the one before, at a side or a corner."
        yield Mistake(f".*({_leaps()}).*", Remark(leap))
        for found in view.words:
            again = f"You have played {capitals(found.word)} already. Each word counts only once."
            yield Mistake("|".join(self.drafts(view, f"spell {found.word}")), Remark(again))
        yield Mistake("word .*", Remark("That is not in the word list. Check your spelling."))
        typed = "No word like that is here. It needs open, unused tiles that touch, each used once."
        yield Mistake("spell .*", Remark(typed))

    def shortfalls(self, goal: str, view: View, outcomes: Mapping[str, View]) -> dict[str, Remark]:
        if goal not in self.goals:
            return super().shortfalls(goal, view, outcomes)
        odds = mine_odds(view)
        cells = {move: move.split()[-1] for move in outcomes}
        if any(move.split()[0] not in ("dig", "flag") for move in outcomes):
            raise ValueError(f'The goal "{goal}" goes with "dig" or "flag".')
        wanted = {"safe": 0.0, "mine": 1.0, "safest": min(odds[c] for c in cells.values())}[goal]
        return {
            move: _risk_of(view, cell, odds) if goal == "safest" else _truth_of(view, cell, odds)
            for move, cell in cells.items()
            if odds[cell] != wanted
        }

    def target(self, name: str, before: View, after: View) -> Target:
        if name == "opened":
            opened = Cells(after.clues) - before.clues.keys()
            return Target(opened, lambda cell: _unopened(before, cell))
        odds = mine_odds(before)
        if name == "safest":
            least = min(odds.values(), default=1)
            safest = Cells(cell for cell in odds if odds[cell] == least < 1)
            return Target(safest, lambda cell: _risk_of(before, cell, odds), count=1)
        certain = Cells(cell for cell in odds if odds[cell] == (name == "mines"))
        return Target(certain, lambda cell: _truth_of(before, cell, odds))


def _truth_of(view: View, cell: Cell, odds: Mapping[Cell, float]) -> Remark:
    """What the clues say of a tile."""
    if cell not in odds:
        return Remark("That tile is not covered. Choose a covered one.")
    if 0 < odds[cell] < 1:
        if any(near in view.clues for near in board_of(view).around[cell]):
            return Remark(
                "The clues touch that tile but do not settle it. It may or may not be a mine."
            )
        return Remark("No clue touches that tile, so that would be a guess.")
    proof = prove(view, cell)
    assert proof, "the tile is certain"
    marks = {cell: mark for remark in proof.remarks for cell, mark in remark.marks.items()}
    clues = [cell for cell, mark in marks.items() if mark == "clue"]
    if len(told := " ".join(remark.text for remark in proof.remarks)) <= _SHORT_PROOF:
        return Remark(told, marks)
    how = f"Read the clues on {listed(clues)} together." if clues else "Count the mines left."
    fact = "must be a mine" if proof.mine else "is safe"
    return Remark(f"{cell} {fact}. {how}", dict.fromkeys(clues, "clue"))


def _risk_of(view: View, cell: Cell, odds: Mapping[Cell, float]) -> Remark:
    if odds.get(cell, 1) == 1:
        return _truth_of(view, cell, odds)
    return Remark(f"The chance of a mine there is {percent(odds[cell])}. Another tile is safer.")


def _unopened(view: View, cell: Cell) -> Remark:
    if cell in view.flags:
        return Remark("That tile has a flag. A flood leaves it covered.")
    if cell not in view.covered:
        return Remark("That tile is not covered. Choose a covered one.")
    return Remark("That tile stays covered: it touches no 0 that this dig opens.")


def _leaps() -> str:
    """A pattern for two cells in a row of a path that are over one column or one row apart."""
    columns, rows = "".join(cell[0] for cell in BOARD.rows[0]), "12345678"
    near = [slice(max(0, n - 1), n + 2) for n in range(BOARD.size)]
    across = (rf"{column}\d [^{columns[span]}]" for column, span in zip(columns, near, strict=True))
    down = (f"{row} .[^{rows[span]}]" for row, span in zip(rows, near, strict=True))
    return "|".join([*across, *down])
