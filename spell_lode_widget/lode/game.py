"""Spell Lode as a `Game`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.gamekit.advice import Judgement, Remark, Suggestion
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.lode import frames, positions
from spell_lode_widget.lode.dealers import DEALERS, new_game, read_layout, read_opening
from spell_lode_widget.lode.review import judge
from spell_lode_widget.lode.rules import State, first_state, read_move
from spell_lode_widget.lode.solver.arrangements import arrangements
from spell_lode_widget.lode.solver.autoplayer import LEVELS, choose_move
from spell_lode_widget.lode.solver.chances import win_chance
from spell_lode_widget.lode.solver.hints import Hint, hint
from spell_lode_widget.lode.solver.missed import missed_words
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.solver.suggestions import suggestions
from spell_lode_widget.lode.spelling import spelling_move
from spell_lode_widget.lode.teaching import TEACHING
from spell_lode_widget.lode.view import View, board_of, picture_of
from spell_lode_widget.words.lexicon import Lexicon, shipped_id
from spell_lode_widget.words.spelling import capitals


class LodeGame:
    name = "lode"
    title = "Spell Lode"
    seats = 1
    levels: tuple[str, ...] = LEVELS
    state_type = State
    view_type = View
    teaching = TEACHING

    def new_game(self, **options: Any) -> State:
        return new_game(**options)

    def choices(self) -> Json:
        return {"deal": list(DEALERS)}

    def options_of(self, state: State) -> Json:
        return {"deal": state.deal} if state.deal in DEALERS else {}

    def deal_of(self, state: State) -> Json:
        return {
            "dealer": state.deal,
            "seed": state.seed,
            "layout": list(state.layout),
            "opening": list(state.opening),
            **({"position": positions.setup_to_json(state._setup)} if state._setup else {}),
        }

    def start(self, deal: Json, lexicon: Lexicon) -> State:
        if (setup := optional(deal, "position", dict)) is not None:
            return positions.start_from_json(list_of(deal, "layout", str), setup, lexicon)
        dealer, seed = optional(deal, "dealer", str), optional(deal, "seed", str)
        field = read_layout(list_of(deal, "layout", str), lexicon, dealer)
        opening = read_opening(list_of(deal, "opening", str), field)
        return first_state(field, opening, lexicon, deal=dealer, seed=seed)

    def winner(self, state: State) -> int | None:
        return 0 if state.status == "complete" else None

    def score_table(self, state: State) -> str | None:
        if not (state.deal == "random" and shipped_id(state.lexicon)):
            return None
        return "complete" if state.status == "complete" else "incomplete"

    def reveal(self, state: State) -> View:
        return replace(state.view(), layout=state.layout)

    def frame(self, view: View, names: Sequence[str]) -> frames.LodeFrame:
        return frames.frame(view)

    def grid(self, view: View) -> Grid:
        return board_of(view)

    def picture(self, view: View, drawing: Drawing = BLANK) -> str:
        return picture_of(view).as_svg(drawing)

    def move_for(self, view: View, draft: str) -> str:
        verb, _, word = draft.partition(" ")
        return spelling_move(view, word) if verb == "spell" else draft

    def move_name(self, view: View, move: str) -> str:
        verb, cells = read_move(move)
        return capitals("".join(view.letters[cell] for cell in cells)) if verb == "word" else move

    def preview(self, view: View, draft: str) -> frames.WordPreview:
        return frames.preview(view, draft)

    def hint(self, view: View) -> Hint:
        return hint(view)

    def win_chance(self, view: View) -> float:
        return win_chance(view)

    def suggestions(self, view: View) -> list[Suggestion]:
        return suggestions(view)

    def missed(self, view: View) -> tuple[Remark, ...]:
        return missed_words(view)

    def overlay(self, view: View) -> frames.LodeOverlay:
        return {"odds": dict(mine_odds(view))}

    def explain(self, view: View, cell: Cell) -> tuple[Remark, ...]:
        if cell not in view.covered:
            raise ValueError("Only a covered tile has odds. Choose one of those.")
        return arrangements(view, cell).remarks

    def choose_move(self, view: View, level: str) -> str:
        return choose_move(view, level=level)

    def judge(self, before: View, move: str, after: View) -> Judgement:
        return judge(before, move, after)


LODE = LodeGame()
