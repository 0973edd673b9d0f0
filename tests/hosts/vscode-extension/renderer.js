// In the webview: a widget's output. One that no kernel knows is left to its next MIME type.

export const activate = () => ({
  async renderOutputItem(output, element) {
    const { widgets } = window;
    const { model_id } = output.json();
    if (!widgets?.has_model(model_id))
      throw Object.assign(new Error(), { name: "vscode.fallbackToNextRenderer" });

    // The Jupyter extension's white comes last, so the board's rule has to win on its merits.
    const style = document.createElement("style");
    style.textContent = ".cell-output-ipywidget-background { background: white !important }";
    document.body.append(style);
    const node = document.createElement("div");
    node.className = "cell-output-ipywidget-background";
    // An output has a right-click menu only if something puts items in it.
    node.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: false });
    element.replaceChildren(node);

    const view = await widgets.create_view(await widgets.get_model(model_id), { el: node });
    await widgets.display_view(undefined, view, { node });
  },
});
