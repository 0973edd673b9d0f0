/** The kernel's comm: commands go up as messages, and the public screen comes down in a trait. */

import type { AnyModel } from "@anywidget/types";
import type { Incoming, Transport } from "./transport";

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
      const onMessage = (message: Incoming<Screen>) => listener(message);
      const onView = () => onMessage({ kind: "screen", screen: model.get("view") });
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
