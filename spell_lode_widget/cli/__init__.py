"""The `spell-lode` command. Each module here is one subcommand, with `add_arguments` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence

from spell_lode_widget.cli import lab, publish, race, report, review


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="spell-lode", description="Two word games for Jupyter.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (lab, publish, race, report, review):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    arguments, others = parser.parse_known_args(argv)
    if "passed_on" in arguments:
        arguments.passed_on = others
    elif others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        return int(arguments.run(arguments) or 0)
    except (ValueError, OSError) as error:
        print(f"spell-lode: {error}", file=sys.stderr)
        return 1
