/** A game's two pages: the one for live play, replaced at times by the one for a replay. */

import type { Board } from "../board/board";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { PlayPage } from "../play/play";
import type { Client, Display } from "../transports/client";
import { focusedIn } from "../ui/dom";
import { ReplayPage, type StepLink } from "./replay";

/** What a notebook's cell sets on a game's widget. Only a `Replay` has a `step`. */
export interface CellLinks {
  step?: StepLink;
  disabled: { get(): boolean; listen(listener: () => void): void };
  /** Takes the board that the cell draws on. */
  follow(board: Board): void;
}

export function mountGame<F extends Frame>(
  root: HTMLElement,
  client: Client<Screen<F>>,
  ui: GameUI<F>,
  links?: CellLinks,
): Display<Screen<F>> {
  let play: PlayPage<F> | undefined;
  let replay: ReplayPage<F> | undefined;
  let current: PlayPage<F> | ReplayPage<F> | undefined;

  const followingDisabled = <Page extends PlayPage<F> | ReplayPage<F>>(page: Page) => {
    const follow = () => page.disable(!!links?.disabled.get());
    links?.disabled.listen(follow);
    follow();
    return page;
  };

  const playPage = () => {
    const page = new PlayPage(ui, client);
    page.extension = ui.extend?.({
      root,
      ui,
      layout: page.layout,
      client,
      showStart: () => page.showStart(),
      showTools: (tools) => page.showTools(tools),
    });
    if (links && !links.step) links.follow(page.board);
    return followingDisabled(page);
  };

  // A cell's drawing is about the widget's own position, so its other page does not show it.
  const replayPage = () => {
    const page = new ReplayPage(ui, client, links?.step);
    if (links?.step) links.follow(page.board);
    return followingDisabled(page);
  };

  return {
    show(screen) {
      const hadFocus = focusedIn(root);
      const before = current;
      if (!screen.replay) current = play ??= playPage();
      else current = replay ??= replayPage();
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
}
