// In the webview: VS Code's own widget manager, on a real kernel of a Jupyter server.

import { KernelManager, ServerConnection } from "@jupyterlab/services";
import { activate as defineWidgets } from "@vscode/jupyter-ipywidgets8";

function runScript(path) {
  const src = new URL(`node_modules/${path}`, import.meta.url);
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );
}

async function connect(server) {
  await runScript("requirejs/require.js");
  const anywidget = new URL("node_modules/anywidget/dist/index", import.meta.url).href;
  window.requirejs.config({ paths: { anywidget } });
  defineWidgets();
  window.vscIPyWidgets8.load();

  const { origin, searchParams } = new URL(server);
  const serverSettings = ServerConnection.makeSettings({
    baseUrl: origin,
    wsUrl: origin.replace("http", "ws"),
    token: searchParams.get("token"),
    appendToken: true,
    init: { credentials: "omit" },
  });
  const kernels = new KernelManager({ serverSettings });
  await kernels.ready; // or its first list may lack the new kernel, which it would then drop
  const kernel = await kernels.startNew();
  const loader = { widgetsRegisteredInRequireJs: new Set(["anywidget"]) };
  window.widgets = new window.vscIPyWidgets.WidgetManager(kernel, document.body, loader, () => {});
  return kernel;
}

export function activate({ onDidReceiveKernelMessage, postKernelMessage }) {
  let kernel;
  onDidReceiveKernelMessage(async ({ code, server }) => {
    kernel ??= connect(server);
    const future = (await kernel).requestExecute({ code });
    const bundles = [];
    future.onIOPub = ({ content: { data, comm_id, traceback } }) => {
      if (traceback) throw new Error(traceback.join("\n"));
      if (data && !comm_id) bundles.push(data);
    };
    await future.done;
    postKernelMessage(bundles);
  });
  postKernelMessage("listening");
}
