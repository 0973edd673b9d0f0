"""Race a folder of bots against the computer's levels, and write a leaderboard and a CSV."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="a .py file for each bot, defining bot(view)")
    add("--game", choices=["spellosion", "lode"], default="spellosion", help="default: spellosion")
    add("--rules", choices=["classic", "showdown"], help="for Spellosion (default: classic)")
    add("--levels", nargs="+", metavar="LEVEL", help="default: every level but expert")
    add("--games", type=int, default=20, metavar="N", help="seeds to play (default: 20)")
    add("--seed", default="race", help="choose one that the students cannot know")
    add("--move-seconds", type=float, default=10, metavar="S", help="for a move (default: 10)")


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from spell_lode_widget.core.arguments import one_of
    from spell_lode_widget.games import game_named
    from spell_lode_widget.outputs import Folder, write_outputs
    from spell_lode_widget.simulation.leaderboard import Leaderboard
    from spell_lode_widget.simulation.race import Race, bot_files

    game, bots = game_named(arguments.game), bot_files(arguments.folder)
    named = arguments.levels or [level for level in game.levels if level != "expert"]
    levels = [one_of("level", level, game.levels) for level in dict.fromkeys(named)]
    if arguments.rules and "rules" not in game.choices():
        raise ValueError(f"{game.title} has only one set of rules. Leave out --rules.")
    if not 0 < arguments.move_seconds <= 3600:
        raise ValueError("--move-seconds must be above 0, and at most 3600.")
    options = {"rules": arguments.rules} if arguments.rules else {}
    race = Race(game, levels, arguments.games, arguments.seed, arguments.move_seconds, options)
    page, sheet = "leaderboard.html", "leaderboard.csv"
    Folder(arguments.folder, {page: b"", sheet: b""}).check(set())  # before a long wait

    entries = []
    with tqdm(total=len(levels) + len(bots), leave=False, disable=not sys.stderr.isatty()) as bar:
        for name in [*levels, *bots]:
            entries.append(
                race.run_file(name, bots[name]) if name in bots else race.run_level(name)
            )
            bar.update()
    board = Leaderboard(f"{game.title}: {arguments.games} seeds from {arguments.seed}", entries)
    print(f"{board.places!r}\n")
    written = {page: board.as_html().encode(), sheet: board.as_csv()}
    write_outputs(Folder(arguments.folder, written))
    for name in written:
        print(f"Wrote {arguments.folder / name}")
