"""CSV that a spreadsheet opens in the right encoding, and in which no text is a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Where the list separator is a semicolon, Excel starts a new cell after each one, quoted or not.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])')


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel would take it for a code page.

    >>> as_csv([["=1+1", -1, None, "Zoë"]]).decode("utf-8-sig").rstrip()
    "'=1+1,-1,,Zoë"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(value: object) -> object:
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
