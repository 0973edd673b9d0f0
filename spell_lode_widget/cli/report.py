"""Replay a folder of pupils' hand-ins, print the class's report and write it as CSV."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where the hand-ins are")
    parser.add_argument(
        "--csv", type=Path, metavar="FILE", help="where the CSV goes (default: FOLDER/report.csv)"
    )
    parser.add_argument(
        "--assignment",
        metavar="NOTEBOOK",
        help="the pupils' notebook, or its code (default: the boards that most pupils have)",
    )


def run(arguments: argparse.Namespace) -> None:
    from spell_lode_widget.classroom.report import report
    from spell_lode_widget.classroom.report.collecting import CSV_NAME

    found = report(arguments.folder, assignment=arguments.assignment, progress=sys.stderr.isatty())
    print(found)
    if found:
        print(f"\nWrote {found.write_csv(arguments.csv or arguments.folder / CSV_NAME)}")
