"""Print a coach's summary of a saved game."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record, as JSON or as a code")


def run(arguments: argparse.Namespace) -> None:
    from spell_lode_widget.reviews.judging import review

    print(review(arguments.file).summary)
