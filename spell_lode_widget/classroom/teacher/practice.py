"""Practice: a new assignment of the words that a pupil, or the class, has got wrong."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from spell_lode_widget.classroom.teacher.draft import deal, new_draft, rows_of_targets, title_of
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.records import StoredVersion, version_of
from spell_lode_widget.core import limits
from spell_lode_widget.session.feature import require
from spell_lode_widget.words.spelling import tiles_for

_CLASS_WORDS = 10  # between them, thirty pupils miss nearly every one


class Wrong(NamedTuple):
    word: str
    version: StoredVersion

    @property
    def written(self) -> str:
        return self.version["words"][self.word]

    @property
    def meaning(self) -> str:
        rows = (row for row in self.version["draft"]["rows"] if tiles_for(row["word"]) == self.word)
        return next((row["definition"] for row in rows), "")


def most_missed(everyone: Iterable[Sequence[Wrong]]) -> list[Wrong]:
    wrongs = [wrong for some in everyone for wrong in some]
    by_word, counts = {each.word: each for each in wrongs}, Counter(each.word for each in wrongs)
    return [by_word[word] for word, _ in counts.most_common(_CLASS_WORDS)]


def set_practice(book: Markbook, pupil: str | None, words: Sequence[Wrong]) -> None:
    """Share some words on new boards. Only the teacher's record says which pupil they are for."""
    require(words, "No word was missed, so there is nothing to practise.")
    school, rows = book.open_class, rows_of_targets((each.written, each.meaning) for each in words)
    begun = school.hand_ins()
    for key, version in school.assignments().items():
        same = version["practice"] and (version["pupil"], version["draft"]["rows"]) == (pupil, rows)
        if same and key not in begun:
            return book.show("share", key)
    latest, assignment = words[0].version, secrets.token_hex(4)
    one_week = all(each.version is latest for each in words) and not latest["practice"]
    title = f"{title_of(latest['draft'])}: practice" if one_week else "Practice"
    draft = new_draft(title[-limits.NAME_CHARACTERS :], rows, latest["draft"])
    draft.update({"seed": int(assignment[:4], 16), "lessons": [], "own_lessons": []})
    if draft["show"] == "definitions" and not all(row["definition"].strip() for row in rows):
        draft["show"] = "words"
    spec, left_out = deal(draft, assignment)
    spec = replace(spec, practice=pupil is not None)
    school.keep({**version_of(spec, draft, left_out), "practice": True, "pupil": pupil})
    return book.show("share", assignment)
