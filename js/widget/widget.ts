/** What anywidget calls. */

import type { AnyModel, RenderProps } from "@anywidget/types";
import type { GameUI } from "../game/screen";
import type { Frame } from "../game/view";
import type { StepLink } from "../replay/replay";
import { connect, linkFor } from "../transports/connect";
import { mountGame } from "./game";
import { showPublishedStatus } from "./published";
import { createRoot } from "./root";

type Mount = (root: HTMLElement, model: AnyModel, signal: AbortSignal) => void;

/** A widget whose every listener and timer hangs on one signal, and ends with its view. */
export function widget(mount: Mount) {
  return {
    async render({ model, el }: RenderProps) {
      const link = await linkFor(model);
      let view = new AbortController();
      const start = () => {
        view.abort();
        view = new AbortController();
        const root = createRoot(el, view.signal);
        mount(root, model, view.signal);
        if (link) showPublishedStatus(root, link, view.signal, start);
      };
      start();
      void link?.resume();
      return () => view.abort();
    },
  };
}

export function gameWidget<F extends Frame>(ui: GameUI<F>) {
  return widget((root, model, signal) =>
    mountGame(root, ui, connect(model), signal, stepTrait(model, signal)),
  );
}

/** The `step` trait, which only a `Replay` has. */
function stepTrait(model: AnyModel, signal: AbortSignal): StepLink | undefined {
  if (model.get("step") === undefined) return undefined;
  return {
    get: () => model.get("step"),
    set(step) {
      model.set("step", step);
      try {
        model.save_changes();
      } catch {
        // A published page has no kernel to tell, and the replay steps without one.
      }
    },
    listen(listener) {
      model.on("change:step", listener);
      signal.addEventListener("abort", () => model.off("change:step", listener));
    },
  };
}
