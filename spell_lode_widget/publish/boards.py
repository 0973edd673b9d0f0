"""Boards on a page that has no widget manager. `js/widget/static-page.ts` renders them."""

from spell_lode_widget.core.json import Json
from spell_lode_widget.core.shipped import built
from spell_lode_widget.files import digest
from spell_lode_widget.publish.pages import script_json


class Boards:
    """The boards of one page. Those of a kind share one copy of their code."""

    def __init__(self) -> None:
        self._bundles: dict[str, str] = {}

    def add(self, traits: Json, picture: str, model: str = "") -> str:
        """The markup for a widget's synced traits. It shows `picture` until a script runs.

        Boards with the same `model` are views of one widget, and stay in step.
        """
        name = digest(traits["_esm"])[:8]
        self._bundles[name] = traits["_esm"]
        own = {key: v for key, v in as_published(traits).items() if key != "_esm"}
        data = f'<script type="application/json">{script_json(own)}</script>'
        model = digest(model or data)[:8]
        return f'<div data-bundle="{name}" data-model="{model}">{data}{picture}</div>'

    def head(self) -> str:
        """What the page's head needs, once every board has been added."""
        return (
            f'<script type="application/json" data-bundles>{script_json(self._bundles)}</script>\n'
            f'<script type="module">{built("host.js")}</script>'
        )


def is_board(traits: Json) -> bool:
    return "_portable" in traits and "_esm" in traits


def as_published(traits: Json) -> Json:
    """A board's traits, marked so that it looks for no kernel."""
    return traits | {"_portable": traits["_portable"] | {"published": True}}
