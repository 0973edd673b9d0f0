"""What users do, written once for every host and browser. Each journey has a notebook's cell."""

from collections.abc import Callable
from dataclasses import dataclass

from spell_lode_widget import lode
from spell_lode_widget.classroom.report import spec_of
from tests.browser.reading import DUEL, LOST
from tests.classroom.pupils import Pupil
from tests.hosts.tabs import tile
from tests.lode.boards import QUARRY

FLAG = '[data-icon="flag"]'
VOICE = ".sl-announcer"


@dataclass(frozen=True)
class Journey:
    cell: str
    take: Callable


JOURNEYS: list[Journey] = []


def journey(*lines):
    """Add a journey, which is given the board that these lines show, and its host."""
    return lambda take: JOURNEYS.append(Journey("\n".join(lines), take))


@journey(f"sl.SpellLode(sl.lode.new_game(layout={QUARRY}))")
def play_a_round_to_the_end_and_review_it(board, host):
    board.flag("a7")
    board.see(f"{tile('a7')} {FLAG}")
    board.click(tile("a1"))
    board.see(f'{tile("h1")}[data-look="open"]', "S")
    board.drag(*(board.see(tile(f"{column}1")) for column in "abcdefgh"))
    board.see(".sl-verdict", "180 points, +3 hearts")
    board.press("Submit")
    board.see(f'{tile("a1")}[data-look="used"]')
    board.type("gold\n")
    board.see(VOICE, "GOLD earns 40 points")
    board.press("Finish")
    board.see(".sl-card", "Lode complete!")
    board.press("Review")
    board.see(".sl-pane", "accuracy")


@journey(f"sl.{DUEL})")
def beat_the_computer_and_review_the_game(board, host):
    board.drag(board.see(".sl-rack-tile", "L"), board.see(tile("d5")))
    board.see(tile("d5"), "L")
    board.click(tile("e5"))
    board.type("oot\n")
    board.see(".sl-log", "LOOT")
    board.see(".sl-log li:nth-child(2)")
    board.press("Guess")
    board.type("wolf\n")
    board.see(".sl-card", "You win!")
    board.press("Review")
    board.see(".sl-pane", "accuracy")


@journey("sl.SpellLode(seed=3, deal='no-guess')")
def follow_a_hint(board, host):
    safe = lode.hint(lode.new_game(seed=3, deal="no-guess").view()).move.removeprefix("dig ")
    board.press("Hint")
    board.see(".sl-hints", "Hint 1 of 3")
    while not board.count("button", "Do it"):
        board.press("More")
    board.see(f'{tile(safe)}[data-mark="good"]')
    board.press("Do it")
    board.see(f'{tile(safe)}[data-look="open"]')


@journey(f"sl.Replay(sl.{LOST})")
def step_through_a_replay(board, host):
    board.see(".sl-pane", "accuracy")
    board.press("Forward")
    board.see(".sl-counter", "Move 1 of 4")
    board.press("Play")
    board.see(".sl-counter", "Move 4 of 4")


@journey(
    "row = sl.Board(sl.lode.position(['###', '121'], mines=2), marks={'a2': 'clue'})",
    "row.on_click(lambda cell: row.show(sl.lode.prove(row.position, cell)))",
    "row",
)
def draw_from_a_cell(board, host):
    board.see(f'{tile("a2")}[data-mark="clue"]')
    board.click(tile("b1"))
    board.see(f"{tile('b1')}[data-selected]")
    if host.runs_cells:
        board.see(".sl-said", "b1 is safe")


@journey("sl.Lesson('spellosion/first-word')")
def take_a_lesson(board, host):
    board.click(tile("e5"))
    board.press("Next")
    board.click(tile("d5"))
    board.type("cat\n")
    board.see(VOICE, "Yes!")
    board.press("Next")
    board.press("7")
    board.press("Next")
    board.see(".sl-card", "6 of 6 stars")


@journey("sl.Classroom(site='https://school.example/')")
def set_a_list_and_mark_a_class(board, host):
    board.click('[aria-label="Your word list"]')
    board.paste("because, friend")
    board.press("Read the list")
    board.press("Next: share it")
    pupil = Pupil(spec_of(board.read('[aria-label="The pupils\' link"]'))).solve()
    pupil.do("rename", text="Otter")
    board.click("nav button", "Mark the work")
    board.click("summary", "Paste pupils' codes")
    board.click('[aria-label="Pupils\' codes"]')
    board.paste(pupil.do("code")["code"])
    board.press("Add the codes")
    for mark in ("Otter", "2 of 2", "220"):  # by the rules, 130 for seven letters and 90 for six
        board.see("tbody tr", mark)


@journey("sl.SpellLode(seed=7)")
def reload_go_on_and_delete_the_game(board, host):
    dealt = lode.new_game(seed=7)
    mines = [name for name in sorted(dealt.view().covered) if dealt.play(f"dig {name}").view().hit]
    board.flag(mines[0])
    board.see(f"{tile(mines[0])} {FLAG}")

    host.reload()
    board.see(f"{tile(mines[0])} {FLAG}")
    for mine in mines[1:4]:
        board.click(f"{tile(mine)}:not([inert] *)")
        board.see(f'{tile(mine)}[data-look="hit"]')
    board.see(".sl-card", "Out of hearts")

    board.press("Games")
    board.see(".sl-saved", "4 moves")
    saved = board.count(".sl-saved")
    board.press("Delete")
    board.see("[role=dialog]", "Delete this game?")
    board.press("Delete")
    board.see('[role=dialog][aria-label="Your games"]')
    assert board.count(".sl-saved") == saved - 1
    board.press("Close")
    board.see(VOICE, "was deleted, so here is a new one")
    board.flag("h8")
    board.see(f"{tile('h8')} {FLAG}")
