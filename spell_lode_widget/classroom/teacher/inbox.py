"""Hand-ins coming in: each is filed under its class and its assignment."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.links import codes_in_links
from spell_lode_widget.classroom.report.contents import Received, receive
from spell_lode_widget.classroom.report.folders import File, files_among
from spell_lode_widget.classroom.short_code import codes_in
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.school_class import SchoolClass
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.session.feature import Feature, change, require


class Inbox(Feature):
    """Takes files and pasted codes, and opens the report that most of them are for."""

    def __init__(self, book: Markbook) -> None:
        self._book = book

    def take_files(self, uploaded: Iterable[tuple[str, bytes]]) -> None:
        received = receive(files_among(uploaded), self._known)
        require(received, "There are no files in that.")
        self._file(received)

    @change
    def take_codes(self, text: str) -> None:
        """Short codes, a hand-in's own text, or a link that says what the codes are for."""
        linked = [spec_from(code) for code in codes_in_links(text)]
        for spec in linked:
            self._book.open(owner := self._class_for(spec, ""))
            owner.know(spec)
        if codes_in(text) or text.lstrip().startswith("{"):
            pasted = File("pasted", partial(text.encode, "utf-8", "replace"))
            received = receive([pasted], self._known)
            # After a refusal the text stays in the box, to be mended.
            require(any(each.handed for each in received), received[0].note)
            self._file(received)
        else:
            require(linked, "There is no code in that. A pupil's code starts with SLH.")
            self._book.show("mark", linked[-1].id)

    def _known(self, start: str) -> AssignmentSpec | None:
        classes = self._book.classes().values()
        codes = (
            v["code"] for c in classes for k, v in c.assignments().items() if k.startswith(start)
        )
        return next(map(spec_from, codes), None)

    def _class_for(self, spec: AssignmentSpec, pupil: str) -> SchoolClass:
        """The class that was set it. One link may go to two, so the open one takes its own."""
        book = self._book
        owners = [each for each in book.classes().values() if spec.id in each.assignments()]
        owners.sort(key=lambda each: each.id != book.open_class.id)
        choices = [*owners, book.open_class]
        for each in choices:
            roster = each.roster()
            if roster.candidates(pupil) or (each in owners and not roster.names):
                return each
        return choices[0]

    def _file(self, received: list[Received]) -> None:
        book, here = self._book, (self._book.open_class.id, self._book.selected)
        counts, classes, titles = Counter[tuple[str, str]](), {}, {}
        for each in received:
            if handed := each.handed:
                owner = self._class_for(handed.spec, handed.work.name)
                owner.take(each, handed.spec.id)
                classes[owner.id], titles[handed.spec.id] = owner, handed.spec.title
                counts[owner.id, handed.spec.id] += 1
        class_id, assignment = max(counts, key=lambda at: (counts[at], at == here), default=here)
        book.open(classes.get(class_id, book.open_class))
        for each in received:
            if each.handed is None:
                book.open_class.take(each, assignment)
        counts.pop((class_id, assignment), None)
        others = [
            f'{n} under "{titles[key]}"' + f" in {classes[owner].name}" * (owner != class_id)
            for (owner, key), n in counts.items()
        ]
        elsewhere = others and f"Some are for other assignments. You will find {listed(others)}."
        book.show("mark", assignment, elsewhere or None)
