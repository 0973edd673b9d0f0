"""The second step: the link, and what can be handed out instead."""

from typing import Literal, TypedDict

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.links import LONGEST_LINK, link_within_site, site_address
from spell_lode_widget.classroom.notebook import pupil_notebook
from spell_lode_widget.classroom.teacher.markbook import Markbook, Step
from spell_lode_widget.classroom.worksheets import answer_keys, worksheets
from spell_lode_widget.session.feature import Feature, change, query


class SharedAssignment(TypedDict):
    """The `link` starts at the `site`, which may be relative to the page."""

    title: str
    site: str | None
    link: str
    longestLink: int
    words: list[str]
    boards: int
    leftOut: list[tuple[str, str]]
    back: tuple[Step, str] | None


class SharingScreen(TypedDict):
    shared: SharedAssignment | None


class Sharing(Feature):
    """`site` is where links lead. Without one the teacher is asked, and the answer is saved."""

    def __init__(self, book: Markbook, site: str | None) -> None:
        self._book = book
        self._site = site or (saved if isinstance(saved := book.recall("site"), str) else None)

    @change
    def set_site(self, address: str) -> None:
        self._site = site_address(address)
        self._book.remember("site", self._site)

    @query
    def handout(self, what: Literal["worksheets", "answers", "notebook"]) -> str:
        spec, _ = self._book.deal()
        if what == "notebook":
            return pupil_notebook(spec, None).decode("utf-8")
        return worksheets(spec) if what == "worksheets" else answer_keys(spec)

    def screen(self, *, private: bool) -> SharingScreen:
        if not (private and self._book.step == "share" and (version := self._book.version)):
            return SharingScreen(shared=None)
        spec = spec_from(version["code"])
        shared = SharedAssignment(
            title=spec.title,
            site=self._site,
            link=link_within_site(spec),
            longestLink=LONGEST_LINK,
            words=[spec.shown(word) for word in spec.words],
            boards=len(spec.boards),
            leftOut=list(version["left_out"].items()),
            back=self._book.back,
        )
        return SharingScreen(shared=shared)
