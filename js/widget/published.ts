/** Around a published board: Python's progress, a way to erase the saves, and the licences. */

import type { Loading } from "../transports/worker/protocol";
import type { Purpose, WorkerTransport } from "../transports/worker/transport";
import { fill, h, patch, write } from "../ui/dom";

const RESTORING = "Restoring your saved game…";
const STILL_RESTORING = "Still restoring your saved game. Try that again in a moment.";

export function showPublishedStatus(
  root: HTMLElement,
  link: WorkerTransport,
  signal: AbortSignal,
  { restart, needsPython }: { restart: () => void; needsPython: boolean },
) {
  const words = h("span", "", { role: "status" });
  const bar = h("progress", "", { max: 100, "aria-label": "Loading Python" });
  const banner = h("div", "sl-loading", { hidden: true }, words, bar);
  const footer = h("div", "sl-footer");
  root.append(banner, footer);

  // Until the saved game has come, the board shows another, and a press would be meant for that.
  let pressed = false;
  const hold = (held: boolean) => {
    patch(root, { "data-held": held });
    for (const part of root.children)
      if (part !== banner && part !== footer) patch(part as HTMLElement, { inert: held });
  };
  root.addEventListener("pointerdown", ({ target }) => {
    if (target !== root || !root.hasAttribute("data-held")) return;
    pressed = true;
    write(words, STILL_RESTORING);
  });

  const loading = (state: Loading | null, purpose: Purpose) => {
    const failed = state?.kind === "failed";
    const share = state?.kind === "loading" ? state.share : null;
    const restoring = state !== null && !failed && purpose === "saves";
    hold(restoring && needsPython);
    const text = restoring ? (pressed ? STILL_RESTORING : RESTORING) : "Getting ready…";
    patch(banner, { hidden: !state, "data-purpose": failed ? null : purpose });
    patch(banner, { "data-failed": failed });
    patch(words, { "aria-live": purpose === "ahead" ? "off" : null });
    patch(bar, { hidden: failed, value: share === null ? null : Math.round(share * 100) });
    write(words, failed ? `Python did not start. ${state.why}` : state ? text : "");
  };

  const href = new URL("licences.html", link.files).href;
  const licences = h("a", "", { href, target: "_blank" }, "Licences");
  const eraser = textButton("Erase", () => {
    const keep = textButton("Keep them", () => {
      saved(true);
      eraser.focus();
    });
    const saves = root.dataset.saves ?? "this board's games, scores and progress";
    const question = h("span", "", {}, `Erase ${saves}?`);
    fill(footer, question, textButton("Yes, erase", link.erase.bind(link)), keep);
    keep.focus();
  });
  const saved = (any: boolean) =>
    fill(footer, any && h("span", "", {}, "Saved in this browser"), any && eraser, licences);

  link.showPublishedStatus({ loading, saved, erased: restart }, signal);
}

/** Call `act` each time that a board comes into view. */
export function whenInView(root: HTMLElement, signal: AbortSignal, act: () => void): void {
  const observer = new IntersectionObserver((all) => all.some((e) => e.isIntersecting) && act());
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
}

function textButton(label: string, act: () => unknown): HTMLElement {
  const element = h("button", "", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}
