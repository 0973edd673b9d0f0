/** A game's widget, which is also a `Replay`'s. */

import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { Practice } from "../practice/practice";
import { mountGame } from "../replay/game-pages";
import { linked } from "../transports/traits";
import { followCell } from "./drawn";
import { widget } from "./widget";

export function gameWidget<F extends Frame>(ui: GameUI<F>) {
  return widget<Screen<F>>((root, client, model) => {
    const { signal } = client;
    const isReplay = model.get("step") !== undefined;
    const practice = new Practice(root, client, ui);
    const game = mountGame(
      root,
      client,
      { ...ui, practice },
      {
        step: isReplay ? linked(model, "step", signal) : undefined,
        disabled: linked(model, "disabled", signal),
        follow: (board) => followCell(board, model, signal),
      },
    );
    return {
      show(screen) {
        game.show(screen);
        practice.show(screen);
      },
      status: game.status,
    };
  });
}
