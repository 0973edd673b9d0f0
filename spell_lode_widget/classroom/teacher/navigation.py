"""The head of the teacher's page: its classes, their assignments, and the step that is open."""

from typing import TypedDict

from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.classroom.teacher.draft import ListDraft, title_of
from spell_lode_widget.classroom.teacher.markbook import Markbook, Step
from spell_lode_widget.classroom.teacher.school_class import SchoolClass
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.files import digest
from spell_lode_widget.session.feature import Feature, change, require


class ListedAssignment(TypedDict):
    id: str
    title: str
    date: str
    words: int
    shared: bool
    pupil: str | None


class NavigationScreen(TypedDict):
    """`classes` are ids with their names. `notice` tells of the last thing that was done."""

    step: Step
    classes: list[tuple[str, str]]
    openClass: str
    assignments: list[ListedAssignment]
    selected: str
    notice: str | None


class Navigation(Feature):
    """Chooses the class, the assignment and the step, and keeps the markbook current and saved."""

    def __init__(self, book: Markbook, snapshot: Json) -> None:
        self._book, self._snapshot = book, snapshot

    @change
    def show_step(self, step: Step, assignment: str | None = None) -> None:
        """Turning to the link shares the assignment as its draft stands."""
        book = self._book
        if (step, assignment) == (book.step, None):
            return None
        book.show(book.step, assignment)
        if step != "share":
            return book.show(step)
        book.show("words")  # where whatever stops the deal can be mended
        earlier, (_, version) = book.version, book.deal()
        book.open_class.keep(version)
        changed = earlier and earlier["code"] != version["code"]
        again = "Share this one instead. Pupils keep the words that they found, in one report."
        return book.show(step, notice=f"The link has changed. {again}" if changed else None)

    @change
    def delete_assignment(self, assignment: str) -> None:
        self._book.open_class.delete_assignment(assignment)
        self._book.show("mark" if self._book.step == "mark" else "paste")

    @change
    def open_class(self, class_id: str) -> None:
        require(class_id in (classes := self._book.classes()), "That class is no longer here.")
        self._book.open(classes[class_id])
        self._book.show(self._book.step if self._book.step in ("mark", "term") else "paste")

    @change
    def name_class(self, name: str, new: bool = False) -> None:
        """A new class's id comes from its name, so that one added on two computers is one."""
        book, name = self._book, one_line(name)[: limits.NAME_CHARACTERS]
        require(name, "Type a name for the class.")
        names = {each.id: each.name for each in book.classes().values()}
        require(name not in names.values(), f"There is a class called {name} already.")
        if new:
            class_id = digest(name)[:8]
            while class_id in names:
                class_id = digest(class_id)[:8]
            book.open(SchoolClass(book.ledger, class_id))
            book.show("paste")
        book.open_class.rename(name)

    @change
    def delete_class(self) -> None:
        self._book.open_class.delete()
        self._book.catch_up()
        self._book.show("paste")

    def screen(self, *, private: bool) -> NavigationScreen | dict[str, object]:
        if not private:
            return {}
        book = self._book
        shared, drafts = book.open_class.assignments(), book.open_class.drafts
        planned = sorted(drafts.keys() - shared.keys(), key=lambda key: drafts[key]["date"])
        return NavigationScreen(
            step=book.step,
            classes=[(each.id, each.name) for each in book.classes().values()],
            openClass=book.open_class.id,
            assignments=[
                *(
                    _listed(key, v["draft"], True, v["pupil"])
                    for key, v in reversed(shared.items())
                ),
                *(_listed(key, drafts[key], False, None) for key in planned),
            ],
            selected=book.selected,
            notice=book.notice,
        )

    def picture(self) -> str:
        steps = ["1. Paste the list", "2. Share the link", "3. Drop in the hand-ins"]
        lines = (text(step, 110 + 220 * n, 32, 16, font_weight=700) for n, step in enumerate(steps))
        ground = element("rect", width=680, height=64, rx=12, fill="#f5ead5")
        return document(680, 64, "\n".join(steps), ground, element("g", *lines, fill="#33230f"))

    def snapshot(self) -> Json:
        return self._snapshot

    def catch_up(self) -> bool:
        """No command goes stale by this: each names what it acts on, and records merge."""
        self._book.catch_up()
        return False

    def save(self) -> None:
        self._book.save()


def _listed(key: str, draft: ListDraft, shared: bool, pupil: str | None) -> ListedAssignment:
    words = sum(bool(row["word"].strip()) for row in draft["rows"])
    return ListedAssignment(
        id=key, title=title_of(draft), date=draft["date"], words=words, shared=shared, pupil=pupil
    )
