"""Dealing a game, and keeping its deal as JSON. A seed's deal is fixed for good."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, grid
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.core.randomness import Seed, SeededRandom, seed_text
from spell_lode_widget.spellosion.clues import four_letters
from spell_lode_widget.spellosion.deal import Deal
from spell_lode_widget.spellosion.rules import State, first_state
from spell_lode_widget.spellosion.setups import Setup, rack_sizes
from spell_lode_widget.spellosion.showdown import MOST_SECRETS, RULES, SHOWDOWN_ORBS
from spell_lode_widget.spellosion.squares import read_position
from spell_lode_widget.spellosion.themes import (
    ANY_WORD,
    EVERYDAY,
    SEEDED_THEMES,
    Theme,
    draw_secret,
    four_letter_words,
    later_secrets,
    read_theme,
)
from spell_lode_widget.spellosion.tiles import standard_bag
from spell_lode_widget.words.alphabet import Alphabet
from spell_lode_widget.words.lexicon import Lexicon, as_lexicon
from spell_lode_widget.words.spelling import capitals

SIZES = (7, 9, 11)
ORBS_PER_TILE = (1, 2)


def new_game(
    *,
    seed: Seed | None = None,
    theme: str | Iterable[str] | None = None,
    size: int = 9,
    orbs_per_tile: int | None = None,
    bag: Iterable[str] | None = None,
    secret: str | None = None,
    lexicon: Iterable[str] | None = None,
    letters: Mapping[Cell, str] | Iterable[str] | None = None,
    orbs: Mapping[Cell, int] | None = None,
    owners: Mapping[Cell, int] | None = None,
    rules: str = "classic",
) -> State:
    """A new game. The `seed` settles whichever of `theme`, `bag` and `secret` you leave out.

    `theme` is a shipped theme's name, or your own words, of which those with four letters count.
    A `secret` that is in no theme you gave is announced as "any word". `letters`, `orbs` and
    `owners` prepare the board, by cell name, as a view has them.

    With `rules="showdown"`, every tile brings two orbs, and `secret` is the first of many.
    Otherwise `orbs_per_tile` is 1 unless you give 2.

    >>> new_game(seed=7, theme="animals").view(0).theme, new_game(seed=7) == new_game(seed=7)
    ('animals', True)
    >>> new_game(bag="wolfseatinghers", secret="loot").view(0).rack
    'aeflosw'
    """
    words = as_lexicon(lexicon)
    if theme is None and secret is None and not words.alphabet.keeps_accents:
        theme = SeededRandom(seed, "spellosion/theme").choice(SEEDED_THEMES)
    chosen = theme_of(theme, words)
    if secret is None:
        secret = draw_secret(chosen, words, SeededRandom(seed, "spellosion/secret"))
    if bag is None:
        bag = SeededRandom(seed, "spellosion/bag").shuffled(standard_bag(words))
    position = (letters, orbs, owners)
    if orbs_per_tile is None:
        orbs_per_tile = SHOWDOWN_ORBS if rules == "showdown" else 1
    elif rules == "showdown":
        one_of("In a Showdown, orbs_per_tile", orbs_per_tile, [SHOWDOWN_ORBS])
    deal = _dealt(words, rules, seed, chosen, size, orbs_per_tile, bag, [secret], position)
    if deal.rules == "showdown":
        first, rng = deal.secrets[0], SeededRandom(seed, "spellosion/later secrets")
        deal = replace(deal, secrets=(first, *later_secrets(first, deal.theme, words, rng)))
    return first_state(deal, words)


def deal_to_json(state: State) -> Json:
    deal = state._deal
    prepared = {name: dict(cells) for name, cells in vars(deal.position).items() if cells}
    # A reader that knows only Classic finds no "secret" in a Showdown, so it cannot misread one.
    hunt: Json = {"rules": deal.rules, "secrets": list(deal.secrets)}
    return {
        "seed": deal.seed,
        "theme": deal.theme.name,
        "theme_words": [] if deal.theme.name == EVERYDAY else list(deal.theme.words),
        "bag": deal.bag,
        **(hunt if deal.rules == "showdown" else {"secret": deal.secrets[0]}),
        "size": deal.size,
        "orbs_per_tile": deal.orbs_per_tile,
        **prepared,
        **({"position": deal.setup.to_json()} if deal.setup else {}),
    }


def start_from_json(deal: Json, lexicon: Lexicon) -> State:
    """The first state of a stored deal. It has its theme's words, unless that is "any"."""
    name, words = optional(deal, "theme", str) or "", list_of(deal, "theme_words", str)
    if words and not 0 < len(name) <= limits.NAME_CHARACTERS:
        raise ValueError(f'"theme" must be a name of 1 to {limits.NAME_CHARACTERS} characters.')
    theme = Theme(name, four_letter_words(_spelled(words, lexicon))) if words else ANY_WORD
    rules = one_of('"rules"', deal.get("rules", "classic"), RULES)
    setup = optional(deal, "position", dict)
    dealt = _dealt(
        lexicon,
        rules,
        optional(deal, "seed", str),
        read_theme(name) if name == EVERYDAY else theme,
        required(deal, "size", int),
        required(deal, "orbs_per_tile", int),
        required(deal, "bag", str),
        list_of(deal, "secrets", str) if rules == "showdown" else [required(deal, "secret", str)],
        (deal.get("letters"), deal.get("orbs"), deal.get("owners")),
        setup,
    )
    return first_state(dealt, lexicon)


