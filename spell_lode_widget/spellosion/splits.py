"""How a word's colours would split the candidates."""

from collections import defaultdict
from dataclasses import dataclass
from math import log2

from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.figure import wrapped
from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.display.table import Table
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.spellosion.clues import clue_for, four_letters
from spell_lode_widget.spellosion.picture import COLOURED_TILE, coloured_word
from spell_lode_widget.spellosion.solver.hunt import suspects
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.words.spelling import capitals

_NAMED = 5  # words of a group
_WIDTH = 560
_BAR = 110
_MARGIN = 12
_PITCH = COLOURED_TILE + 6


@dataclass(frozen=True)
class Group:
    """The candidate `words` that would give the same `colours`, and the chance of seeing those."""

    colours: str
    count: int
    chance: float
    words: tuple[str, ...]

    @property
    def drawing(self) -> Drawing:
        return Drawing(caption=f"{self.colours} would leave {_some_of(self.words)}.")


class Split(Table[Group]):
    """Groups, largest first. It draws a row of coloured tiles and a bar for each."""

    _word: str

    @property
    def bits(self) -> float:
        """What the colours would tell on average. One bit halves the candidates."""
        return sum(group.chance * log2(1 / group.chance) for group in self)

    @property
    def drawing(self) -> Drawing:
        words = counted(sum(group.count for group in self), "candidate")
        largest = f" The largest has {self[0].count:,}." if self else ""
        groups = f"{counted(len(self), 'group')}, which tells {self.bits:.1f} bits"
        return Drawing(caption=f"{capitals(self._word)} splits {words} into {groups}.{largest}")

    def _repr_html_(self) -> str:
        return self._figure()

    def _figure(self) -> str:
        heading = wrapped(self.drawing.caption, _WIDTH)
        top = _MARGIN + 20 * len(heading) + 6
        height = top + _PITCH * len(self) + _MARGIN // 2
        lines = (
            text(line, _MARGIN, _MARGIN + 9 + 20 * n, 13, font_weight=700)
            for n, line in enumerate(heading)
        )
        rows = (
            element("g", self._row(group), transform=f"translate({_MARGIN} {top + _PITCH * n})")
            for n, group in enumerate(self)
        )
        return document(
            _WIDTH,
            height,
            "\n".join([self.drawing.caption, *(group.drawing.caption for group in self)]),
            element("rect", width=_WIDTH, height=height, rx=12, fill="#f1effc"),
            element("g", *lines, *rows, fill="#221a4a", text_anchor="start"),
        )

    def _row(self, group: Group) -> str:
        left, middle = 4 * COLOURED_TILE + 20, COLOURED_TILE / 2
        length = max(2, _BAR * group.count / self[0].count)
        return (
            coloured_word(self._word, group.colours)
            + element("rect", x=left, y=middle - 7, width=length, height=14, rx=3, fill="#6a5acd")
            + text(f"{group.count:,}", left + length + 5, middle, 12, font_weight=700)
            + text(_some_of(group.words), left + _BAR + 48, middle, 12)
        )


def split(view: View, word: str) -> Split:
    """The candidates, grouped by the colours that a word would show if each were the secret.

    >>> from spell_lode_widget.spellosion import position
    >>> split(position(theme=["flow", "fowl", "wolf"]), "loot")
    colours  count  chance  words
    YG--     2      0.667   fowl wolf
    Y-G-     1      0.333   flow
    """
    words = suspects(view)
    tried = four_letters("word", word, view.lexicon.alphabet.keeps_accents)
    alike = defaultdict(list)
    for secret in words:
        alike[clue_for(tried, secret).colours].append(secret)
    groups = (
        Group(key, len(same), len(same) / len(words), tuple(same)) for key, same in alike.items()
    )
    table = Split(sorted(groups, key=lambda group: (-group.count, group.colours)))
    table._word = tried
    return table


def _some_of(words: tuple[str, ...]) -> str:
    more = [f"{len(words) - _NAMED:,} more"] * (len(words) > _NAMED)
    return listed([*words[:_NAMED], *more])
