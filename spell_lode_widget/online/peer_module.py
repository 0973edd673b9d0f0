"""The script that a board loads only when its player goes online."""

import json
from dataclasses import asdict
from typing import get_type_hints

from spell_lode_widget.core.shapes import shape_of
from spell_lode_widget.core.shipped import built
from spell_lode_widget.features.definitions import Defined
from spell_lode_widget.games import GAMES
from spell_lode_widget.online.guest import GuestRecord, GuestSeatScreen
from spell_lode_widget.session.protocol import Refused

_SENT_TO_GUESTS = (GuestSeatScreen, GuestRecord, Defined, Refused)


def peer_script() -> str:
    """PeerJS, and the shapes against which a guest checks whatever its host sends."""
    methods = (m for game in GAMES.values() if game.seats > 1 for m in (game.frame, game.preview))
    sent = [*_SENT_TO_GUESTS, *(get_type_hints(method)["return"] for method in methods)]
    shapes = {each.__name__: asdict(shape_of(each)) for each in sent}
    return f"{built('peer.js')}export const SHAPES = {json.dumps(shapes, default=sorted)};\n"
