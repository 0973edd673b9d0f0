"""The peer that a board is compared with: the least anywidget that answers a click."""

ECHO = '''
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const echo = Object.assign(document.createElement("button"), { className: "echo" });
      const show = () => { echo.textContent = model.get("count") };
      echo.addEventListener("click", () => model.send({}));
      model.on("change:count", show);
      show();
      el.append(echo);
    } }"""
    count = traitlets.Int().tag(sync=True)

    def __init__(self):
        super().__init__()
        self.on_msg(Echo.answer)

    def answer(self, *_):
        self.count += 1
'''
