"""A live game's board: the features that it is made of, and the ways to open one."""

from collections.abc import Mapping

from spell_lode_widget.features.analysis import Analysis
from spell_lode_widget.features.annotations import Annotations
from spell_lode_widget.features.best_scores import BestScores
from spell_lode_widget.features.challenge import Challenges
from spell_lode_widget.features.daily import Daily
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.features.new_games import NewGames
from spell_lode_widget.features.play import Play
from spell_lode_widget.features.review import GAME_BOARD, Review
from spell_lode_widget.features.saved_games import PASSED_OVER, SavedGames
from spell_lode_widget.features.settings import Settings
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import DAILIES
from spell_lode_widget.lessons.practice import practice_features
from spell_lode_widget.online.hosting import Hosting
from spell_lode_widget.online.joining import Joining
from spell_lode_widget.records.record import require_game
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import Store, home_store


def live_game(
    table: Table,
    store: Store | None,
    *,
    options: Mapping[str, object] | None = None,
    day: str | None = None,
    asks_day: bool = False,
    joining: str | None = None,
    settings: Store | None = None,
) -> Session:
    """A session for the match on `table`. With no `store`, nothing is written.

    `options`, `day` and `joining` are the house rules, the day and the code that a cell asked for.
    """
    game = table.match.game
    autosave = Autosave(store, "This game is not being saved: {}. You can still play on.")
    annotations = Annotations(table, autosave)
    return Session(
        Play(table),
        Review(table, annotations),
        Analysis(table, annotations),
        NewGames(table, options),
        Challenges(table, autosave),
        *([Daily(table, autosave, day, asks_day=asks_day)] if game.name in DAILIES else []),
        BestScores(table, autosave),
        SavedGames(table, autosave),
        *practice_features(table, autosave),
        *([Hosting(table), Joining(table, joining)] if game.seats > 1 else []),
        Settings(autosave, settings),
        Definitions(lambda: table.lexicon),
        name=GAME_BOARD,
        autosave=autosave,
    )


def new_board(
    game: AnyGame,
    state: State,
    players: Players,
    *,
    store: Store | None,
    practice: bool = False,
    prepared: bool = False,
    starting: bool = False,
    options: Mapping[str, object] | None = None,
    joining: str | None = None,
) -> Session:
    """A board with a new deal, or with a state that a cell has `prepared`.

    With a new deal, it offers to continue the latest unfinished game.
    """
    # A seed that was played before has known mines.
    repeated = store and state.seed is not None and store.has_dealt(game.name, state.seed)
    fresh, asked = not (prepared or repeated), None if prepared else dict(options or {})
    match = Match.begin(game, state, players, practice=practice, fresh=fresh, asked=asked)
    table = Table(match, "starting" if starting else "playing")
    session = live_game(table, store, options=options, joining=joining)
    if store and not prepared:
        session.feature(SavedGames).offer(store.unfinished(game.name, seed=state.seed))
        if store.troubles(game.name):
            table.notify(PASSED_OVER)
    return session


def resumed_board(
    game: AnyGame, saved: Source | None, *, store: Store | None, opponent: object = None
) -> tuple[Session, list[str]]:
    """A board with a saved game: the latest unfinished one, unless another is given.

    With it comes a sentence for each save that had to be passed over.
    """
    kept, players = store or home_store(), Players.against(opponent, game)
    record = kept.unfinished(game.name) if saved is None else record_from(saved)
    troubles = kept.troubles(game.name) if saved is None else []
    notice: str | None
    if record is None:
        session = new_board(game, game.new_game(), players, store=store)
        notice = "There is no unfinished game to resume, so this is a new one."
    else:
        require_game(record, game)
        match = Match.carry_on(record)
        if opponent is not None:
            match.seat_opponent(players)
        session, notice = live_game(Table(match), store), match.stand_in_notice
    lost = PASSED_OVER if troubles else None
    if lost or notice:
        session.feature(Play).table.notify(" ".join(filter(None, (lost, notice))))
    return session, troubles
