"""Dealing an assignment's boards. A list and a seed deal the same ones for good.

Plain words, of 4 to 24 letters from a to z once accents are folded, fill the first boards. So
those boards stay as they are when the list gains any other kind of entry.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from spell_lode_widget.classroom.plans import Plan
from spell_lode_widget.classroom.rude_words import rude_runs, with_polite_filler
from spell_lode_widget.classroom.spec import Difficulty, accepted_words, is_plain
from spell_lode_widget.core.randomness import Seed, SeededRandom
from spell_lode_widget.lode.dealers import EASY
from spell_lode_widget.lode.minefield import MINE, Minefield
from spell_lode_widget.lode.rules import first_state
from spell_lode_widget.lode.scoring import BOARD, WordPath, points_for
from spell_lode_widget.lode.series import Board, boards_holding, series
from spell_lode_widget.lode.stock import Stock, lettered, stock_of
from spell_lode_widget.words.lexicon import DEFAULT_ID, Lexicon, shipped_lexicon
from spell_lode_widget.words.spelling import fold, is_letters
from spell_lode_widget.words.word_list import Entry

_WORDS_ON_A_BOARD = {"normal": 10, "easy": 8}  # at most: short words would make a long checklist
_REPLANTINGS = 10  # of one board, so that no list can make it go on for ever


class Dealer:
    """Deals one list, whose targets are each given with their entries."""

    def __init__(
        self, targets: Mapping[str, Sequence[Entry]], seed: Seed, difficulty: Difficulty
    ) -> None:
        self._targets, self._seed, self._difficulty = targets, seed, difficulty
        self._lexicon = accepted_words(DEFAULT_ID, frozenset(targets))
        self._own_stock = _own_stock(targets)
        self._stock = self._own_stock or stock_of(shipped_lexicon(DEFAULT_ID))
        self._rng = SeededRandom(seed, f"classroom/{difficulty}")

    def deal(self) -> tuple[tuple[Board, ...], tuple[Board, ...]]:
        """All the boards, and the plain ones that the first of them were made from."""
        forms = {} if self._difficulty == "easy" else _plain_forms(self._targets)
        plain = series(Lexicon([*forms]), seed=self._seed, lexicon=[*forms]).boards if forms else ()
        first = [self._respelled(board, forms) for board in plain]
        return (*first, *self._holding(self._targets.keys() - forms.values())), plain

    def deal_around(self, earlier: Sequence[Plan]) -> tuple[Board, ...]:
        """Keep each earlier board that still fits the list, in its place. Deal the other words."""
        kept = [plan.board(self._lexicon) if self._fits(plan) else None for plan in earlier]
        placed = {target.word for board in kept if board for target in board.targets}
        new = iter(self.polite(self._holding(self._targets.keys() - placed)))
        return (*filter(None, [board or next(new, None) for board in kept]), *new)

    def polite(self, boards: Iterable[Board], tries: int = _REPLANTINGS) -> tuple[Board, ...]:
        """These boards, but with no rude word across or down, unless it is within a listed word."""
        mended: list[Board] = []
        for plan in map(Plan.of, boards):
            tiles = dict(zip(BOARD.cells, plan.tiles, strict=True))
            filler = tiles.keys() - {cell for path in plan.paths for cell in path}
            tiles = with_polite_filler(tiles, filler, self._stock.letters)
            paths = ",".join(map(" ".join, plan.paths))
            if tries and any(" ".join(run) not in paths for run in rude_runs(tiles)):
                mended += self.polite(self._holding(plan.words), tries - 1)
            else:
                mended.append(replace(plan, tiles="".join(tiles.values())).board(self._lexicon))
        return tuple(mended)

    def _fits(self, plan: Plan) -> bool:
        letters = {*self._lexicon.alphabet.letters, *"".join(plan.words), MINE}
        return self._targets.keys() >= {*plan.words} and letters >= {*plan.tiles}

    def _holding(self, words: Iterable[str]) -> tuple[Board, ...]:
        return boards_holding(
            self._rng.shuffled(sorted(words)),
            self._rng,
            self._lexicon,
            stock=self._stock,
            dealer=EASY if self._difficulty == "easy" else None,
            most_words=_WORDS_ON_A_BOARD[self._difficulty],
        )

    def _respelled(self, board: Board, forms: Mapping[str, str]) -> Board:
        """A board of plain words with their accents back, and then the list's own filler."""
        paths = {forms[each.word]: each.path[: len(forms[each.word])] for each in board.targets}
        field = Minefield(board.state.layout)
        if self._own_stock and not all(map(is_letters, paths)):
            field = lettered(set(field.mines), paths, self._rng, self._own_stock)
        else:
            field = field.with_words(paths)
        targets = (WordPath(word, path, points_for(word)) for word, path in paths.items())
        return Board(first_state(field, board.state.opening, self._lexicon), tuple(targets))


def _plain_forms(targets: Mapping[str, Sequence[Entry]]) -> dict[str, str]:
    """The target that each plain word stands for. Of papa and papá, it is papa."""
    forms: dict[str, str] = {}
    for word in sorted(targets):
        for form in (fold(entry.text) for entry in targets[word] if not entry.variant):
            if is_plain(form) and len(word) <= len(form):
                forms.setdefault(form, word)
                break
    return forms


def _own_stock(words: Collection[str]) -> Stock | None:
    """The list's letters, to fill its boards with. None if it is English, or all a to z."""
    counts = Counter(letter for word in words for letter in word if letter.isalpha())
    english = [word in shipped_lexicon(DEFAULT_ID) for word in words if word.isalpha()]
    if is_letters("".join(counts)) or 4 * sum(english) > 3 * len(english):
        return None
    return Stock(dict(sorted(counts.items())), ())
