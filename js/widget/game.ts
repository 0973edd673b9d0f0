/** A game's widget, which is also a `Replay`'s. */

import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { mountGame } from "../replay/game-pages";
import { linked } from "../transports/traits";
import { followCell } from "./drawn";
import { widget } from "./widget";

export function gameWidget<F extends Frame>(ui: GameUI<F>) {
  return widget<Screen<F>>((root, client, model) => {
    const { signal } = client;
    const isReplay = model.get("step") !== undefined;
    return mountGame(root, client, ui, {
      step: isReplay ? linked(model, "step", signal) : undefined,
      disabled: linked(model, "disabled", signal),
      follow: (board) => followCell(board, model, signal),
    });
  });
}
