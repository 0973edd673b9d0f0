"""An assignment's boards: going between them, trying again, and the words to find on each."""

from dataclasses import replace
from typing import NotRequired, TypedDict, cast

from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.pupil.desk import Desk
from spell_lode_widget.classroom.pupil.targets import TargetMatch
from spell_lode_widget.classroom.work import MOST_TRIES, Round, Work
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.lode.rules import State
from spell_lode_widget.session.feature import Feature, change, require
from spell_lode_widget.words.spelling import is_any_letter


class WordToFind(TypedDict):
    word: str | None  # None while the pupil has only its definition or its sound
    definition: str | None
    letters: int
    found: bool


class WordsToFind(TypedDict):
    """The `targets` of the board that is open. `found` and `words` count every board."""

    title: str
    language: str
    board: int
    boards: int
    targets: list[WordToFind]
    found: int
    words: int


class BoardsScreen(TypedDict):
    assignment: WordsToFind
    begun: NotRequired[bool]  # whether any board has been played
    spotted: NotRequired[str | None]  # of a word ticked on another board, or with no move
    speech: NotRequired[list[str]]  # what to read aloud for each target


class Boards(Feature):
    """Puts each board on the table, and saves what is played. No round sets a best score."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._spec = desk, desk.spec

    @change
    def go_to_board(self, board: int) -> None:
        numbers = range(1, len(self._spec.boards) + 1)
        self._show(replace(self._desk.work, board=one_of("board", board, numbers)))

    @change
    def again(self) -> None:
        """Start this board again. The earlier try stays in the work."""
        work, played = self._desk.work, self._desk.round
        room = len(work.rounds) < MOST_TRIES - len(self._spec.boards)
        require(room, "That is as many tries as one hand-in can hold.")
        if played.moves:
            self._show(replace(work, rounds=(*work.rounds, Round(played.board))))

    def catch_up(self) -> bool:
        return self._desk.catch_up()

    def save(self) -> None:
        self._desk.keep_round()

    def snapshot(self) -> dict[str, str]:
        """It holds nobody's work. The name of its saves is the same for every version."""
        return {"code": code_of(self._spec), "name": self._spec.older.page or self._spec.id[:12]}

    def screen(self, *, private: bool) -> BoardsScreen:
        spec, desk = self._spec, self._desk
        screen: BoardsScreen = {"assignment": self._words_to_find()}
        if private and desk.player != "nobody":
            screen["begun"] = bool(desk.work.rounds)
            screen["spotted"] = cast(TargetMatch, desk.table.match).spotted
            if spec.show == "spoken":
                screen["speech"] = [spec.lower(word).split(" / ")[0] for word in desk.round.targets]
        return screen

    def _words_to_find(self) -> WordsToFind:
        """A hidden word is named once it is found, or at a final reveal."""
        spec, desk = self._spec, self._desk
        found = desk.work.found(spec)
        named = spec.show == "words" or spec.reveals(cast(State, desk.table.match.state).status)
        return {
            "title": spec.title,
            "language": spec.language,
            "board": desk.work.board,
            "boards": len(spec.boards),
            "targets": [
                {
                    "word": spec.to_learn(word) if named or word in found else None,
                    "definition": spec.prompt(word) if word in spec.definitions else None,
                    "letters": sum(map(is_any_letter, word)),
                    "found": word in found,
                }
                for word in desk.round.targets
            ],
            "found": len(found),
            "words": len(spec.words),
        }

    def _show(self, work: Work) -> None:
        self._desk.seat(self._desk.player, work)
        self._desk.keep(work)
