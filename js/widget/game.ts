/** One game on one element, whatever the transport: a live screen, with a replay over it at times. */

import type { GameUI, Screen } from "../game/screen";
import type { Frame } from "../game/view";
import { PlayPage } from "../play/play";
import { ReplayPage, type StepLink } from "../replay/replay";
import { Client } from "../transports/client";
import type { Transport } from "../transports/transport";
import { focusedIn } from "../ui/dom";

export function mountGame<F extends Frame>(
  root: HTMLElement,
  ui: GameUI<F>,
  transport: Transport<Screen<F>>,
  signal: AbortSignal,
  stepLink?: StepLink,
): void {
  const client = new Client(transport, signal);
  let play: PlayPage<F> | undefined;
  let replay: ReplayPage<F> | undefined;
  let current: PlayPage<F> | ReplayPage<F> | undefined;

  const playPage = () => {
    const page = new PlayPage(ui, client, signal);
    const showStart = () => page.showStart();
    page.extension = ui.extend?.({
      root,
      ui,
      layout: page.layout,
      client,
      transport,
      signal,
      showStart,
    });
    return page;
  };

  client.onScreen = (screen) => {
    const hadFocus = focusedIn(root);
    const before = current;
    if (screen.replay) current = replay ??= new ReplayPage(ui, client, signal, stepLink);
    else current = play ??= playPage();
    if (current !== before) {
      before?.pause();
      if (before) before.layout.element.replaceWith(current.layout.element);
      else root.append(current.layout.element);
    }
    current.show(screen);
    play?.extension?.show(screen);
    if (current !== before && hadFocus) current.layout.focus();
  };
  client.onStatus = (text) => current?.status(text);
  client.start();
}
