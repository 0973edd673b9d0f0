/** What anywidget calls. Every kind of widget gets its root element and its client here. */

import type { AnyModel, RenderProps } from "@anywidget/types";
import { Client, type Display } from "../transports/client";
import { connect } from "../transports/connect";
import type { Command, Revised, Transport } from "../transports/transport";
import { WorkerTransport } from "../transports/worker/transport";
import { saveNotebook } from "./notebook-save";
import { showPublishedStatus, whenInView } from "./published";
import { createRoot } from "./root";

type Mount<Screen extends Revised> = (
  root: HTMLElement,
  client: Client<Screen>,
  model: AnyModel,
) => Display<Screen>;

/** Every listener and timer of a view ends with its client's signal. */
export function widget<Screen extends Revised>(mount: Mount<Screen>) {
  return {
    async render({ model, el }: RenderProps) {
      const link = await connect(model);
      const worker = link instanceof WorkerTransport ? link : null;
      const saved = worker ? null : saveNotebook(model);
      // Commands wait for the save, so that a reload after any move finds the board.
      // Asking for the screen changes nothing, and the rack must not wait.
      const send = (command: Command) =>
        command.kind === "sync" ? link.send(command) : void saved?.then(() => link.send(command));
      const transport: Transport<Revised> = saved ? { ...link, send } : link;
      let life = new AbortController();
      const start = () => {
        life.abort();
        life = new AbortController();
        const root = createRoot(el, life.signal);
        const client = new Client(transport as Transport<Screen>, life.signal);
        const display = mount(root, client, model);
        client.start({
          show(screen) {
            display.show(screen);
            // Until the private screen has come, the board shows what a spectator sees.
            root.toggleAttribute("data-public", !screen.private);
          },
          status: (text) => display.status(text),
        });
        if (!worker) return;
        // A lesson and a replay have steps, which they take without Python.
        const needsPython = model.get("step") === undefined;
        showPublishedStatus(root, worker, life.signal, { restart: start, needsPython });
        // A lesson will want it to save its stars.
        if (needsPython || model.get("_contents"))
          whenInView(root, life.signal, () => worker.prepare());
      };
      start();
      void worker?.resume();
      return () => life.abort();
    },
  };
}
