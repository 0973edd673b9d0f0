"""Make the README's pictures, by playing in real JupyterLab: `python run.py films`."""

import io
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Locator, expect, sync_playwright

from spell_lode_widget import lode, spellosion
from tests.browser.chromium import launch, new_context
from tests.browser.crossword import action, expect_turn
from tests.browser.lab import Notebook, Server
from tests.browser.playing import button, cell, middle

FOLDER = Path(__file__).parents[1] / "docs/films"
QUALITY = 72


class Camera:
    """Frames of one board, each shown for as long as it lasted."""

    def __init__(self, board: Locator) -> None:
        self._board = board
        self._frames: list[Image.Image] = []
        self._lengths: list[int] = []

    def roll(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (start := time.monotonic()) < end:
            shot = self._board.page.screenshot(clip=self._board.bounding_box())
            self._frames.append(Image.open(io.BytesIO(shot)).convert("RGB"))
            self._lengths.append(round(1000 * (time.monotonic() - start)))

    def save(self, name: str) -> None:
        first, *rest = self._frames
        first.save(
            FOLDER / f"{name}.webp",
            save_all=True,
            append_images=rest,
            duration=[*self._lengths[:-1], 2500],
            quality=QUALITY,
            minimize_size=True,
        )


def film_lode(notebook: Notebook) -> None:
    board = notebook.show("SpellLode(seed=3, deal='no-guess', save=False)")
    state, camera = lode.new_game(seed=3, deal="no-guess"), Camera(board)
    camera.roll(0.8)
    for mine in ("d4", "e5"):
        cell(board, mine).click(button="right")
        camera.roll(0.3)
    while state.status == "digging":
        state = state.play(move := lode.choose_move(state.view()))
        cell(board, move.split()[1]).click()
        camera.roll(0.15)
    for number, word in enumerate(lode.best_words(state.view())[:3]):
        cell(board, word.path[0]).hover()
        board.page.mouse.down()
        for name in word.path[1:]:
            board.page.mouse.move(*middle(cell(board, name)))
            camera.roll(0.08)
        board.page.mouse.up()
        camera.roll(0.4)
        if number == 1:
            shot = Image.open(io.BytesIO(board.page.screenshot()))
            shot.save(FOLDER / "jupyterlab.webp", quality=90)
        button(board, "Submit").click()
        camera.roll(0.8)
    camera.save("lode")


def film_spellosion(notebook: Notebook) -> None:
    """Go for pops, and guess the secret once there have been some."""
    board = notebook.show(
        "Spellosion(opponent='easy', seed=7, theme='animals', orbs_per_tile=2, save=False)"
    )
    state = spellosion.new_game(seed=7, theme="animals", orbs_per_tile=2)
    camera = Camera(board)
    for _ in range(5):
        view = state.view(0)
        plays = [spellosion.preview(view, play.move) for play in spellosion.legal_plays(view)]
        best = max(plays, key=lambda play: (len(play.pops), len(play.words[0]) == 4))
        expect_turn(board)
        for name in (name for name in best.letters if name not in view.letters):
            cell(board, name).press(best.letters[name])
            camera.roll(0.1)
        camera.roll(0.5)
        button(board, "Play").click()
        state = state.play(best.move)
        while state.turn == 1:
            state = state.play(spellosion.choose_move(state.view(1), level="easy"))
        while not action(board, "pass").is_enabled():
            camera.roll(0.1)
        camera.roll(0.8)
    action(board, "guess").click()
    for letter in f"{state.secret}\n":
        board.page.keyboard.type(letter)
        camera.roll(0.15)
    expect(board.locator(".sl-card")).to_contain_text("You win!")
    camera.roll(1.5)
    camera.save("spellosion")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder)).running() as server,
    ):
        notebook = Notebook(new_context(launch(playwright), []).new_page(), server)
        notebook.page.evaluate("jupyterapp.shell.currentWidget.context.rename('games.ipynb')")
        film_lode(notebook)
        notebook.use_theme("Dark")
        film_spellosion(notebook)


if __name__ == "__main__":
    main()
