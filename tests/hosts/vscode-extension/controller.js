// In the extension host: a notebook's kernel, which hands each cell to `kernel.js` in the webview.

const vscode = require("vscode");

function outputOf(bundle) {
  const { json, text } = vscode.NotebookCellOutputItem;
  const item = ([mime, value]) => (mime.endsWith("json") ? json : text)(value, mime);
  return new vscode.NotebookCellOutput(Object.entries(bundle).map(item));
}

exports.activate = ({ extensionUri }) => {
  // A webview says when it listens, and then answers each cell with its outputs.
  const webviews = new Map();
  const webviewOf = (notebook) => {
    if (!webviews.has(notebook)) webviews.set(notebook, { listening: Promise.withResolvers() });
    return webviews.get(notebook);
  };
  const hear = ({ editor, message }) => {
    const { listening, outputs } = webviewOf(editor.notebook);
    (message === "listening" ? listening : outputs).resolve(message);
  };
  const run = async (cells, notebook) => {
    const webview = webviewOf(notebook);
    await webview.listening.promise;
    for (const cell of cells) {
      const execution = controller.createNotebookCellExecution(cell);
      execution.start();
      await execution.clearOutput();
      webview.outputs = Promise.withResolvers();
      controller.postMessage({ code: cell.document.getText(), server: process.env.KERNELS });
      await execution.replaceOutput((await webview.outputs.promise).map(outputOf));
      execution.end(true);
    }
  };

  const script = vscode.Uri.joinPath(extensionUri, "bundled-kernel.js");
  const controller = vscode.notebooks.createNotebookController(
    "python",
    "jupyter-notebook",
    "Python",
    run,
    [new vscode.NotebookRendererScript(script)],
  );
  controller.onDidReceiveMessage(hear);
};
