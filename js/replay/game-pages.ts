/** A game's two pages: the one for live play, replaced at times by the one for a replay. */

import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { PlayPage } from "../play/play";
import type { Client, Display } from "../transports/client";
import { focusedIn } from "../ui/dom";
import { ReplayPage, type StepLink } from "./replay";

export function mountGame<F extends Frame>(
  root: HTMLElement,
  client: Client<Screen<F>>,
  ui: GameUI<F>,
  link?: StepLink,
): Display<Screen<F>> {
  let play: PlayPage<F> | undefined;
  let replay: ReplayPage<F> | undefined;
  let current: PlayPage<F> | ReplayPage<F> | undefined;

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
    return page;
  };

  return {
    show(screen) {
      const hadFocus = focusedIn(root);
      const before = current;
      if (!screen.replay) current = play ??= playPage();
      else current = replay ??= new ReplayPage(ui, client, link);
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
