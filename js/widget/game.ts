/** A game's widget: the page for live play, replaced at times by the page for a replay. */

import type { AnyModel } from "@anywidget/types";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { PlayPage } from "../play/play";
import { ReplayPage, type StepLink } from "../replay/replay";
import { focusedIn } from "../ui/dom";
import { widget } from "./widget";

export function gameWidget<F extends Frame>(ui: GameUI<F>) {
  return widget<Screen<F>>((root, client, model) => {
    let play: PlayPage<F> | undefined;
    let replay: ReplayPage<F> | undefined;
    let current: PlayPage<F> | ReplayPage<F> | undefined;

    const playPage = () => {
      const page = new PlayPage(ui, client);
      const showStart = () => page.showStart();
      page.extension = ui.extend?.({ root, ui, layout: page.layout, client, showStart });
      return page;
    };

    return {
      show(screen) {
        const hadFocus = focusedIn(root);
        const before = current;
        if (!screen.replay) current = play ??= playPage();
        else current = replay ??= new ReplayPage(ui, client, stepTrait(model, client.signal));
        if (current !== before) {
          before?.pause();
          if (before) before.layout.element.replaceWith(current.layout.element);
          else root.append(current.layout.element);
        }
        current.show(screen);
        play?.extension?.show(screen);
        if (current !== before && hadFocus) current.layout.focus();
      },
      status: (text) => current?.status(text),
    };
  });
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
