/** A game's widget, which is also a `Replay`'s. */

import type { AnyModel } from "@anywidget/types";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { mountGame } from "../replay/game-pages";
import type { StepLink } from "../replay/replay";
import { widget } from "./widget";

export function gameWidget<F extends Frame>(ui: GameUI<F>) {
  return widget<Screen<F>>((root, client, model) =>
    mountGame(root, client, ui, stepTrait(model, client.signal)),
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
