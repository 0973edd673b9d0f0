/** One game on one element, whatever the transport: a live screen, with a replay over it at times. */

import type { LiveLook, Scene } from "../game/screen";
import type { Frame } from "../game/view";
import { PlayScreen } from "../play/play";
import { ReplayScreen, type StepLink } from "../replay/replay";
import { Client } from "../transports/client";
import type { Transport } from "../transports/transport";
import { focusedIn } from "../ui/dom";

export function mountGame<F extends Frame>(
  root: HTMLElement,
  look: LiveLook<F>,
  transport: Transport<Scene<F>>,
  signal: AbortSignal,
  stepLink?: StepLink,
): void {
  const client = new Client(transport, signal);
  let play: PlayScreen<F> | undefined;
  let replay: ReplayScreen<F> | undefined;
  let current: PlayScreen<F> | ReplayScreen<F> | undefined;

  const playScreen = () => {
    const screen = new PlayScreen(look, client, signal);
    const showStart = () => screen.showStart();
    screen.extension = look.extend?.({
      root,
      look,
      stage: screen.stage,
      client,
      transport,
      signal,
      showStart,
    });
    return screen;
  };

  client.onScene = (scene) => {
    const hadFocus = focusedIn(root);
    const before = current;
    if (scene.replay) current = replay ??= new ReplayScreen(look, client, signal, stepLink);
    else current = play ??= playScreen();
    if (current !== before) {
      before?.pause();
      if (before) before.stage.element.replaceWith(current.stage.element);
      else root.append(current.stage.element);
    }
    current.show(scene);
    play?.extension?.show(scene);
    if (current !== before && hadFocus) current.stage.focus();
  };
  client.onStatus = (text) => current?.status(text);
  client.start();
}
