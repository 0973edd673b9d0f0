"""The Classroom widget: the teacher's page."""

import os
from typing import Any

from spell_lode_widget.classroom.links import THIS_SITE, site_address
from spell_lode_widget.classroom.report import Coded, spec_of
from spell_lode_widget.classroom.teacher.session import ClassroomSession
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.board import BoardWidget


class Classroom(BoardWidget):
    """A week's homework in three steps: paste the list, share the link, drop in the hand-ins.

    It opens ready for a list, or else on an `assignment` to share: an `Assignment`, its link or
    code, or the pupils' notebook. `site` is the address of a site that `spell-lode publish` made,
    where pupils' links will lead. Without it the page asks, once. With `save=False` the page keeps
    no list, name or hand-in.
    """

    def __init__(
        self,
        assignment: Coded | str | os.PathLike[str] | None = None,
        *,
        site: str | None = None,
        save: bool = True,
        **traits: Any,
    ) -> None:
        spec = None if assignment is None else spec_of(assignment)
        address = site if site is None or site == THIS_SITE else site_address(site)
        super().__init__(ClassroomSession(store_if(save), address, spec), "classroom", **traits)

    def __repr__(self) -> str:
        return "Classroom: paste the list, share the link, drop in the hand-ins"
