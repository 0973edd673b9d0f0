/** The kernel's comm: commands go up as messages, and the public screen comes down in a trait. */

import type { AnyModel } from "@anywidget/types";
import type { Incoming, Revised, Transport } from "./transport";

/** After a change, a message leaves the `shared` parts of its screen to the `view` that follows. */
type Message = Incoming<Revised> & { screen?: Revised; shared?: string[] };

export function commTransport<Screen>(model: AnyModel): Transport<Screen> {
  return {
    silence:
      "No answer from Python. This board needs a running kernel: wait for the busy cell, or run this cell again.",

    send(command) {
      try {
        model.send(command);
      } catch {
        // A closed comm throws in some hosts and is silent in others. Both count as no answer.
      }
    },

    listen(listener, signal) {
      const hear = (message: Message) => listener(message as Incoming<Screen>);
      let waiting: Message[] = [];
      const isEarly = ({ screen, shared }: Message) =>
        shared && screen && screen.revision > model.get("view").revision;
      const onMessage = (message: Message) => {
        if (isEarly(message)) waiting.push(message);
        else hear(completed(message, model.get("view")));
      };
      const onView = () => {
        const messages = waiting;
        waiting = [];
        messages.forEach(onMessage);
        hear({ kind: "screen", screen: model.get("view") });
      };
      model.on("msg:custom", onMessage);
      model.on("change:view", onView);
      signal.addEventListener("abort", () => {
        model.off("msg:custom", onMessage);
        model.off("change:view", onView);
      });
      onView();
    },
  };
}

/** A message with the whole of its screen, or with none if the view has moved on from it. */
function completed(message: Message, view: Revised & Record<string, unknown>): Message {
  const { screen, shared } = message;
  if (!screen || !shared) return message;
  const parts = Object.fromEntries(shared.map((key) => [key, view[key]]));
  const whole = screen.revision === view.revision ? { ...parts, ...screen } : undefined;
  return { ...message, screen: whole } as Message;
}
