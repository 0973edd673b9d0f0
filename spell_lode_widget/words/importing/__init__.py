"""Read a teacher's own word list from a text file or a workbook.

`delimited` or `workbook` turns the file into rows. `table` walks them: it sets aside the `headers`
and `headings`, chooses the `columns` of words, and has `phrasing` take each cell apart. `reading`
gathers the result.
"""

from spell_lode_widget.words.importing.reading import WordFile, read_word_file

__all__ = ["WordFile", "read_word_file"]
