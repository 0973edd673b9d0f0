"""Widgets that can show a replay. A note or a line on one reaches each with the same game."""

from functools import partial
from typing import Any
from weakref import WeakSet

from spell_lode_widget.features.review import Review
from spell_lode_widget.session.session import Session
from spell_lode_widget.widgets.board import BoardWidget
from spell_lode_widget.widgets.drawn import DrawnWidget

_widgets: "WeakSet[NotedWidget]" = WeakSet()


class NotedWidget(DrawnWidget, BoardWidget):
    """A board to draw on, whose session has a `Review`."""

    def __init__(self, session: Session, bundle: str, **traits: Any) -> None:
        self._annotations = session.feature(Review).annotations
        super().__init__(session, bundle, **traits)
        _widgets.add(self)

    def _follow_session(self) -> None:
        super()._follow_session()
        for annotation in self._annotations.collect():
            for other in list(_widgets):
                if other._annotations.lacks(annotation):
                    other._change(partial(other._annotations.take, annotation))
