"""Whether widgets are portable, and where a published page finds their files."""

import os

from spell_lode_widget.core.arguments import yes_or_no

ALL_PORTABLE = "SPELL_LODE_PORTABLE"
FILES = "SPELL_LODE_FILES"
FILES_FOLDER = "spell-lode"


def is_portable(portable: object) -> bool:
    """What a widget's `portable=` means. None leaves it to the environment."""
    if portable is None:
        return os.environ.get(ALL_PORTABLE, "") not in ("", "0")
    return yes_or_no("portable", portable)


def files_address() -> str:
    """Where a page finds Python's files: a folder's URL, which may be relative to the page."""
    return (os.environ.get(FILES) or FILES_FOLDER).rstrip("/") + "/"
