"""The opponent's best reply with each of many racks, found in one pass over the board."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import itemgetter, or_

from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.lines import Stretch
from spell_lode_widget.spellosion.search import RackSearch
from spell_lode_widget.spellosion.solver.evaluation import Standing
from spell_lode_widget.spellosion.solver.forecasts import Forecast, Study, Turn
from spell_lode_widget.words.lexicon import Lexicon

_STEPS_A_BOARD = 2_000


class Replies:
    """Finds the spots that the racks could fill if they were pooled, and then deals them out.

    `clue` is the points that the opponent would give up for a four-letter word.
    """

    def __init__(self, racks: Sequence[str], lexicon: Lexicon, clue: float) -> None:
        self._clue, self._size = clue, len(racks[0])
        self._pool = RackSearch("".join(reduce(or_, map(Counter, racks)).elements()), lexicon)
        self._searches = [RackSearch(rack, lexicon) for rack in racks]
        self._fitting: dict[str, dict[int, int]] = {}

    def forecasts(self, standing: Standing, bag: int) -> Study:
        """A forecast for each rack, for the seat that has just moved."""
        found = [Forecast(-standing.margin_after((), 0), standing.tiles, ("idle",))]
        found *= len(self._searches)
        waiting = list(range(len(found)))
        for _, forecast, pattern, stretch, words in self._ranked(standing, bag):
            fitting, unable = self._fitting.setdefault(pattern, {}), []
            for rack in waiting:
                if rack not in fitting:
                    fitting[rack] = self._searches[rack].fit(pattern, stretch)
                if fitting[rack] & words:
                    found[rack] = forecast
                else:
                    unable.append(rack)
            if not (waiting := unable):
                break
        return Study(found, _STEPS_A_BOARD + standing.steps)

    def _ranked(
        self, standing: Standing, bag: int
    ) -> list[tuple[float, Forecast, str, Stretch, int]]:
        """Each spot with its appeal, and the pattern and words that a rack must fit. Best first."""
        ranked, letters = [], standing.letters
        for spots in self._pool.spots_by_line(standing.board, letters):
            text = "".join([letters.get(cell, " ") for cell in spots[0][2]])
            for points, _, line, stretch, words, crossed in spots:
                cells = stretch.at_spaces(line[stretch.start :])
                pattern = text[stretch.start : stretch.end]
                lengths = [len(next(iter(hooked.values()))) for _, hooked in crossed]
                clued = SECRET_LENGTH in (len(pattern), *lengths)
                turn: Turn = "clue" if clued else "no clue"
                if not bag and len(cells) == self._size:
                    margin, tiles = float(standing.lead_after(cells, points)), 0
                else:
                    margin, tiles = (
                        standing.margin_after(cells, points),
                        standing.tiles - len(cells),
                    )
                forecast = Forecast(-margin, tiles, (turn,), cells, points)
                ranked.append((margin + self._clue * clued, forecast, pattern, stretch, words))
        return sorted(ranked, key=itemgetter(0), reverse=True)