def _dealt(
    lexicon: Lexicon,
    rules: str,
    seed: Seed | None,
    theme: Theme,
    size: int,
    orbs_per_tile: int,
    bag: Iterable[str],
    secrets: Sequence[str],
    position: tuple[object, object, object],
    stored_setup: Json | None = None,
) -> Deal:
    size, hunted = one_of("size", size, SIZES), _read_secrets(secrets, lexicon)
    orbs_per_tile = one_of("orbs_per_tile", orbs_per_tile, ORBS_PER_TILE)
    setup = None
    if stored_setup is not None:
        setup = Setup.from_json(stored_setup, hunted[0], lexicon.alphabet)
    bag_sizes = range(sum(rack_sizes(setup)), limits.BAG_TILES + 1)
    return Deal(
        rules=one_of("rules", rules, RULES),
        bag=read_tiles("bag", bag, lexicon.alphabet, bag_sizes),
        secrets=hunted,
        theme=theme.within(lexicon) if set(hunted) <= set(theme.words) else ANY_WORD,
        size=size,
        orbs_per_tile=SHOWDOWN_ORBS if rules == "showdown" else orbs_per_tile,
        position=read_position(grid(size), lexicon.alphabet, *position),
        seed=seed_text(seed),
        setup=setup,
    )


def theme_of(theme: str | Iterable[str] | None, lexicon: Lexicon) -> Theme:
    return ANY_WORD if theme is None else read_theme(_spelled(theme, lexicon))


def _spelled(theme: Iterable[str], lexicon: Lexicon) -> Iterable[str]:
    """A theme's own words, with accents only if the game's list has them. A name stays a name."""
    own = isinstance(theme, Iterable) and not isinstance(theme, str)
    return Lexicon(theme, keep_accents=lexicon.alphabet.keeps_accents) if own else theme


def _read_secrets(secrets: Sequence[str], lexicon: Lexicon) -> tuple[str, ...]:
    words = tuple(_read_secret(secret, lexicon) for secret in secrets[: MOST_SECRETS + 1])
    if not 0 < len(set(words)) == len(words) <= MOST_SECRETS:
        raise ValueError(f"A Showdown has from 1 to {MOST_SECRETS} secrets, all different.")
    return words


def _read_secret(secret: object, lexicon: Lexicon) -> str:
    word = four_letters("secret", secret, lexicon.alphabet.keeps_accents)
    if word not in lexicon:
        raise LexiconError(f"The secret must be in the word list, and {capitals(word)} is not.")
    return word


def read_tiles(name: str, text: object, alphabet: Alphabet, sizes: range) -> str:
    """A user's bag or rack, checked."""
    text = alphabet.composed(text[: 4 * limits.BAG_TILES]) if isinstance(text, str) else text
    given = list(islice(text, sizes.stop)) if isinstance(text, Iterable) else [text]
    tiles = [alphabet.tile(each) or "" for each in given]
    if not all(tiles):
        wrong = quoted(given[tiles.index("")])
        raise ValueError(f"Each tile of a {name} is {alphabet.description}, not {wrong}.")
    if len(tiles) not in sizes:
        raise ValueError(f"A {name} holds from {sizes[0]} to {sizes[-1]:,} tiles.")
    return "".join(tiles)
