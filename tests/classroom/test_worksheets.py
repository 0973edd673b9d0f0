import pytest

from spell_lode_widget.classroom.paper import puzzle_of
from spell_lode_widget.classroom.worksheets import answer_keys, worksheets
from spell_lode_widget.lode.scoring import BOARD
from tests.classroom.pupils import WORDS, spec


def solved_by_pencil(clues):
    """The tiles left over once a pupil has ticked off every tile that one clue shows safe."""
    safe, mines = set(clues), set()
    for _ in BOARD.cells:
        for cell, clue in clues.items():
            around = set(BOARD.around[cell])
            if len(around - safe) == clue:
                mines |= around - safe
            if len(around & mines) == clue:
                safe |= around - mines
    return set(BOARD.cells) - safe


@pytest.mark.parametrize("seed", range(5))
def test_a_paper_puzzle_is_solved_one_clue_at_a_time_and_holds_its_words(seed):
    for board in spec(seed=seed).boards:
        puzzle = puzzle_of(board.state.layout)
        tiles = dict(zip(BOARD.cells, "".join(board.state.layout), strict=True))
        assert solved_by_pencil(puzzle.clues) == {cell for cell in tiles if tiles[cell] == "*"}
        assert len(puzzle.clues) <= 40
        assert all(puzzle.letters[cell].isalpha() for cell in BOARD.cells)
        for target in board.targets:
            assert "".join(puzzle.letters[cell] for cell in target.path) == target.word


def test_only_the_answer_key_names_words_that_are_set_by_definition():
    set_work = spec(show="definitions")
    assert not [word for word in WORDS if word in worksheets(set_work).lower()]
    assert all(word.upper() in answer_keys(set_work) for word in WORDS)


def test_a_teachers_text_stays_text():
    page = worksheets(spec({"island": "<script>land</script>"}, show="definitions"))
    assert "<script>" not in page
    assert "&lt;script&gt;land" in page
