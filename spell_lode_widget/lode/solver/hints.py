"""Hints: where to look, then why, then the move."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.heat import percent
from spell_lode_widget.gamekit.advice import Remark, Slide, slides_of
from spell_lode_widget.gamekit.drawing import Drawing, Mark, drawing_of
from spell_lode_widget.lode.scoring import WordPath, hearts_for
from spell_lode_widget.lode.solver.autoplayer import (
    require_in_play,
    toward_digging,
    word_for_a_heart,
)
from spell_lode_widget.lode.solver.best_guess import best_gamble
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.display import Line, as_boards, as_figure, lines_of
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.explanations import named, remark
from spell_lode_widget.lode.solver.masks import BIT, mask_of
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.solver.proofs import Proof, simplest_proof
from spell_lode_widget.lode.solver.words import QUICK, suggested_words
from spell_lode_widget.lode.view import View
from spell_lode_widget.words.spelling import capitals

_NOTHING_CERTAIN = "No tile is certain to be safe"


@dataclass(frozen=True, repr=False)
class Hint:
    """A legal `move`, and a `ladder` of three rungs up to it. A certain dig has its `proof`."""

    move: str
    ladder: tuple[tuple[Remark, ...], ...]
    proof: Proof | None
    _view: View = field(compare=False)

    @property
    def drawing(self) -> Drawing:
        """The reason and the move."""
        _, why, last = self.ladder
        return drawing_of([self.proof or why, last])

    @property
    def slides(self) -> list[Slide]:
        return slides_of(self._view, chain(*self.ladder))

    def __iter__(self) -> Iterator[Line]:
        return lines_of(chain(*self.ladder))

    def __repr__(self) -> str:
        return "\n".join(line.text for line in self)

    def _repr_html_(self) -> str:
        return as_boards(self._view, chain(*self.ladder))

    def _figure(self) -> str:
        return as_figure(self._view, chain(*self.ladder))


def hint(view: View) -> Hint:
    """Advice on what to do next, with the reason."""
    require_in_play(view)
    if view.status == "cleared":
        return _on_a_cleared_board(view)
    safe = tally(evidence_in(view)).safe
    if wrong_flags := safe & mask_of(view.flags):
        return _on_a_wrong_flag(view, simplest_proof(view, wrong_flags))
    if safe:
        return _on_a_safe_tile(view, simplest_proof(view, safe))
    if word := word_for_a_heart(view):
        return _on_a_heart(view, word)
    return _on_a_gamble(view, best_gamble(view))


def _on_a_safe_tile(view: View, proof: Proof) -> Hint:
    where = _where_to_start("You can prove that a tile is safe.", proof)
    last = Remark(f"Dig {proof.cell}.", {proof.cell: "good"}, f"dig {proof.cell}")
    return _ladder(view, where, proof.remarks, last, proof)


def _on_a_wrong_flag(view: View, proof: Proof) -> Hint:
    where = _where_to_start("One of your flags is on a safe tile.", proof)
    text = f"Take the flag off {proof.cell}. Then you can dig it."
    last = Remark(text, {proof.cell: "good"}, f"flag {proof.cell}")
    return _ladder(view, where, proof.remarks, last, proof)


def _where_to_start(opening: str, proof: Proof) -> Remark:
    clues = mask_of({cell for line in proof for cell in line.clue})
    if not clues:
        return Remark(f"{opening} Count the mines that are left.")
    several = clues.bit_count() > 1
    count = ", and count the mines" if proof.kind == "mine count" else ""
    text = f"{opening} Look at the clue{'s' * several} on {named(clues)}{count}."
    return remark(text, clue=clues)


def _on_a_gamble(view: View, cell: Cell) -> Hint:
    odds = mine_odds(view)
    risk, least = percent(odds[cell]), percent(min(odds.values()))
    where = remark(
        f"{_NOTHING_CERTAIN}, so you must take a chance. Look at {cell}.", look=BIT[cell]
    )
    text = f"The chance of a mine on {cell} is {risk}."
    if risk == least:
        text += " No tile is safer."
    else:
        text += f" The safest tile has {least}, but this one should help you more."
    why = [remark(text, look=BIT[cell])]
    if view.hearts == 1:
        why.append(Remark("This is your last heart, and there is no word to earn another."))
    act = f"Take the flag off {cell}, then dig it" if cell in view.flags else f"Dig {cell}"
    last = Remark(f"{act}. Good luck!", {cell: "look"}, toward_digging(view, cell))
    return _ladder(view, where, tuple(why), last)


def _on_a_heart(view: View, word: WordPath) -> Hint:
    where = _where_it_starts(f"{_NOTHING_CERTAIN}, and you have one heart left.", word)
    hearts = counted(hearts_for(word.word), "heart")
    text = f"These {len(word.word)} tiles spell a word that earns {hearts}."
    why = Remark(f"{text} Then one mine cannot end your round.", _lit(word, "look"))
    return _ladder(view, where, (why,), _spell(word))


def _on_a_cleared_board(view: View) -> Hint:
    best = suggested_words(view, QUICK)
    caveat = (
        () if best.exact else (Remark("The search stopped early, so this may not be the best."),)
    )
    if not best:
        where = Remark(
            f"All {len(view.clues)} safe tiles are open, so there is nothing left to dig."
        )
        none = "There is no new word to suggest." if best.exact else "No new word turned up."
        last = Remark(f"Finish with {counted(view.score, 'point')}.", move="finish")
        return _ladder(view, where, (Remark(none), *caveat), last)
    word = best[0]
    text = f"These {len(word.word)} tiles spell a word worth {word.points} points."
    if others := len(best) - 1:
        text += f" It leaves room for {counted(others, 'more word')}: {best.points} points in all."
    where = _where_it_starts("The board is cleared, and there is still a word to find.", word)
    return _ladder(view, where, (Remark(text, _lit(word, "look")), *caveat), _spell(word))


def _where_it_starts(opening: str, word: WordPath) -> Remark:
    return Remark(
        f"{opening} Look for a word that starts on {word.path[0]}.", {word.path[0]: "look"}
    )


def _spell(word: WordPath) -> Remark:
    return Remark(f"Spell {capitals(word.word)}.", _lit(word, "good"), word.move)


def _lit(word: WordPath, mark: Mark) -> dict[Cell, Mark]:
    return dict.fromkeys(word.path, mark)


def _ladder(
    view: View, where: Remark, why: tuple[Remark, ...], last: Remark, proof: Proof | None = None
) -> Hint:
    assert last.move is not None
    return Hint(last.move, ((where,), why, (last,)), proof, view)
