"""A player who cannot see: keys go in, and a simulated screen reader's speech comes out."""

from pathlib import Path

from playwright.sync_api import Locator

from tests.browser.playing import press_anew

_READER = Path(__file__).parents[2] / "node_modules/@guidepup/virtual-screen-reader"
_START = """async (board, source) => {
  const script = new Blob([source], { type: "text/javascript" });
  const { Virtual } = await import(URL.createObjectURL(script));
  window.reader = new Virtual();
  await reader.start({ container: board });
}"""
_SAYS = """async ([text, from]) => {
  for (const end = Date.now() + 15000; Date.now() < end; await new Promise(requestAnimationFrame)) {
    if ((await reader.spokenPhraseLog()).slice(from).some(said => said.includes(text))) break;
  }
  return reader.spokenPhraseLog();
}"""


class Listener:
    def __init__(self, board: Locator) -> None:
        self._page = board.page
        self.transcript: list[str] = []
        self._since = 0
        board.evaluate(_START, (_READER / "lib/esm/index.browser.js").read_text("utf-8"))

    def press(self, key: str) -> None:
        self._catch_up()
        self._page.keyboard.press(key)

    def go_on(self) -> None:
        """Press the Next button, once it is heard to have the focus."""
        self.hear("button, Next")
        self._catch_up()
        press_anew(self._page, "Enter")

    def type(self, text: str) -> None:
        self._catch_up()
        self._page.keyboard.type(text)

    def hear(self, text: str) -> str:
        """Wait for the first phrase since the last key that has this text in it."""
        self.transcript = self._page.evaluate(_SAYS, [text, self._since])
        news = self.transcript[self._since :]
        assert any(text in said for said in news), f"{text!r} was not said, only {news}"
        return next(said for said in news if text in said)

    def tab_to(self, text: str) -> None:
        for _ in range(30):
            self.press("Tab")
            self._page.evaluate("new Promise(next => setTimeout(next))")  # as the reader does
            self._catch_up()
            if text in self.transcript[-1]:
                return
        raise AssertionError(f"Tab never reaches {text!r}")

    def stop(self) -> None:
        self._catch_up()
        self._page.evaluate("reader.stop()")

    def _catch_up(self) -> None:
        self.transcript = self._page.evaluate("reader.spokenPhraseLog()")
        self._since = len(self.transcript)
