"""Dealing an assignment's boards. A list and a seed deal the same ones for good.

Plain words, of 4 to 24 letters from a to z once accents are folded, fill the first boards. So
those boards stay as they are when the list gains any other kind of entry.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from spell_lode_widget.classroom.spec import Difficulty, accepted_words, fingerprint, is_plain
from spell_lode_widget.core.randomness import Seed, SeededRandom
from spell_lode_widget.lode.dealers import EASY
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import first_state
from spell_lode_widget.lode.scoring import WordPath, points_for
from spell_lode_widget.lode.series import Board, boards_holding, series
from spell_lode_widget.lode.stock import Stock, lettered, stock_of
from spell_lode_widget.words.lexicon import DEFAULT_ID, Lexicon, shipped_lexicon
from spell_lode_widget.words.spelling import fold, is_letters
from spell_lode_widget.words.word_list import Entry

_WORDS_ON_A_BOARD = {"normal": 10, "easy": 8}  # at most: short words would make a long checklist


def deal_boards(
    targets: Mapping[str, Sequence[Entry]], seed: Seed, difficulty: Difficulty
) -> tuple[tuple[Board, ...], str | None]:
    """Boards for targets, each given with its entries, and the spec's `plain_deal`."""
    lexicon = accepted_words(DEFAULT_ID, frozenset(targets))
    own_stock, rng = _own_stock(targets), SeededRandom(seed, f"classroom/{difficulty}")
    plain = {} if difficulty == "easy" else _plain_forms(targets)
    folded = series(Lexicon(list(plain)), seed=seed, lexicon=list(plain)).boards if plain else ()
    first = [_respelled(board, plain, own_stock, rng, lexicon) for board in folded]
    rest = boards_holding(
        rng.shuffled(sorted(targets.keys() - plain.values())),
        rng,
        lexicon,
        stock=own_stock or stock_of(shipped_lexicon(DEFAULT_ID)),
        dealer=EASY if difficulty == "easy" else None,
        most_words=_WORDS_ON_A_BOARD[difficulty],
    )
    boards = (*first, *rest)
    plain_deal = fingerprint(DEFAULT_ID, folded)
    return boards, plain_deal if folded and plain_deal != fingerprint(DEFAULT_ID, boards) else None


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


def _respelled(
    board: Board, forms: Mapping[str, str], stock: Stock | None, rng: SeededRandom, lexicon: Lexicon
) -> Board:
    """A board of plain words with their accents back. If it has any, its filler is from `stock`."""
    paths = {forms[each.word]: each.path[: len(forms[each.word])] for each in board.targets}
    field = Minefield(board.state.layout)
    if stock and not all(map(is_letters, paths)):
        field = lettered(set(field.mines), paths, rng, stock)
    else:
        field = field.with_words(paths)
    targets = (WordPath(word, path, points_for(word)) for word, path in paths.items())
    return Board(first_state(field, board.state.opening, lexicon), tuple(targets))
