"""The page that every pupils' link opens. It holds no assignment: `js/widget/link.ts` adds that."""

from spell_lode_widget.core.shipped import built
from spell_lode_widget.publish.boards import Boards
from spell_lode_widget.publish.pages import document, stylesheet
from spell_lode_widget.widgets.publish_settings import files_address

# Pupils' work is stored under this name and the link's key, so it may never change.
_SAVES = "assignment-"


def pupils_page() -> str:
    payload = {
        "board": _SAVES,
        "files": files_address(),
        "snapshot": {"desk": "AssignmentDesk", "environment": {}},
        "screen": {},
    }
    boards = Boards()
    board = boards.add(
        {"_esm": built("link.js"), "view": {"revision": -1}, "_portable": payload}, ""
    )
    body = f"""<main class="site framed site-pupils"><h1>Your spelling</h1>
<noscript>This page needs JavaScript.</noscript>{board}</main>"""
    return document("Spell Lode", body, stylesheet() + boards.head())
