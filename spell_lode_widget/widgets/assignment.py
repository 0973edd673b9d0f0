"""The Assignment widget: a spelling list as boards for a whole class."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from spell_lode_widget import files
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.notebook import pupil_notebook, require_replaceable
from spell_lode_widget.classroom.session import AssignmentSession
from spell_lode_widget.classroom.spec import (
    SHOWS,
    AssignmentSpec,
    Show,
    Words,
    checked_title,
    deal_boards,
    definitions_for,
    read_words,
)
from spell_lode_widget.classroom.worksheets import answer_keys, worksheets
from spell_lode_widget.core.arguments import as_path, one_of, path_ending, yes_or_no
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.lessons.syllabus import Source
from spell_lode_widget.lode.series import Board
from spell_lode_widget.storage.store import home_store
from spell_lode_widget.widgets.board import BoardWidget

Place = str | os.PathLike[str]

_NAMED_IN_NOTICE = 6


class Assignment(BoardWidget):
    """A spelling list as `no-guess` boards. It displays as the pupils will see it.

    `words` is a word file, a list, a dict of definitions or a `Lexicon`. With none, a short list
    comes ready. The same arguments always deal the same boards. `show` is "words" or
    "definitions". `lessons` are shipped courses and lessons, or your own files and dicts.
    `hand_in` is the folder for pupils' files, which are otherwise downloads.

    >>> Assignment(["island", "friend", "ore"], title="Week 3")
    Week 3: 2 words on 1 board
    Left out: ore (has 3 letters, and a word needs 4 to 24)
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        title: str | None = None,
        seed: Seed = 1,
        show: Show = "words",
        lessons: Source | Iterable[Source] = ("lode",),
        hints: bool = True,
        undo: bool = True,
        reveal: bool = True,
        hand_in: Place | None = None,
        **traits: Any,
    ) -> None:
        lexicon, own_title = read_words(words)
        boards, left_out = deal_boards(lexicon, seed)
        defined = one_of("show", show, SHOWS) == "definitions"
        lesson_names, own_lessons = chosen_lessons(lessons)
        spec = AssignmentSpec(
            title=checked_title(own_title if title is None else title),
            boards=boards,
            definitions=definitions_for(boards, lexicon.definitions) if defined else {},
            show=show,
            lessons=lesson_names,
            own_lessons=own_lessons,
            hints=yes_or_no("hints", hints),
            undo=yes_or_no("undo", undo),
            reveal=yes_or_no("reveal", reveal),
        )
        self._open(spec, left_out, hand_in, traits)

    @classmethod
    def from_code(cls, code: str, *, hand_in: Place | None = None, **traits: Any) -> Self:
        """The assignment in a `code`, as a pupils' notebook opens it."""
        widget = cls.__new__(cls)
        widget._open(spec_from(code), {}, hand_in, traits)
        return widget

    def _open(
        self, spec: AssignmentSpec, left_out: dict[str, str], hand_in: Place | None, traits: Any
    ) -> None:
        folder = None if hand_in is None else as_path("hand_in", hand_in).absolute()
        self._spec, self._left_out = spec, left_out
        self._hand_in = None if hand_in is None else os.fspath(hand_in)
        self._assignment = AssignmentSession(spec, home_store(), folder)
        if left_out:
            named = [*left_out][:_NAMED_IN_NOTICE] + ["more"] * (len(left_out) > _NAMED_IN_NOTICE)
            self._assignment.notify(f"Left out: {listed(named)}. See .left_out for why.")
        super().__init__(self._assignment, "assignment", **traits)

    @property
    def boards(self) -> tuple[Board, ...]:
        """Each board's first `state`, and its `targets` with their `word` and `path`."""
        return self._spec.boards

    @property
    def left_out(self) -> dict[str, str]:
        """Each line of the file and each word that is on no board, with the reason."""
        return dict(self._left_out)

    @property
    def code(self) -> str:
        """The whole assignment as one word, which opens the same in every later release."""
        return code_of(self._spec)

    def write_notebook(self, path: Place) -> Path:
        """Write the notebook that every pupil gets a copy of. A missing folder is made.

        A file is replaced only if this method wrote it, and nobody has edited its cells since.
        """
        notebook = path_ending(path, ".ipynb")
        require_replaceable(notebook)
        files.keep(notebook, pupil_notebook(self._spec, self._hand_in))
        if self._hand_in is not None:
            with suppress(OSError):  # it may be on a drive that only the pupils' computers have
                (notebook.parent / as_path("hand_in", self._hand_in)).mkdir(exist_ok=True)
        return notebook

    def write_worksheets(self, path: Place) -> tuple[Path, Path]:
        """Write a page to print for each board, and their answer keys in a second file."""
        sheets = path_ending(path, ".html")
        keys = sheets.with_stem(f"{sheets.stem}-answers")
        files.keep(sheets, worksheets(self._spec).encode("utf-8"))
        files.keep(keys, answer_keys(self._spec).encode("utf-8"))
        return sheets, keys

    def write_hand_in(self, name: str, *, folder: Place | None = None) -> Path:
        """Hand in from a cell: into `folder`, or else the assignment's, or else the current one."""
        place = as_path("folder", (self._hand_in or ".") if folder is None else folder)
        return self._change(lambda: self._assignment.hand_in(name)).write(place)

    def __repr__(self) -> str:
        spec = self._spec
        words, boards = counted(len(spec.words), "word"), counted(len(self.boards), "board")
        reasons = (f"Left out: {text} ({reason})" for text, reason in self._left_out.items())
        return "\n".join([f"{spec.title}: {words} on {boards}", *reasons])
