"""Read a teacher's own word list, typed or in a file.

Every piece of the input ends up as an entry, as a definition, or skipped with a reason. Only
numbering, bullets and separators are dropped. A list that is mostly unclear is refused.

`delimited`, `workbook` or `json_lists` makes `rows`. `table` sets aside their `headings`, chooses
the `columns` of words, and has `phrasing` take each cell apart. The headings then make `sections`.
"""

from spell_lode_widget.words.importing.reading import read_list, read_rows
from spell_lode_widget.words.word_list import ChoiceNeeded, Entry, WordList

__all__ = ["ChoiceNeeded", "Entry", "WordList", "read_list", "read_rows"]
