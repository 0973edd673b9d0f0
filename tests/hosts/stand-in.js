// What the Jupyter extension and anywidget do for a widget, as far as a board can tell.
// biome-ignore lint/correctness/noUnusedVariables: the output that holds this script calls it
async function mount(state) {
  const listeners = [];
  const emit = (name, value) => {
    for (const [heard, listener] of listeners) if (heard === name) listener(value);
  };
  const model = {
    get: (name) => state[name],
    set: (name, value) => Object.assign(state, { [name]: value }),
    save_changes() {},
    on: (name, listener) => listeners.push([name, listener]),
    async send(message) {
      const { replies, view } = await window.tellPython(state.id, message);
      for (const reply of replies) emit("msg:custom", reply);
      if (view.revision === state.view.revision) return;
      state.view = view;
      emit("change:view");
    },
  };

  // The extension's white comes last, so the board's rule has to win on its merits.
  const style = document.createElement("style");
  style.textContent = ".cell-output-ipywidget-background { background: white !important }";
  document.body.append(style);
  const output = document.getElementById("output");
  output.className = "cell-output-ipywidget-background";
  // An output has a right-click menu only if something puts items in it.
  output.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: false });

  const bundle = URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" }));
  const el = output.appendChild(document.createElement("div"));
  (await import(bundle)).default.render({ model, el });
}
