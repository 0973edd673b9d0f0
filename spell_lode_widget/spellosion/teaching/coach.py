"""Spellosion's coach."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Remark, pointing
from spell_lode_widget.gamekit.coach import Coach, Measure, Mistake, Target
from spell_lode_widget.spellosion import View, candidates, legal_plays, position, why_not
from spell_lode_widget.spellosion.moves import new_tiles, read_move
from spell_lode_widget.spellosion.orbs import Explosion, Stage, slots
from spell_lode_widget.spellosion.plays import centre
from spell_lode_widget.spellosion.view import board_of, owned_by
from spell_lode_widget.words.lexicon import Lexicon

_BY_CELL = ("letters", "orbs", "owners")
_MOST_WORDS = 100  # to probe or guess; "any word" has thousands
_NO_EXPLOSION = Explosion((Stage((), ()),))
_OUT_OF_LINE = r"place (?!(.)\d+=.( \1\d+=.)*$|.(\d+)=.( .\3=.)*$).*"


def explosion_in(view: View) -> Explosion:
    """What the last move did to the squares."""
    return (view.history and view.history[-1].explosion) or _NO_EXPLOSION


def _pupil(view: View) -> int:
    return view.seat or 0


def stolen(before: View, after: View) -> Cells:
    return owned_by(before, 1 - _pupil(before)) & owned_by(after, _pupil(before))


class SpellosionCoach(Coach):
    options: ClassVar = {
        **dict.fromkeys(("bag", "secret", "rules"), (str,)),
        **dict.fromkeys(("size", "orbs_per_tile"), (int,)),
        **dict.fromkeys(_BY_CELL, (dict,)),
        "theme": (str, list),
        "seed": (int, str),
    }
    position_options: ClassVar = {
        **dict.fromkeys(("rack", "rules"), (str,)),
        **dict.fromkeys(("size", "orbs_per_tile", "tokens", "seat", "bag_size"), (int,)),
        **dict.fromkeys(("orbs", "owners", "clues"), (dict,)),
        "letters": (dict, list),
        "theme": (str, list),
    }
    verbs: ClassVar = {
        "play": "This step wants a word. Put tiles on the board, then press Play.",
        "probe": "This step wants a probe. Press the Probe button, and type a word.",
        "guess": "This step wants a guess. Press the Guess button, and type a word.",
        "swap": "This step wants a swap. Press the Swap button.",
        "pass": "This step wants a pass. Press the Pass button.",
    }
    measures = (
        Measure("scores", "point", lambda _, after: after.history[-1].points),
        Measure("makes", "word", lambda _, after: len(after.history[-1].runs)),
        Measure("uses", "tile", lambda _, after: len(after.history[-1].cells)),
        Measure("earns", "token", lambda before, after: max(0, after.tokens - before.tokens)),
        Measure("earns", "clue", lambda _, after: len(after.history[-1].clues)),
        Measure("sets off", "pop", lambda _, after: len(explosion_in(after).pops)),
        Measure("sets off", "wave", lambda _, after: len(explosion_in(after).stages) - 1),
        Measure("steals", "square", lambda before, after: len(stolen(before, after))),
    )
    targets = ("gaining", "popped", "stolen")

    def dealing(self, options: Json) -> Json:
        return super().dealing(_by_single_cells(options))

    def position(self, options: Json, lexicon: Lexicon) -> View:
        return position(**_by_single_cells(options), lexicon=lexicon)

    def chance(self, view: View, subject: str) -> float:
        """That a word is the secret."""
        if subject not in view.theme_words:
            raise ValueError(f'"chance" needs a word of the theme, not {quoted(subject)}.')
        return sum(each.chance for each in candidates(view) if each.word == subject)

    def moves(self, view: View, verb: str) -> Iterable[str]:
        if verb == "play":
            return [play.move for play in legal_plays(view)]
        if verb not in ("probe", "guess"):
            return [verb]
        words = [*(each.word for each in candidates(view)), *view.theme_words]
        return [f"{verb} {word}" for word in list(dict.fromkeys(words))[:_MOST_WORDS]]

    def nickname(self, view: View, move: str) -> str:
        return f"play {move.split()[-1]}" if move.startswith("play ") else move

    def drafts(self, view: View, move: str) -> tuple[str, ...]:
        if not move.startswith("play "):
            return (move,)
        tiles = new_tiles(view, read_move(move, board_of(view), view.lexicon.alphabet))
        return (" ".join(["place", *sorted(f"{cell}={tile}" for cell, tile in tiles.items())]),)

    def gestures(self, verb: str) -> str:
        return "place .*" if verb == "play" else super().gestures(verb)

    def objection(self, view: View, move: str) -> Remark | None:
        verb, _, word = move.partition(" ")
        objections = why_not(view, word) if verb == "guess" else ()
        return Remark(objections[0].reason) if objections else None

    def refusals(self, view: View, verb: str) -> Iterator[Mistake]:
        if verb in ("probe", "guess"):
            yield Mistake(f"{verb} .{{0,3}}", Remark("The secret has four letters. Type four."))
        if verb == "guess" and len(view.theme_words) <= _MOST_WORDS:
            text = (
                f"That is not one of the words that the secret can be. The theme is {view.theme}."
            )
            yield Mistake("guess .*", Remark(text))
        if verb == "play":
            yield from _misplacings(view)

    def target(self, name: str, before: View, after: View) -> Target:
        explosion = explosion_in(after) if after.history != before.history else _NO_EXPLOSION
        if name == "gaining":
            gaining = Cells(cell for cell, _ in explosion.stages[0].squares)
            return Target(gaining, lambda cell: _no_gain(before, cell))
        if name == "popped":
            return Target(explosion.pops, lambda cell: _no_pop(after, explosion, cell))
        return Target(stolen(before, after), lambda cell: _not_stolen(before, cell))


def _by_single_cells(options: Json) -> Json:
    tables = (key for key in _BY_CELL if isinstance(options.get(key), dict))
    return options | {key: _spread(options[key]) for key in tables}


def _spread(by_cells: Json) -> Json:
    """A key may name several cells. They share a number, or take a letter each.

    >>> _spread({"a1 b1": "up"}), _spread({"a1 b1": 1})
    ({'a1': 'u', 'b1': 'p'}, {'a1': 1, 'b1': 1})
    """
    spread: Json = {}
    for key, value in by_cells.items():
        cells = key.split()
        spelt = isinstance(value, str) and len(value) == len(cells)
        spread |= zip(cells, value, strict=True) if spelt else dict.fromkeys(cells, value)
    return spread


def _misplacings(view: View) -> Iterator[Mistake]:
    board = board_of(view)
    yield Mistake(_OUT_OF_LINE, Remark("Put all your tiles in one row, or all in one column."))
    if view.letters:
        edge = Cells(near for cell in view.letters for near in board.beside[cell])
        wanted = "|".join(edge - view.letters.keys())
        reason = Remark(
            "Your word must touch a tile on the board, side to side. Corners do not count."
        )
    else:
        wanted = centre(board)
        reason = pointing(f"The first word must cover the star on {wanted}.")
    yield Mistake(f"place (?!.*({wanted})=).*", reason)
    unknown = "That does not spell a word from the list. Leave no gaps, and read across and down."
    yield Mistake("place .*", Remark(unknown))


def _no_gain(view: View, cell: Cell) -> Remark:
    if view.owners.get(cell) == view.turn:
        return Remark("That square does not touch a new tile side to side, so it gains nothing.")
    return Remark("That square gets no new tile, and it is not the player's, so it gains nothing.")


def _no_pop(after: View, explosion: Explosion, cell: Cell) -> Remark:
    if cell not in explosion.squares:
        return Remark("No orb reaches that square, so it does not pop.")
    held, room = after.orbs.get(cell, 0), slots(board_of(after), cell)
    return Remark(f"That square fills only {held} of its {room} slots, so it does not pop.")


def _not_stolen(view: View, cell: Cell) -> Remark:
    if view.owners.get(cell) == 1 - _pupil(view):
        return Remark("No square beside that one pops, so your rival keeps it.")
    return Remark("That square is not your rival's, so it cannot be stolen.")
