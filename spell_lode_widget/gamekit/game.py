"""The `Game` protocol: all that sessions, records, replays and lessons know of a game.

A game is a deal and a list of text moves. A pure function turns them into what one seat may see.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypedDict, TypeVar

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Hint, Judgement, Remark, Suggestion
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.gamekit.teaching import Teaching
from spell_lode_widget.words.lexicon import Lexicon


class View(Protocol):
    """All that one seat can see or remember, and nothing more."""

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far, without what this seat may not know of them."""

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score."""

    @property
    def status(self) -> str:
        """A word for how the game stands, or for how it ended."""


class State(Protocol):
    """A whole position, secrets included. It never changes."""

    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def lexicon(self) -> Lexicon: ...
    @property
    def seed(self) -> str | None: ...
    @property
    def turn(self) -> int: ...
    @property
    def over(self) -> bool: ...

    def play(self, text: str) -> Self:
        """The state after a move. Raises `IllegalMove`."""

    def view(self, seat: int | None = None) -> View:
        """The one gate for secrets. None is a spectator."""


class Frame(TypedDict):
    """The least that every game's frame has. `said` is a sentence about the last move."""

    step: int
    over: bool
    said: str


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(Protocol[S, V]):
    """One game's rules, pictures and advice. Whatever takes a view cannot cheat."""

    name: str
    title: str
    seats: int
    levels: tuple[str, ...]
    """The computer's strengths, weakest first."""
    state_type: type[S]
    view_type: type[V]
    teaching: Teaching

    def new_game(self, **options: Any) -> S:
        """A fresh deal. Every game takes `seed=` and `lexicon=`."""

    def choices(self) -> Json:
        """What a start screen can offer for the options of `new_game`."""

    def options_of(self, state: S) -> Json:
        """The value of each of `choices` in a state, as `new_game` takes it."""

    def deal_of(self, state: S) -> Json:
        """The deal and the house rules as a record keeps them, without the lexicon."""

    def start(self, deal: Json, lexicon: Lexicon) -> S:
        """The state before the first move of such a deal. Raises `ValueError` for a bad one."""

    def winner(self, state: S) -> int | None:
        """The seat that has won, if one has."""

    def score_table(self, state: S) -> str | None:
        """The best score that an unaided game would compete for if it ended so, if any."""

    def reveal(self, state: S) -> V:
        """A view with every secret showing, for the replay of a finished game."""

    def frame(self, view: V, names: Sequence[str]) -> Frame:
        """What the board draws. Its `said` tells of the last move, calling the seats by `names`."""

    def grid(self, view: V) -> Grid:
        """The cells of the view's board."""

    def picture(self, view: V, drawing: Drawing = BLANK) -> str:
        """The view as SVG, with a text alternative."""

    def move_for(self, view: V, draft: str) -> str:
        """The move that a draft means. A draft is a move, or a board's gesture written as text."""

    def move_name(self, view: V, move: str) -> str:
        """A move as a player would say it, given the view before it."""

    def preview(self, view: V, draft: str) -> Mapping[str, object]:
        """What the board shows of a draft. Any text gets an answer."""

    def hint(self, view: V) -> Hint:
        """Advice for the seat to move."""

    def win_chance(self, view: V) -> float:
        """The chance that the view's seat wins, from 0 to 1, with good play from here."""

    def suggestions(self, view: V) -> Sequence[Suggestion]:
        """The best few moves for the seat to move, the hint's first. None once the game is over."""

    def missed(self, view: V) -> tuple[Remark, ...]:
        """The best words that a finished game left unplayed, each with its move."""

    def overlay(self, view: V) -> Mapping[str, object]:
        """The solver's figures, for the board to show."""

    def explain(self, view: V, cell: Cell) -> tuple[Remark, ...]:
        """Where the overlay's figure on a cell comes from. Raises `ValueError` if it has none."""

    def choose_move(self, view: V, level: str) -> str:
        """The computer's move."""

    def judge(self, before: V, move: str, after: V) -> Judgement:
        """A review of a move, from the mover's own views before and after it."""


AnyGame: TypeAlias = Game[Any, Any]
Policy: TypeAlias = Callable[[Any], str]  # from a view to a move
