"""Split text into rows. Most of its lines decide how, since a file's name often misleads."""

import csv
import re
from collections import Counter
from functools import partial

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing import labels, phrasing
from spell_lode_widget.words.importing.phrasing import defining, has_letters, is_word, unmarked
from spell_lode_widget.words.importing.rows import SAMPLE, Sheet, as_rows, too_long
from spell_lode_widget.words.word_list import check_definition

_LINE_ENDS = "\n\v\f\x85\u2028\u2029"
_DELIMITER = re.compile(r"[\t|]|[,;] ?")
_GAP = re.compile(r"(?<=[\w.)]) {2,}+(?=[\w\"(])")
_EXCEL_HINT = re.compile(r'"?sep=([\t,;|])"?[\t,;|]*')
_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n(?:[ -] .*\n)*)+(?=---\n)")
_LINK = re.compile(r"\[([^\[\]\n]++)\](?=\([^()\s]*[/.#][^()\s]*\))")
# A word whose definition follows with nothing between: it is in capitals or bold, or the
# definition opens with a part of speech, an article or a dash.
_HEADWORD = re.compile(
    r"(?:[A-Z]{2,}+|\w++\*\*)(?= [a-zA-Z<{\[].*[a-z])"
    r"|\w++(?= \(?(?:n|v|adj|adv|prep|pron|conj)[.)]+,? \w| (?:an?|to) \w+,? \w| [-–—]\w)"
)
_COUNTED = re.compile(r"^(\S*[^\W\d]) ++(\d[\d,.]*+%?) *+$")
_ONLY_WORDS = re.compile(r"[\w'’]++(?:(?: ?[,;|] ?| [-–] )[\w'’]++)+")
_BETWEEN_WORDS = re.compile(r" ?[,;|] ?| [-–] ")


def text_rows(text: str, name: str, *, tabular: bool, typed: bool, of_words: bool) -> Sheet:
    """The rows of some text. `tabular` says that its name promises CSV.

    Only a list `of_words` is taken apart where it has no delimiter.
    """
    # Counted before any is split off, so that a file past the limit is refused at once.
    if sum(map(text.count, _LINE_ENDS + "\t,;|")) > limits.WORD_FILE_CELLS:
        raise too_long(name)
    text = _FRONT_MATTER.sub(lambda found: re.sub(r"\n(?=.)", "\n# ", found[0]), text)
    lines = re.split(f"[{_LINE_ENDS}]", _LINK.sub(r"\1 ", text))
    if len(lines) - lines.count("") > limits.WORD_FILE_LINES:
        raise too_long(name)
    for line in lines:  # A huge definition is refused before every pattern has been run over it.
        if len(line) > csv.field_size_limit() and (sides := defining(line[:SAMPLE])):
            check_definition(sides[0], line[line.index(sides[1]) :].strip())
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    lines = _punctuated(lines, typed) if of_words else lines
    delimiter = hint[1] if hint else _delimiter(_sample(lines), tabular)
    if delimiter in ("", "  "):
        cells = map(_GAP.split, lines) if delimiter else ([line] for line in lines)
        return Sheet(as_rows(enumerate(cells, 1), name))
    try:
        return Sheet(as_rows(_records(lines, delimiter[0]), name), running=len(delimiter) > 1)
    except csv.Error:
        trouble = f"has a cell of more than {csv.field_size_limit():,} characters."
        raise LexiconError(f"{name} {trouble} Put one word on each line.") from None


def _sample(lines: list[str]) -> list[str]:
    said = (unmarked(line.strip(" ")) for line in lines[: 10 * SAMPLE] if has_letters(line))
    return [line for line in said if not line.startswith(("# ", "##"))]


