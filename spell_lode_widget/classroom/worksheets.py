"""Worksheets and answer keys, as HTML that prints a board to a page in black and white."""

import math
import re
from collections.abc import Iterable, Sequence
from html import escape

from spell_lode_widget.classroom.paper import Puzzle, puzzle_of
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.display.board import TILE, Backdrop, board_picture, letter, path_line
from spell_lode_widget.display.svg import FONT, element, text
from spell_lode_widget.lode.scoring import BOARD, WordPath
from spell_lode_widget.outputs import Kind
from spell_lode_widget.words.spelling import capitals

# A page's content fits the width of A4 and the height of Letter. No size is set, so both print.
_STYLE = f"""
@page {{ margin: 12mm }}
body {{ margin: 0; color: #000; background: #fff; font: 11pt/1.3 {FONT} }}
section {{ display: flex; flex-direction: column; max-width: 184mm; min-height: 245mm }}
section {{ margin: 0 auto; overflow-wrap: anywhere }}
section + section {{ break-before: page }}
@media screen {{ section {{ padding: 10mm 4mm; border-bottom: 1px dashed }} }}
header {{ display: flex; justify-content: space-between; align-items: baseline; gap: 8mm }}
header span {{ flex: none }}
h1 {{ margin: 0; font-size: 16pt }}
ol {{ margin: 3mm 0 0; padding-left: 6mm }}
figure {{ position: relative; flex: 1; min-height: 80mm; max-height: 165mm; margin: -8mm 0 0 }}
svg {{ position: absolute; width: 100%; height: 100% !important }}
ul {{ display: grid; grid-template-columns: 1fr 1fr; gap: 0.8em 8mm; margin: 0; padding: 0 }}
ul li {{ display: flex; flex-direction: column; justify-content: end; break-inside: avoid }}
.blanks {{ display: flex; gap: 1.5mm; height: 2.1em }}
.blanks i {{ flex: 0 1 6mm; border-bottom: 1px solid }}
"""
WORKSHEETS = Kind(
    "a set of worksheets",
    re.compile(rb"(?s)<!doctype html>.{,2000}</title><style>\s+@page .*?\.blanks i \{").match,
)
_LIST_POINTS = 380  # the height that is left for the words, under the smallest board
_COLUMN_POINTS = 245
_LETTER_EMS = 0.6  # in a wide font, with the waste at the ends of lines
_HOW = (
    "<b>Find the {mines} mines and cross them out.</b> A tile with a number is safe. The number "
    "counts the mines in the eight tiles around it. A tile with no number may be a mine, or safe.",
    "<b>Draw a line through each word,</b> then write it out. Each tile must touch the one before, "
    "corners too. Use a tile only once, and never a mine.",
)


def worksheets(spec: AssignmentSpec) -> str:
    pages = []
    for number, board in enumerate(spec.boards, start=1):
        puzzle = puzzle_of(board.state.layout)
        picture, how = _picture(puzzle, ()), "".join(f"<li>{step}</li>" for step in _HOW)
        steps = f"<ol>{how.format(mines=len(puzzle.mines))}</ol>"
        items = (_question(spec, target, n) for n, target in enumerate(board.targets, start=1))
        pages.append(
            _page(spec, number, "Name " + "_" * 26, f"{steps}<figure>{picture}</figure>", items)
        )
    return _document(spec.title, pages)


def answer_keys(spec: AssignmentSpec) -> str:
    key = "<p>The mines are crossed out, and a ring marks the first tile of each word.</p>"
    pages = []
    for number, board in enumerate(spec.boards, start=1):
        picture = _picture(puzzle_of(board.state.layout), board.targets)
        items = (_answer(spec, target, n) for n, target in enumerate(board.targets, start=1))
        pages.append(
            _page(spec, number, "<b>ANSWER KEY</b>", f"{key}<figure>{picture}</figure>", items)
        )
    return _document(f"{spec.title}: answers", pages)


def _question(spec: AssignmentSpec, target: WordPath, number: int) -> str:
    prompt = escape(spec.prompt(target.word))
    shown = f"<b>{prompt}</b>" if spec.show == "words" else prompt
    blanks = f'<span class="blanks">{"<i></i>" * len(target.word)}</span>'
    return _numbered(spec, number) + shown + blanks


def _answer(spec: AssignmentSpec, target: WordPath, number: int) -> str:
    word = _numbered(spec, number) + escape(spec.shown(target.word), quote=False)
    return f"<b>{word}</b>{' '.join(target.path)}"


def _numbered(spec: AssignmentSpec, number: int) -> str:
    """Spoken words have numbers, by which the teacher reads them out from the key."""
    return f"{number}. " if spec.show == "spoken" else ""


def _page(spec: AssignmentSpec, number: int, corner: str, body: str, items: Iterable[str]) -> str:
    heading = f"{escape(spec.title)}: board {number} of {len(spec.boards)}"
    size = _font_size([spec.prompt(target.word) for target in spec.boards[number - 1].targets])
    words = "".join(f"<li>{item}</li>" for item in items)
    header = f"<header><h1>{heading}</h1><span>{corner}</span></header>"
    return f'<section>{header}{body}<ul style="font-size:{size}pt">{words}</ul></section>'


def _font_size(prompts: Sequence[str]) -> int:
    """The largest size at which two columns of prompts, each above its blanks, fit the page."""
    longest = [max(map(len, prompts[n : n + 2])) for n in range(0, len(prompts), 2)]

    def height(size: int) -> float:
        lines = sum(math.ceil(length * _LETTER_EMS * size / _COLUMN_POINTS) for length in longest)
        return size * (1.3 * lines + 2.9 * len(longest))

    return next((size for size in range(11, 5, -1) if height(size) <= _LIST_POINTS), 5)


def _document(title: str, pages: Iterable[str]) -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>'
    body = "\n".join(pages)
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'


def _picture(puzzle: Puzzle, answers: tuple[WordPath, ...]) -> str:
    starts = {target.path[0] for target in answers}
    faces = {
        cell: _face(puzzle, cell, mined=bool(answers) and cell in puzzle.mines, ring=cell in starts)
        for cell in BOARD.cells
    }
    rows = (
        " ".join(f"{capitals(puzzle.letters[cell])}{puzzle.clues.get(cell, '')}" for cell in row)
        for row in BOARD.rows
    )
    return board_picture(
        BOARD,
        faces,
        backdrop=Backdrop(ground="none", ink="#000"),
        heading="",
        description="\n".join(rows),
        lines=[path_line(target.path, "#777") for target in answers],
    )


def _face(puzzle: Puzzle, cell: Cell, *, mined: bool, ring: bool) -> str:
    """A tile that is still to be decided has a heavy edge, which survives a photocopier."""
    clue = puzzle.clues.get(cell)
    edge = 2 if clue is None else 0.5
    parts = [
        element(
            "rect", width=TILE, height=TILE, rx=4, fill="none", stroke="#000", stroke_width=edge
        )
    ]
    if mined:
        cross = f"M7 7L{TILE - 7} {TILE - 7}M{TILE - 7} 7L7 {TILE - 7}"
        return parts[0] + element("path", d=cross, stroke="#000", stroke_width=4)
    if ring:
        parts.append(element("circle", cx=TILE / 2, cy=TILE / 2, r=12, fill="none", stroke="#000"))
    if clue is not None:
        parts.append(text(str(clue), TILE - 6.5, 7.5, 11.5, font_weight=700))
    return "".join([*parts, letter(puzzle.letters[cell], "#000")])
