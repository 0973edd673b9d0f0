"""The Classroom widget: the teacher's page."""

import os
from typing import Any

from spell_lode_widget.classroom.links import THIS_SITE, site_address
from spell_lode_widget.classroom.report import Coded, spec_of
from spell_lode_widget.classroom.teacher.session import classroom_session
from spell_lode_widget.core.arguments import path_ending
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.board import BoardWidget


class Classroom(BoardWidget):
    """A week's homework in three steps: paste the list, share the link, drop in the hand-ins.

    It opens ready for a list, or else on an `assignment` to share: an `Assignment`, its link or
    code, or the pupils' notebook. `site` is the address of a site that `spell-lode publish` made,
    where pupils' links will lead. Without it the page asks, once. `file` is the teacher's own
    file, which the page then shows and keeps current. With `save=False` it keeps nothing.
    """

    def __init__(
        self,
        assignment: Coded | str | os.PathLike[str] | None = None,
        *,
        site: str | None = None,
        file: str | os.PathLike[str] | None = None,
        save: bool = True,
        **traits: Any,
    ) -> None:
        if file is None and str(assignment).lower().endswith(".jsonl"):
            assignment, file = None, str(assignment)
        spec = None if assignment is None else spec_of(assignment)
        address = site if site is None or site == THIS_SITE else site_address(site)
        path = None if file is None else path_ending(file, ".jsonl").absolute()
        super().__init__(
            classroom_session(store_if(save), address, spec, path), "classroom", **traits
        )

    def __repr__(self) -> str:
        return "Classroom: paste the list, share the link, drop in the hand-ins"
