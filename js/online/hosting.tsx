/** Hosting one game, from the first wait to the last goodbye. */

import type { VNode } from "preact";
import { Timer, within } from "../core/lifetime";
import { Button } from "../ui/buttons";
import { DEADLINE, listen } from "./broker";
import { agree } from "./codes";
import { iceOf, loadBroker, type OnlineContext } from "./context";
import { Host } from "./host";
import { busy, GameCode, GiveCode, TakeCode } from "./lobby";
import { invite } from "./manual";
import { FAREWELL } from "./peer-link";
import type { Badge, Presence } from "./presence";

const TROUBLES = {
  unreached:
    "No connection was made. One of the two networks may block it. Try new codes, or another network.",
  lost: "The connection was lost. Swap new codes to carry on.",
  elsewhere: "This game is open in another window. Press Create to bring it back here.",
};

export class Hosting {
  /** Put up the dialog for how things stand. Opening and closing it changes nothing. */
  openDialog: () => void = () => {};

  readonly #life: AbortController;
  readonly #host: Host;
  #body: VNode | undefined;
  #manual = false;
  #ended = false;

  constructor(
    private readonly context: OnlineContext,
    readonly code: string,
    private readonly badge: Badge,
  ) {
    this.#life = within(context.client.signal);
    const { signal } = this.#life;
    this.#host = new Host(context.client, signal, (presence) => this.#show(presence));
    badge.show(this.#withoutGuest());
    // The broker knows one board by a code, so an older one, in any tab, gives way to this.
    const boards = new BroadcastChannel(`spell-lode/hosting/${code}`);
    boards.postMessage("hosting");
    boards.addEventListener("message", () => this.#giveWay());
    signal.addEventListener("abort", () => boards.close());
  }

  async byCode(): Promise<void> {
    const { context, code, badge } = this;
    const { signal } = this.#life;
    agree(code, true);
    const link = this.#joinAddress();
    const onTrouble = (trouble: string | null) => {
      if (this.#ended) return;
      this.#setDialog(
        <GameCode code={code} link={link} trouble={trouble} hostManually={context.hostManually} />,
      );
      if (badge.presence === "waiting" || badge.presence === "reconnecting")
        badge.show(trouble ? "reconnecting" : this.#withoutGuest());
    };
    this.#setDialog(busy("Creating the game…"));
    if (badge.presence === "waiting") this.openDialog();
    else context.layout.close();
    try {
      const broker = await loadBroker(context);
      if (!signal.aborted)
        listen(broker, code, signal, (socket) => this.#host.answer(socket), onTrouble);
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  async manually(): Promise<void> {
    const { context, code } = this;
    const { signal } = this.#life;
    this.#manual = true;
    agree(code, false);
    this.#setDialog(busy("Making an invitation…"));
    this.openDialog();
    const invitation = await invite(iceOf(context), code, signal);
    if (signal.aborted) return;
    const patience = new Timer(signal);
    const accept = async (reply: string) => {
      await invitation.accept(reply);
      this.#setDialog(busy("Connecting…"));
      // The guest tries every five seconds, and a connection that comes late is still taken.
      patience.set(DEADLINE, () => this.#fail(TROUBLES.unreached));
    };
    this.#setDialog(
      <>
        <GiveCode label="Invitation" text={invitation.text}>
          1. Send this invitation to your friend, who presses Join manually.
        </GiveCode>
        <TakeCode label="Reply" use={accept}>
          2. Paste the reply that they send back.
        </TakeCode>
        <div class="sl-buttons">
          <Button act={() => context.prompt({ hosting: code })}>Connect another way</Button>
        </div>
      </>,
    );
    const socket = await invitation.socket;
    patience.cancel();
    this.openDialog = () => context.prompt({ hosting: code });
    this.#host.answer(socket);
  }

  update(): void {
    void this.#host.update();
  }

  /** Stop listening. With `goodbye`, the guest is told not to wait. */
  end(goodbye: boolean): void {
    this.#ended = true;
    this.badge.show(null);
    if (!goodbye) {
      this.#life.abort();
      return;
    }
    this.#host.leave();
    new Timer(this.#life.signal).set(FAREWELL, () => this.#life.abort());
  }

  #show(presence: Presence): void {
    if (this.#ended) return;
    if (presence === "connected") this.context.closeDialog();
    this.badge.show(presence);
    if (presence === "reconnecting" && this.#manual) this.#fail(TROUBLES.lost);
  }

  #withoutGuest(): Presence {
    return this.context.client.screen?.online?.guest ? "reconnecting" : "waiting";
  }

  #giveWay(): void {
    if (this.#ended) return;
    this.end(false);
    this.badge.show("elsewhere");
    this.#fail(TROUBLES.elsewhere, this.#dialogIsOpen());
  }

  /** Replace the dialog's contents. One that the player has closed stays closed. */
  #setDialog(body: VNode): void {
    const redraw = this.#dialogIsOpen();
    this.#body = body;
    this.openDialog = () => this.context.dialog(body);
    if (redraw) this.openDialog();
  }

  #dialogIsOpen(): boolean {
    return !!this.#body && this.context.shows(this.#body);
  }

  #fail(trouble: string, now = true): void {
    this.openDialog = () => this.context.prompt({ hosting: this.code, trouble });
    if (now) this.openDialog();
  }

  #joinAddress(): string | undefined {
    const page = this.context.client.files
      ? location.href
      : this.context.client.screen?.online?.site;
    return page ? `${page.split("#")[0]}#join=${this.code}` : undefined;
  }
}
