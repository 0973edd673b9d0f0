"""Spellosion as a `Game`."""

from collections.abc import Sequence
from typing import Any

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.advice import Judgement, Remark, Suggestion
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.spellosion import dealers, drafts, frames, review
from spell_lode_widget.spellosion.rules import State, revealed
from spell_lode_widget.spellosion.showdown import RULES
from spell_lode_widget.spellosion.solver import engine, hints
from spell_lode_widget.spellosion.solver.levels import LEVELS, choose_move
from spell_lode_widget.spellosion.teaching import TEACHING
from spell_lode_widget.spellosion.themes import THEMES
from spell_lode_widget.spellosion.view import View, board_of, picture_of
from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.spelling import capitals


class SpellosionGame:
    name = "spellosion"
    title = "Spellosion"
    seats = 2
    levels: tuple[str, ...] = tuple(LEVELS)
    state_type = State
    view_type = View
    teaching = TEACHING

    def new_game(self, **options: Any) -> State:
        return dealers.new_game(**options)

    def choices(self) -> Json:
        return {
            "rules": list(RULES),
            "theme": list(THEMES),
            "size": list(dealers.SIZES),
            "orbs_per_tile": list(dealers.ORBS_PER_TILE),
        }

    def options_of(self, state: State) -> Json:
        deal, choices = self.deal_of(state), self.choices()
        options = {"rules": "classic"} | {name: deal[name] for name in choices if name in deal}
        if deal["theme"] not in choices["theme"]:
            options["theme"] = deal["theme_words"] or None
        return options

    def deal_of(self, state: State) -> Json:
        return dealers.deal_to_json(state)

    def start(self, deal: Json, lexicon: Lexicon) -> State:
        return dealers.start_from_json(deal, lexicon)

    def winner(self, state: State) -> int | None:
        return state.winner

    def score_table(self, state: State) -> str | None:
        return None

    def reveal(self, state: State) -> View:
        return revealed(state)

    def frame(self, view: View, names: Sequence[str]) -> frames.SpellosionFrame:
        return frames.frame(view, names)

    def grid(self, view: View) -> Grid:
        return board_of(view)

    def picture(self, view: View, drawing: Drawing = BLANK) -> str:
        return picture_of(view).as_svg(drawing)

    def move_for(self, view: View, draft: str) -> str:
        return drafts.move_for(view, draft)

    def move_name(self, view: View, move: str) -> str:
        match move.split():
            case ["play", start, direction, word]:
                return f"{capitals(word)} {direction} from {start}"
            case [verb, word]:
                return f"{verb} {capitals(word)}"
        return move

    def preview(self, view: View, draft: str) -> drafts.PlayPreview:
        return drafts.draft_preview(view, draft)

    def hint(self, view: View) -> hints.Hint:
        return hints.hint(view)

    def win_chance(self, view: View) -> float:
        return engine.win_chance(view)

    def suggestions(self, view: View) -> list[Suggestion]:
        return hints.suggestions(view)

    def missed(self, view: View) -> tuple[()]:
        return ()

    def overlay(self, view: View) -> hints.SpellosionOverlay:
        return hints.overlay(view)

    def explain(self, view: View, cell: Cell) -> tuple[Remark, ...]:
        raise ValueError("The candidates belong to no square.")

    def choose_move(self, view: View, level: str) -> str:
        return choose_move(view, level=level)

    def judge(self, before: View, move: str, after: View) -> Judgement:
        return review.judge(before, move, after)


SPELLOSION = SpellosionGame()
