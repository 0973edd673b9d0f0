"""The Assignment widget: a spelling list as boards for a whole class."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from spell_lode_widget.classroom.builder import Words, build_spec, read_words, skipped_lines
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.notebook import PUPILS_NOTEBOOK, pupil_notebook
from spell_lode_widget.classroom.pupil import assignment_session
from spell_lode_widget.classroom.pupil.hand_in import HandingIn
from spell_lode_widget.classroom.report import spec_of
from spell_lode_widget.classroom.spec import AssignmentSpec, Difficulty, Show
from spell_lode_widget.classroom.worksheets import WORKSHEETS, answer_keys, worksheets
from spell_lode_widget.core.arguments import as_path, path_ending
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.features.play import Play
from spell_lode_widget.lessons.syllabus import Source
from spell_lode_widget.lode.series import Board
from spell_lode_widget.outputs import Folder, NamedFile, write_outputs
from spell_lode_widget.storage.store import home_store
from spell_lode_widget.widgets.board import BoardWidget

Place = str | os.PathLike[str]

_NAMED_IN_NOTICE = 6


class Assignment(BoardWidget):
    """A spelling list as `no-guess` boards. It displays as the pupils will see it.

    `words` is a word file, pasted text, a list, a dict of definitions or a `Lexicon`. With none, a
    short list comes ready. `column` and `sheet` say where in a table the words are, and `section`
    which week of a term's list to set. The same arguments always deal the same boards. `show` is
    "words", "definitions" or "spoken", in a voice for `language`. `lessons` are shipped courses and
    lessons, or your own files and dicts. `hand_in` is the folder for pupils' files, which are
    otherwise downloads. A corrected list `replaces` the `Assignment`, link, code or notebook that
    pupils have, and they keep their work.

    >>> Assignment("a, don't, ice cream, años, 4th", title="Week 3", difficulty="easy")
    Week 3: 4 words on 1 board
    Left out: 4th (is not a word or a short phrase)
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        title: str | None = None,
        seed: Seed = 1,
        show: Show = "words",
        language: str = "en",
        difficulty: Difficulty = "normal",
        lessons: Source | Iterable[Source] = ("lode",),
        hints: bool = True,
        undo: bool = True,
        reveal: bool = True,
        hand_in: Place | None = None,
        column: str | int | None = None,
        sheet: str | None = None,
        section: str | None = None,
        replaces: Self | Place | None = None,
        **traits: Any,
    ) -> None:
        read, own_title = read_words(words, column=column, sheet=sheet, section=section)
        if not isinstance(replaces, Assignment | str | os.PathLike | None):
            kinds = "an Assignment, or its link, code or notebook"
            raise TypeError(f"replaces must be {kinds}, not {quoted(replaces)}.")
        spec, left_out = build_spec(
            read.entries,
            title=own_title if title is None else title,
            seed=seed,
            show=show,
            language=language,
            difficulty=difficulty,
            lessons=lessons,
            hints=hints,
            undo=undo,
            reveal=reveal,
            replaces=None if replaces is None else spec_of(replaces),
            keep_boards=False,
        )
        self._open(spec, skipped_lines(read) | left_out, hand_in, traits)

    @classmethod
    def from_code(cls, code: str, *, hand_in: Place | None = None, **traits: Any) -> Self:
        """The assignment in a `code`, as a pupils' notebook opens it."""
        cls._refuse_unknown(traits, "Assignment.from_code()")
        widget = cls.__new__(cls)
        widget._open(spec_from(code), {}, hand_in, traits)
        return widget

    def _open(
        self, spec: AssignmentSpec, left_out: dict[str, str], hand_in: Place | None, traits: Any
    ) -> None:
        folder = None if hand_in is None else as_path("hand_in", hand_in).absolute()
        self._spec, self._left_out = spec, left_out
        self._hand_in = None if hand_in is None else os.fspath(hand_in)
        session = assignment_session(spec, home_store(), folder)
        if left_out:
            named = [*left_out][:_NAMED_IN_NOTICE] + ["more"] * (len(left_out) > _NAMED_IN_NOTICE)
            session.feature(Play).table.notify(f"Left out: {listed(named)}. See .left_out for why.")
        super().__init__(session, "assignment", **traits)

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
        content = pupil_notebook(self._spec, self._hand_in)
        write_outputs(NamedFile(notebook, content, PUPILS_NOTEBOOK))
        if self._hand_in is not None:
            with suppress(OSError):  # it may be on a drive that only the pupils' computers have
                (notebook.parent / as_path("hand_in", self._hand_in)).mkdir(exist_ok=True)
        return notebook

    def write_worksheets(self, path: Place) -> tuple[Path, Path]:
        """Write a page to print for each board, and their answer keys in a second file."""
        sheets = path_ending(path, ".html")
        keys = sheets.with_stem(f"{sheets.stem}-answers")
        write_outputs(
            NamedFile(sheets, worksheets(self._spec).encode(), WORKSHEETS),
            Folder(keys.parent, {keys.name: answer_keys(self._spec).encode()}),
        )
        return sheets, keys

    def write_hand_in(self, name: str, *, folder: Place | None = None) -> Path:
        """Hand in from a cell: into `folder`, or else the assignment's, or else the current one."""
        place = as_path("folder", (self._hand_in or ".") if folder is None else folder)
        handing_in = self._session.feature(HandingIn)
        return self._change(lambda: handing_in.hand_in_for_cell(name)).write(place)

    def __repr__(self) -> str:
        spec = self._spec
        words, boards = counted(len(spec.words), "word"), counted(len(self.boards), "board")
        reasons = (f"Left out: {text} ({reason})" for text, reason in self._left_out.items())
        return "\n".join([f"{spec.title}: {words} on {boards}", *reasons])
