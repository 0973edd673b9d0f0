"""A position to build by hand, play from, and take away as code."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.drawing import Mark
from spell_lode_widget.gamekit.game import AnyGame, Frame, State, View
from spell_lode_widget.gamekit.teaching import PositionEditor
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons.catalogue import sandbox_names
from spell_lode_widget.lessons.model import NAMES
from spell_lode_widget.session.feature import Feature, change, query, require, update
from spell_lode_widget.words.spelling import fold, is_letters


class SandboxPosition(TypedDict):
    """`tools` has each tool's label, and how it is used."""

    game: str
    building: bool
    frame: Frame
    names: Sequence[str]
    marks: dict[Cell, Mark]
    tools: dict[str, tuple[str, str]]
    fields: dict[str, str]
    code: str


class SandboxScreen(TypedDict):
    sandbox: SandboxPosition | None


class Sandbox(Feature):
    """Has one game's position open at a time, and remembers what was built in the others."""

    def __init__(self, name: str | None) -> None:
        self._editors: dict[str, PositionEditor] = {}
        self._game: AnyGame = next(iter(GAMES.values()))
        self._states: list[State] = []
        self._building = True
        if name:
            self.open_sandbox(name)

    @property
    def state(self) -> State | None:
        return self._states[-1] if self._states else None

    def screen(self, *, private: bool) -> SandboxScreen:
        return {"sandbox": self._position() if self._states else None}

    def picture(self) -> str | None:
        return self._game.picture(self._game.reveal(self.state)) if self._states else None

    def admit(self, command: str) -> None:
        require(self._states or not command.startswith("sandbox"), "No sandbox is open.")

    @update
    def open_sandbox(self, name: str) -> None:
        game = GAMES[one_of("sandbox", name, sandbox_names()).partition("/")[0]]
        if not self._states or game is not self._game:
            self._game = game
            self._editors.setdefault(game.name, game.teaching.editor())
            self.sandbox_build()

    @change
    def sandbox_build(self) -> None:
        self._states, self._building = [self._game.new_game(**self._editor.options())], True

    @change
    def sandbox_use(self, tool: str, cell: Cell) -> None:
        self._editor.use(one_of("tool", tool, self._editor.tools), cell)
        self.sandbox_build()

    @change
    def sandbox_type(self, field: str, text: str) -> None:
        fields, letters = self._editor.fields, fold(text.strip())
        before = fields[one_of("field", field, fields)]
        if not is_letters(letters):
            raise ValueError(f"Type only the letters A to Z, not {quoted(text)}.")
        fields[field] = letters
        try:
            self.sandbox_build()
        except ValueError:
            fields[field] = before
            raise

    @change
    def sandbox_play(self) -> None:
        self._building = False

    @change
    def sandbox_move(self, text: str) -> None:
        self._states.append(self._states[-1].play(self._game.move_for(self._view(), text)))
        self._building = False

    @change
    def sandbox_undo(self) -> None:
        self._states = self._states[:-1] or self._states

    @query
    def sandbox_preview(self, text: str) -> Mapping[str, object]:
        return self._game.preview(self._view(), text)

    @property
    def _editor(self) -> PositionEditor:
        return self._editors[self._game.name]

    def _view(self) -> View:
        return self._states[-1].view(self._states[-1].turn)

    def _position(self) -> SandboxPosition:
        frame = self._game.frame(self._view(), NAMES)
        shown, marks = self._editor.exposed(frame) if self._building else (frame, {})
        return {
            "game": self._game.name,
            "building": self._building,
            "frame": shown,
            "names": NAMES,
            "marks": marks,
            "tools": self._editor.tools,
            "fields": dict(self._editor.fields),
            "code": self._code(),
        }

    def _code(self) -> str:
        """Python that makes the position, with the moves played from it."""
        name = self._game.name
        options = (f"    {key}={value!r}," for key, value in self._editor.options().items())
        moves = (f"state = state.play({move!r})" for move in self._states[-1].moves)
        head = [f"from spell_lode_widget import {name}", "", f"state = {name}.new_game("]
        return "\n".join([*head, *options, ")", *moves, "state"])
