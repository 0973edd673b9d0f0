"""A position to build by hand, play from, and take away as code."""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.model import NAMES
from spell_lode_widget.session.messages import Command
from spell_lode_widget.words.spelling import fold, is_letters


class Sandbox:
    def __init__(self, game: str) -> None:
        self._game = game_named(game)
        self._editor = self._game.teaching.editor()
        self._states: list[State] = [self._dealt()]
        self._building = True

    @property
    def state(self) -> State:
        return self._states[-1]

    def code(self) -> str:
        """Python that makes the position, with the moves played from it."""
        name = self._game.name
        options = (f"    {key}={value!r}," for key, value in self._editor.options().items())
        moves = (f"state = state.play({move!r})" for move in self.state.moves)
        head = [f"from spell_lode_widget import {name}", "", f"state = {name}.new_game("]
        return "\n".join([*head, *options, ")", *moves, "state"])

    def picture(self) -> str:
        return self._game.picture(self._game.reveal(self.state))

    def to_json(self) -> Json:
        frame = dict(self._game.frame(self.state.view(self.state.turn), NAMES))
        frame, marks = self._editor.exposed(frame) if self._building else (frame, {})
        return {
            "name": f"{self._game.name}/sandbox",
            "game": self._game.name,
            "building": self._building,
            "frame": frame,
            "marks": marks,
            "tools": [[name, *words] for name, words in self._editor.tools.items()],
            "fields": dict(self._editor.fields),
            "code": self.code(),
        }

    def obey(self, command: Command) -> Json:
        act, view = optional(command.fields, "act", str), self.state.view(self.state.turn)
        match act:
            case "preview":
                return dict(self._game.preview(view, command.text))
            case "move":
                self._states.append(self.state.play(self._game.move_for(view, command.text)))
                self._building = False
            case "play":
                self._building = False
            case "undo":
                self._states = self._states[:-1] or self._states
            case "use":
                tool = one_of("tool", required(command.fields, "tool", str), self._editor.tools)
                self._editor.use(tool, command.text)
                self._rebuild()
            case "type":
                self._type(required(command.fields, "field", str), command.text)
            case "build":
                self._rebuild()
            case _:
                one_of("act", act, [None])
        return self.to_json()

    def _type(self, field: str, text: str) -> None:
        fields, letters = self._editor.fields, fold(text.strip())
        before = fields[one_of("field", field, fields)]
        if not is_letters(letters):
            raise ValueError(f"Type only the letters A to Z, not {quoted(text)}.")
        fields[field] = letters
        try:
            self._rebuild()
        except ValueError:
            fields[field] = before
            raise

    def _rebuild(self) -> None:
        self._states, self._building = [self._dealt()], True

    def _dealt(self) -> State:
        state: State = self._game.new_game(**self._editor.options())
        return state
