"""A finished game's replay as an analysis board: lines, best moves and the computer's answers.

A command names its position by `line`, an index or None for the game itself, and by `step`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.features.annotations import Annotations, Kept
from spell_lode_widget.gamekit.advice import RemarkJson
from spell_lode_widget.records.lines import Line, with_line, without_line
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.feature import Feature, change, query, require, update
from spell_lode_widget.session.players import Players, middle_level
from spell_lode_widget.session.table import Table

_FOLLOWING_MOVES = 3  # that show where a better move leads


class BestMove(TypedDict):
    chance: float
    remark: RemarkJson


class BestMoves(TypedDict):
    """The `chance` of the seat to move, and its best few moves."""

    chance: float
    moves: list[BestMove]


class Analysis(Feature):
    """Plays moves in the open replay, for either seat. They are kept as its record's lines."""

    def __init__(self, table: Table, annotations: Annotations) -> None:
        self._table, self._annotations = table, annotations

    @update
    def stand_at(self, line: int | None, step: int) -> None:
        self._table.required_replay().go(line, step)

    @change
    def line_move(self, line: int | None, step: int, text: str) -> Kept:
        self._at(line, step)
        return self.play(text)

    @query
    def line_preview(self, line: int | None, step: int, text: str) -> Mapping[str, object]:
        replay = self._finished()
        state = replay.state_at(line, step)
        return replay.game.preview(state.view(state.turn), text)

    @change
    def line_answer(self, line: int | None, step: int) -> Kept:
        """The computer's move, at the level that the game was played against."""
        replay = self._at(line, step)
        game, state = replay.game, replay.state
        require(not state.over, "The game is over here.")
        opponent = Players.from_json(replay.record.extras, game).opponent
        level = str(opponent) if opponent in game.levels else middle_level(game)
        return self.play(game.choose_move(state.view(state.turn), level))

    @change
    def better_line(self, line: int | None, step: int) -> Kept:
        """The best move in place of the one at `step`, and how the engine would go on."""
        replay = self._at(line, step)
        game, best = replay.game, replay.judgement().best
        require(best, "There was no better move.")
        state = replay.state_at(line, step - 1).play(str(best))
        for _ in range(_FOLLOWING_MOVES):
            if not state.over:
                state = state.play(game.choose_move(state.view(state.turn), game.levels[-1]))
        return self._follow(state.moves, step)

    @change
    def delete_line(self, line: int) -> Kept:
        replay = self._finished()
        gone = replay.line_numbered(line)
        kept = self._annotations.write(
            gone.step, lambda record: replace(record, lines=without_line(record.lines, gone))
        )
        replay.lead_to(None, gone.step)
        return kept

    @query
    def best_moves(self, line: int | None, step: int) -> BestMoves:
        replay = self._finished()
        game, state = replay.game, replay.state_at(line, step)
        view = state.view(state.turn)
        moves = [
            BestMove(chance=each.chance, remark=replace(each.remark, move=each.move).to_json())
            for each in game.suggestions(view)
        ]
        return {"chance": game.win_chance(view), "moves": moves}

    def play(self, draft: str) -> Kept:
        """Play from the position shown, for the seat to move, or raise `IllegalMove`."""
        replay = self._finished()
        state = replay.state
        if isinstance(draft, str):
            draft = replay.game.move_for(state.view(state.turn), draft)
        return self._follow(state.play(draft).moves, replay.step + 1)

    def _follow(self, moves: tuple[str, ...], step: int) -> Kept:
        """Go to a step of these moves from the deal. Where they leave the game, they are a line."""
        replay = self._finished()
        played = replay.record.moves[: replay.main.last]
        pairs = enumerate(zip(moves, played, strict=False))
        parting = next((n for n, (one, other) in pairs if one != other), len(played))
        if parting >= len(moves):
            replay.lead_to(None, step)
            return {"saved": True}
        line = Line(parting, moves[parting:])
        kept = self._annotations.write(
            parting, lambda record: replace(record, lines=with_line(record.lines, line))
        )
        replay.lead_to(line, step)
        return kept

    def _at(self, line: int | None, step: int) -> ReplayModel:
        replay = self._finished()
        replay.go(line, step)
        return replay

    def _finished(self) -> ReplayModel:
        replay = self._table.required_replay()
        if not replay.finished:
            raise IllegalMove("in-play", "This game is still in play, and a line would spoil it.")
        return replay
