/** Whether a board has a kernel, and what it says if it has none. */

import type { AnyModel } from "@anywidget/types";
import { commTransport } from "./comm";
import type { Transport } from "./transport";

const PATIENCE = 1000; // ms for which a portable board waits to hear from a kernel
const SAVED_STATE = 'script[type="application/vnd.jupyter.widget-state+json"]';
const NO_KERNEL =
  "This needs a running kernel, and this page has none. Open the notebook in Jupyter to play.";

/** Our own pages say so. Those of nbconvert and Sphinx hold their widgets' state in a script. */
export function isPublished(model: AnyModel): boolean {
  if (model.get("_portable")?.published) return true;
  return !hostHasKernel(model) && document.querySelector(SAVED_STATE) !== null;
}

/** A busy kernel answers nothing, so it is asked only if neither the page nor the host can say. */
export async function hasKernel(model: AnyModel): Promise<boolean> {
  if (isPublished(model)) return false;
  if (hostHasKernel(model)) return true;
  const probe = new AbortController();
  const comm = commTransport(model);
  return new Promise<boolean>((resolve) => {
    comm.listen((message) => message.kind === "reply" && resolve(true), probe.signal);
    comm.send({ id: "kernel?", kind: "sync" });
    setTimeout(resolve, PATIENCE, false);
  }).finally(() => probe.abort());
}

/** For a published board that is not portable: its last screen, and nobody to answer it. */
export function noKernel<Screen>(model: AnyModel): Transport<Screen> {
  return {
    silence: null,
    send() {},
    listen(listener) {
      listener({ kind: "screen", screen: model.get("view") });
      listener({ kind: "status", text: NO_KERNEL });
    },
  };
}

function hostHasKernel(model: AnyModel): boolean {
  try {
    return Boolean((model.widget_manager as { kernel?: unknown }).kernel);
  } catch {
    return false; // some hosts have no widget manager, and throw when asked for it
  }
}
