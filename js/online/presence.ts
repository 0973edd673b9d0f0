/** The badge that says how the link to the other player stands. */

import { h, patch, write } from "../ui/dom";

export type Presence = "idle" | "waiting" | "connected" | "reconnecting" | "left" | "elsewhere";

const WORDS: Record<Presence, string> = {
  idle: "Not connected",
  waiting: "Waiting for your friend",
  connected: "Connected",
  reconnecting: "Reconnecting…",
  left: "Your friend left",
  elsewhere: "In another window",
};

export class Badge {
  readonly element = h("span", "sl-presence", { role: "status", hidden: true });
  presence: Presence | null = null;
  onChange: () => void = () => {};

  show(presence: Presence | null): void {
    this.presence = presence;
    patch(this.element, { "data-presence": presence, hidden: !presence });
    write(this.element, presence ? WORDS[presence] : "");
    this.onChange();
  }
}
