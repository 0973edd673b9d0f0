"""The script that a board loads only when its player goes online."""

import json
from dataclasses import asdict

from spell_lode_widget.core.shapes import shape_of
from spell_lode_widget.core.shipped import built
from spell_lode_widget.features.definitions import Defined
from spell_lode_widget.online.guest import GuestRecord, GuestSeatScreen
from spell_lode_widget.session.protocol import Refused
from spell_lode_widget.spellosion.drafts import PlayPreview
from spell_lode_widget.spellosion.frames import SpellosionFrame

_SENT_TO_GUESTS = (GuestSeatScreen, SpellosionFrame, PlayPreview, GuestRecord, Defined, Refused)


def peer_script() -> str:
    """PeerJS, and the shapes against which a guest checks whatever its host sends."""
    shapes = {each.__name__: asdict(shape_of(each)) for each in _SENT_TO_GUESTS}
    return f"{built('peer.js')}export const SHAPES = {json.dumps(shapes, default=sorted)};\n"
