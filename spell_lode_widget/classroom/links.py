"""An assignment as a link: a site's page for pupils, with the code after the `#`.

A browser never sends that part to the server, so one site serves every teacher and every week.
"""

import re
from urllib.parse import urlsplit

from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.errors import quoted

PUPILS_PAGE = "assignment.html"
THIS_SITE = "./"  # for the teacher's page that is published beside the pupils'
LONGEST_LINK = 2_024  # characters that Google Classroom takes

_KEY_CHARACTERS = 8
_ADDRESS_CHARACTERS = 500
_HOST = re.compile(r"(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\]|[\w-]+(?=:))(:\d+)?", re.IGNORECASE)
_CODE_IN_LINK = re.compile(r"(?:#|%23)(?:\w+-)?(SLW\d+x[0-9A-Za-z]+)")


def key_of(spec: AssignmentSpec) -> str:
    """What names every version of an assignment in a link, a short code and a browser's saves."""
    return spec.id[:_KEY_CHARACTERS]


def link_within_site(spec: AssignmentSpec) -> str:
    return f"{PUPILS_PAGE}#{key_of(spec)}-{code_of(spec)}"


def site_address(page: object) -> str:
    """The address of a site's folder, from that of any of its pages.

    >>> site_address(" school.example/games/lode.html#top ")
    'https://school.example/games/'
    """
    text = page.strip().replace(" ", "%20") if isinstance(page, str) else ""
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        parts = urlsplit("")
    folder = re.sub(r"[^/]*\.html?$", "", parts.path).rstrip("/")
    address = f"{parts.scheme}://{parts.netloc}{folder}/"
    sound = parts.scheme in ("http", "https") and _HOST.fullmatch(parts.netloc)
    if not sound or len(address) > _ADDRESS_CHARACTERS:
        example = "https://school.example/games/"
        raise ValueError(f"A site is a web address, such as {example}, not {quoted(page)}.")
    return address


def codes_in_links(text: str) -> list[str]:
    """The code of each assignment whose link is in some text.

    >>> codes_in_links("Homework: https://school.example/assignment.html#07c1e9aa-SLW1xAb3.")
    ['SLW1xAb3']
    """
    return _CODE_IN_LINK.findall(text)
