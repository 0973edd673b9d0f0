"""`python -m spell_lode_widget`, for where the `spell-lode` command is not on the PATH."""

import sys

from spell_lode_widget.cli import main

if __name__ == "__main__":
    sys.exit(main())