def _punctuated(lines: list[str], typed: bool) -> list[str]:
    """Lines with commas between their words and a sign before a definition, if most lack them."""
    sample = _sample(lines)
    if 2 * sum(bool(_HEADWORD.match(line)) for line in sample) > len(sample):
        return [_defined(line) for line in lines]
    counted = [found[1] for line in sample if (found := _COUNTED.fullmatch(line))]
    if 2 * len(set(counted)) > len(sample) > 1:  # not "Week 1", "Week 2"
        return [x if labels.is_numbered(x) else _COUNTED.sub(r"\1\t\2", x) for x in lines]
    if _is_spaced_list(sample, typed):
        return [line if _is_spaced_title(line) else ", ".join(line.split()) for line in lines]
    signs = [_BETWEEN_WORDS.findall(line) for line in sample if _ONLY_WORDS.fullmatch(line)]
    uneven = len(set(map(len, signs))) > 1 and any(len(set(found)) > 1 for found in signs)
    if (uneven and 2 * len(signs) > len(sample)) or any(s.count(" - ") > 1 for s in signs):
        return [_BETWEEN_WORDS.sub(", ", x) if _ONLY_WORDS.fullmatch(x) else x for x in lines]
    said = [unmarked(line.strip()) for line in lines[: 10 * SAMPLE]]
    below = [n for n in range(1, len(said)) if is_word(said[n - 1]) and _is_definition(said[n])]
    if 3 * len(below) > len(sample) > 3 and len(said) == len(lines):
        for n in below:
            lines[n - 1 : n + 1] = f"{lines[n - 1]} = {said[n]}", ""
    return lines


def _defined(line: str) -> str:
    text = unmarked(line.strip())
    if not (head := _HEADWORD.match(text)):
        return line
    return f"{line[: line.index(text)]}{head[0]} = {text[head.end() :].lstrip(' -–—')}"


def _is_definition(text: str) -> bool:
    opens = text.lower().startswith(("a ", "an ", "to ")) or phrasing.sounds_like_definition(text)
    return opens and not defining(text)


def _is_spaced_list(sample: list[str], typed: bool) -> bool:
    """Whether single spaces divide words, as in "cat dog sun", and not the parts of phrases."""
    lines = [line.split() for line in sample if not _is_spaced_title(line)]
    words = [word for line in lines for word in line]
    if not all(map(is_word, words)) or any(map(_DELIMITER.search, sample)):
        return False
    if len(lines) == 1:
        return len(words) > 2 or all(len(word) > 3 for word in words)  # not "ice cream"
    # In a file, such lines are more often a dictionary's.
    little = sum(word.lower() in ("a", "an", "the", "to", "of") for word in words)
    return typed and 2 * len(words) > 5 * len(lines) and 8 * little <= len(words)


def _is_spaced_title(line: str) -> bool:
    return line.startswith("#") or (not line.islower() and bool(labels.TITLE.search(line)))


def _delimiter(sample: list[str], tabular: bool) -> str:
    """What divides the columns, or "" for a list whose lines are each read whole."""
    votes = Counter(map(_first_delimiter, sample))
    undivided, defined = votes.pop("", 0), votes.pop(":", 0)
    best = max(votes, key=votes.__getitem__, default="")
    count = sum(votes[found] for found in votes if found[0] == best[0])
    agreed = tabular or best == "\t" or count >= undivided + defined
    return best if agreed and count >= defined else ""


def _first_delimiter(line: str) -> str:
    """The delimiter that comes first on a line: ":" for any before a definition, "" for none."""
    line = phrasing.unbracketed(re.sub(r'"[^"]*"', "x", line))
    found = _DELIMITER.search(line) or _GAP.search(line)
    sign = found[0][:2] if found else ""
    if sign in (", ", "; ") and "\t" in line:
        return "\t"
    sides = defining(line[: found.start()] if found and sign != ", " else line)
    return ":" if sides and sides[1] and (found or is_word(sides[0])) else sign


def _records(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """CSV records, each with the number of its first line."""
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    reader = read((f"{line}\n" for line in lines), strict=True)
    try:
        return [(reader.line_num - "".join(row).count("\n"), _mended(row)) for row in reader]
    except csv.Error:  # A stray quote must not swallow the words on the lines below it.
        return [(number, _mended(next(read([line])))) for number, line in enumerate(lines, 1)]


def _mended(cells: list[str]) -> list[str]:
    """Cells with a bracket that was cut in two put together again."""
    for at in reversed(range(1, min(len(cells), SAMPLE))):
        if cells[at].count(")") > cells[at].count("(") and "(" in "".join(cells[:at]):
            cells[at - 1 : at + 1] = [f"{cells[at - 1]}, {cells[at]}"]
    return cells
