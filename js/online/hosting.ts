/** Hosting one game, from the first wait to the last goodbye. */

import { Timer, within } from "../core/lifetime";
import type { Screen } from "../game/screen";
import type { SpellosionFrame } from "../spellosion/frame";
import { DEADLINE, listen } from "./broker";
import { agree } from "./codes";
import { iceOf, loadBroker, type OnlineContext } from "./context";
import { Host } from "./host";
import { busy, giveCode, takeCode, waitForFriend } from "./lobby";
import { invite } from "./manual";
import { FAREWELL } from "./peer-link";
import type { Badge, Presence } from "./presence";

// Sent to the whole page, so that an older board of the same game lets go of its code.
const CLAIM = "spell-lode-hosting";
const UNREACHED =
  "No connection was made. One of the two networks may block it. Try new codes, or another network.";

export class Hosting {
  readonly #life: AbortController;
  readonly #host: Host<Screen<SpellosionFrame>>;
  #manual = false;

  constructor(
    private readonly context: OnlineContext,
    readonly code: string,
    private readonly badge: Badge,
  ) {
    this.#life = within(context.client.signal);
    const { signal } = this.#life;
    this.#host = new Host(context.client, signal, (presence) => this.#show(presence));
    window.dispatchEvent(new CustomEvent(CLAIM, { detail: code }));
    const giveWay = (event: Event) => {
      if ((event as CustomEvent).detail !== code) return;
      this.#life.abort();
      badge.show(null);
    };
    window.addEventListener(CLAIM, giveWay, { signal });
    badge.show(context.client.screen?.online?.guest ? "reconnecting" : "waiting");
  }

  async byCode(): Promise<void> {
    const { context, code } = this;
    const { signal } = this.#life;
    agree(code, true);
    // Once there has been a guest, trouble with the broker is only a reason to keep trying.
    const waiting = () => this.badge.presence === "waiting" && !signal.aborted;
    const onTrouble = (trouble: string | null) => {
      if (!waiting()) return;
      if (trouble) context.prompt({ hosting: code, trouble });
      else context.dialog(waitForFriend(code, this.#joinAddress()));
    };
    if (waiting()) context.dialog(busy("Creating the game…"));
    else context.layout.close();
    try {
      const broker = await loadBroker(context);
      if (!signal.aborted)
        listen(broker, code, signal, (socket) => this.#host.answer(socket), onTrouble);
    } catch (error) {
      context.prompt({ hosting: code, trouble: (error as Error).message });
    }
  }

  async manually(): Promise<void> {
    const { context, code } = this;
    const { signal } = this.#life;
    this.#manual = true;
    agree(code, false);
    context.dialog(busy("Making an invitation…"));
    const invitation = await invite(iceOf(context), code, signal);
    if (signal.aborted) return;
    const patience = new Timer(signal);
    const accept = async (reply: string) => {
      await invitation.accept(reply);
      context.dialog(busy("Connecting…"));
      patience.set(DEADLINE, () => context.prompt({ hosting: code, trouble: UNREACHED }));
    };
    context.dialog([
      ...giveCode(
        "1. Send this invitation to your friend, who presses Join manually.",
        "Invitation",
        invitation.text,
      ),
      ...takeCode("2. Paste the reply that they send back.", "Reply", accept),
    ]);
    const socket = await invitation.socket;
    patience.cancel();
    this.#host.answer(socket);
  }

  update(): void {
    void this.#host.update();
  }

  /** Stop listening. With `goodbye`, the guest is told not to wait. */
  end(goodbye: boolean): void {
    this.badge.show(null);
    if (!goodbye) {
      this.#life.abort();
      return;
    }
    this.#host.leave();
    new Timer(this.#life.signal).set(FAREWELL, () => this.#life.abort());
  }

  #show(presence: Presence): void {
    if (this.badge.presence === null) return;
    if (presence === "connected") this.context.closeDialog();
    this.badge.show(presence);
    if (presence === "reconnecting" && this.#manual) {
      this.context.prompt({
        hosting: this.code,
        trouble: "The connection was lost. Swap new codes to carry on.",
      });
    }
  }

  #joinAddress(): string | undefined {
    const page = this.context.client.files
      ? location.href
      : this.context.client.screen?.online?.site;
    return page ? `${page.split("#")[0]}#join=${this.code}` : undefined;
  }
}
