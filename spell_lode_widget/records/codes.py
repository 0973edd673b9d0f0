"""A record's JSON as one word of letters and digits, which no mail or chat program reformats."""

import base64
import json
import re
import zlib
from contextlib import suppress

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json
from spell_lode_widget.records.text import NewerFormat

_PREFIX = "SLW1x"
_ANY_PREFIX = re.compile(r"SLW([0-9]{1,6})x")
# What mail, chat or a paste adds: space, quoting, brackets, invisible marks and soft line breaks.
_PACKAGING = re.compile("[^A-Za-z0-9]+")
_ESCAPES = (("z", "z0"), ("+", "z1"), ("/", "z2"))
_LONGEST_PREAMBLE = 10_000
_RAW_DEFLATE = -15
# Text that most records share, which a code therefore leaves out. Changing it breaks every code.
_SHARED = (
    b'"definitions":{"words":["practice","computer","local","online","classic","no-guess",'
    b'"spellosion","theme":"animals","theme_words":["],"bag":"","secret":"","size":9,'
    b'"orbs_per_tile":1},"Computer","Player 1","Player 2","You","fresh":false,"opponent":'
    b'"pass","swap","probe ","guess ","play e5 across "," down ","finish","word ","flag ","dig '
    b'{"format":"spell-lode-record","version":1,"id":"0","game":"lode","date":"20+00:00",'
    b'"mode":"normal","players":[],"parent":null,"hints":0,"undos":0,"deal":{"dealer":"random",'
    b'"seed":null,"layout":["opening":[]},"lexicon":{"shipped":"en-1"},"moves":["dig '
    b'"],"refused":[],"notes":[],"extras":{}}{"step":"word":"text":"cells":['
)


def is_code(text: str) -> bool:
    """Whether text has a code near its start. A record's JSON may quote one in a note."""
    start = text[:_LONGEST_PREAMBLE]
    return '"format"' not in start and bool(_ANY_PREFIX.search(_PACKAGING.sub("", start)))


def packed(data: Json) -> str:
    """The code for some JSON.

    >>> unpacked("> " + packed({"moves": []}))
    b'{"moves":[]}'
    """
    plain = json.dumps(data, separators=(",", ":"), allow_nan=False).encode("ascii")
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_SHARED)
    code = spelled(deflater.compress(plain) + deflater.flush())
    if len(plain) > limits.RECORD_BYTES or len(code) > limits.CODE_CHARACTERS:
        raise RecordError(
            f"It is too big for a code, which holds {limits.RECORD_BYTES // limits.MB} MB in "
            f"{limits.CODE_CHARACTERS:,} characters. Use fewer words or definitions."
        )
    return code


def spelled(body: bytes) -> str:
    """The code for some deflated bytes."""
    letters = base64.b64encode(body + _checksum(body)).decode("ascii").rstrip("=")
    for character, escape in _ESCAPES:
        letters = letters.replace(character, escape)
    return _PREFIX + letters


def unpacked(code: str) -> bytes:
    """The JSON in a code. A `ValueError` reads well after "Cannot read the code: "."""
    if len(code) > limits.CODE_CHARACTERS:
        raise ValueError(f"it is longer than {limits.CODE_CHARACTERS:,} characters.")
    code = _PACKAGING.sub("", code)
    if not (prefix := _ANY_PREFIX.search(code)):
        raise ValueError(f"a game's code starts with {_PREFIX}.")
    if prefix[0] != _PREFIX:
        raise NewerFormat(f"it is a code of version {prefix[1]}.")
    return _inflated(code[prefix.end() :])


def _inflated(letters: str) -> bytes:
    """Deflated data marks its own end, so any words after a code are passed over."""
    for character, escape in reversed(_ESCAPES):
        letters = letters.replace(escape, character)
    data = base64.b64decode(letters + "A" * (len(letters) % 4 == 1) + "==")
    inflater = zlib.decompressobj(wbits=_RAW_DEFLATE, zdict=_SHARED)
    with suppress(zlib.error):
        plain = inflater.decompress(data, limits.RECORD_BYTES + 1)
        body = data[: len(data) - len(inflater.unused_data)]
        if len(plain) > limits.RECORD_BYTES or inflater.unused_data[:4] == _checksum(body):
            return plain
    raise ValueError("it was cut short or changed. Copy the whole code again.")


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")
