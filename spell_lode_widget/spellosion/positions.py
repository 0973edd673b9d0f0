"""A position as a teacher writes it: what one seat sees."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of, whole_number
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.gamekit.diagrams import read_rows
from spell_lode_widget.spellosion.clues import Clue
from spell_lode_widget.spellosion.dealers import SIZES, new_game, read_tiles, theme_of
from spell_lode_widget.spellosion.setups import Setup, read_clues, read_tokens
from spell_lode_widget.spellosion.solver.hunt import fitting
from spell_lode_widget.spellosion.tiles import RACK, TILES
from spell_lode_widget.spellosion.view import SEATS, View
from spell_lode_widget.words.lexicon import as_lexicon
from spell_lode_widget.words.spelling import capitals


def position(
    *,
    letters: Mapping[Cell, str] | Iterable[str] | None = None,
    rack: str | None = None,
    clues: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    tokens: int = 0,
    orbs: Mapping[Cell, int] | None = None,
    owners: Mapping[Cell, int] | None = None,
    theme: str | Iterable[str] | None = None,
    seat: int = 0,
    size: int | None = None,
    bag_size: int | None = None,
    orbs_per_tile: int | None = None,
    rules: str = "classic",
    lexicon: Iterable[str] | None = None,
) -> View:
    """The view of a `seat` whose turn it is. Every solver takes it, and `sample()` plays it.

    `letters` are by cell name, or rows with a dot for none. `clues` are words and their colours:
    G for green, Y for yellow and - for grey. With no `theme`, the secret is any four-letter word.

    >>> view = position(letters={"e5": "s"}, rack="owl", clues={"bile": "---G"}, theme="animals")
    >>> view.rack, view.clues
    ('low', [('bile', '---G')])
    """
    words, seat = as_lexicon(lexicon), one_of("seat", seat, SEATS)
    if letters is not None and not isinstance(letters, Mapping):
        letters = read_rows("letters", letters, SIZES[-1])
        size = size or (len(letters) if len(letters) in SIZES else None)
    chosen = theme_of(theme, words).within(words)
    if not (secrets := chosen.secrets(words)):
        raise ValueError("Spellosion needs a four-letter word for its secret. Add one to the list.")
    known = read_clues(clues, words.alphabet)
    _require_possible(known, secrets)
    dealt = new_game(
        seed=0,
        size=9 if size is None else size,
        secret=secrets[0],
        lexicon=words,
        letters=letters,
        orbs=orbs,
        owners=owners,
        rules=rules,
        orbs_per_tile=orbs_per_tile,
    ).view(seat)
    held = None
    if rack is not None:
        held = "".join(sorted(read_tiles("rack", rack, words.alphabet, range(1, RACK + 1))))
    sizes = tuple(len(held) if held and each == seat else RACK for each in SEATS)
    if bag_size is None:
        bag_size = max(0, len(TILES) - len(dealt.letters) - sum(sizes))
    return replace(
        dealt,
        theme=chosen.name,
        theme_words=secrets,
        racks=tuple(held if each == seat else None for each in SEATS),
        rack_sizes=sizes,
        bag_size=whole_number("bag_size", bag_size, 0, limits.BAG_TILES - sum(sizes)),
        turn=seat,
        _setup=Setup(seat, sizes[seat], known, read_tokens(tokens)),
    )


def _require_possible(clues: tuple[Clue, ...], secrets: tuple[str, ...]) -> None:
    """Refuse clues that no secret fits, naming as few of them as show it."""
    if fitting(secrets, clues):
        return
    for clue in reversed(clues):
        if not fitting(secrets, fewer := tuple(other for other in clues if other != clue)):
            clues = fewer
    named = listed(f"{capitals(word)} {colours}" for word, colours in clues)
    raise ValueError(f"No word that could be the secret gives {named}. Check that, and the theme.")
