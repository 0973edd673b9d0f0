"""Print a coach's summary of a saved game."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record's file, or its code")


def run(arguments: argparse.Namespace) -> None:
    from spell_lode_widget.reviews.judging import review

    print(review(arguments.file).summary)
