"""Replay a folder or a zip of hand-ins, print the class's report and write it as CSV."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder or a zip of hand-ins")
    parser.add_argument(
        "--csv",
        type=Path,
        metavar="FILE",
        help="where the CSV goes (default: FOLDER/report.csv, or NAME-report.csv beside NAME.zip)",
    )
    parser.add_argument(
        "--assignment",
        metavar="NOTEBOOK",
        help="the pupils' notebook, link or code (default: the boards that most pupils have)",
    )
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help="the class's names, one on each line or as a table, to see who has not handed in",
    )
    parser.add_argument(
        "--roster-columns",
        nargs="+",
        type=lambda text: int(text) if text.isdecimal() else text,
        metavar="COLUMN",
        help="the headers of the roster's names, or their numbers if the first line is a pupil",
    )


def run(arguments: argparse.Namespace) -> None:
    from spell_lode_widget.classroom.report import report
    from spell_lode_widget.classroom.report.results import write_usual_csv

    place = arguments.folder
    found = report(
        place,
        assignment=arguments.assignment,
        progress=sys.stderr.isatty(),
        roster=arguments.roster,
        roster_columns=arguments.roster_columns,
    )
    print(found)
    if found or found.missing:
        path = found.write_csv(arguments.csv) if arguments.csv else write_usual_csv(found, place)
        print(f"\nWrote {path}")
    elif arguments.csv:
        print(f"\nThere are no rows, so {arguments.csv} was not written.")
