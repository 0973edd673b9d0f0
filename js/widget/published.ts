/** Around a published board: Python's progress, a way to erase the saves, and the licences. */

import type { Loading } from "../transports/worker/protocol";
import type { WorkerTransport } from "../transports/worker/transport";
import { fill, h, patch, write } from "../ui/dom";

export function showPublishedStatus(
  root: HTMLElement,
  link: WorkerTransport,
  signal: AbortSignal,
  restart: () => void,
) {
  const words = h("span", "", { role: "status" });
  const bar = h("progress", "", { max: 100, "aria-label": "Loading Python" });
  const banner = h("div", "sl-loading", { hidden: true }, words, bar);
  const footer = h("div", "sl-footer");
  root.append(banner, footer);

  const loading = (state: Loading | null) => {
    const failed = state?.kind === "failed";
    const share = state?.kind === "loading" ? state.share : null;
    patch(banner, { hidden: !state, "data-failed": failed });
    patch(bar, { hidden: failed, value: share === null ? null : Math.round(share * 100) });
    write(words, failed ? `Python did not start. ${state.why}` : state ? "Getting ready…" : "");
  };

  const href = new URL("licences.html", link.files).href;
  const licences = h("a", "", { href, target: "_blank" }, "Licences");
  const eraser = textButton("Erase", () => {
    const keep = textButton("Keep them", () => {
      saved(true);
      eraser.focus();
    });
    const question = h("span", "", {}, "Erase this board's games, scores and progress?");
    fill(footer, question, textButton("Yes, erase", link.erase.bind(link)), keep);
    keep.focus();
  });
  const saved = (any: boolean) =>
    fill(footer, any && h("span", "", {}, "Saved in this browser"), any && eraser, licences);

  link.showPublishedStatus({ loading, saved, erased: restart }, signal);
}

function textButton(label: string, act: () => unknown): HTMLElement {
  const element = h("button", "", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}
