"""Widgets that can show a replay. A note written on one reaches each that holds the same game."""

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
        self._reviewing = session.feature(Review)
        super().__init__(session, bundle, **traits)
        _widgets.add(self)

    def _follow_session(self) -> None:
        super()._follow_session()
        for record, note in self._reviewing.collect_written():
            for other in list(_widgets):
                if other._reviewing.lacks(record, note):
                    other._change(partial(other._reviewing.take, record, note))
