/** Playing as a guest: a second board, fed by the host, takes the place of this widget's own. */

import { Timer, within } from "../core/lifetime";
import { PlayScreen } from "../play/play";
import type { SpellosionFrame } from "../spellosion/frame";
import { Client } from "../transports/client";
import { button } from "../ui/buttons";
import { focusedIn } from "../ui/dom";
import { download } from "../ui/download";
import { type Broker, dial } from "./broker";
import type { Home } from "./context";
import { Guest, type GuestScene } from "./guest";
import { FAREWELL, type Wire } from "./peer-link";
import { Badge } from "./presence";

const REDIAL = 1000; // ms

export class Visit {
  readonly #life: AbortController;
  readonly #guest: Guest;
  readonly #client: Client<GuestScene>;
  readonly #screen: PlayScreen<SpellosionFrame>;
  readonly #badge = new Badge();
  readonly #redial: Timer;
  readonly #save = button("Save record", () => this.#download(), {
    icon: "download",
    kind: "quiet",
  });
  #ended = false;
  #broker: Broker | undefined;
  #record: { match: number; code: string; text: string } | undefined;

  /** `onEnd` hears that the visit is over, with the reason unless the player chose it. */
  constructor(
    private readonly home: Home,
    readonly code: string,
    private readonly onEnd: (trouble?: string) => void,
  ) {
    this.#life = within(home.signal);
    const { signal } = this.#life;
    this.#redial = new Timer(signal);
    this.#guest = new Guest(code, signal);
    this.#client = new Client(this.#guest, signal);
    // The review and the palette are this player's own affair.
    this.#screen = new PlayScreen(home.look, this.#client, signal, {
      review: () => this.#adopt(true),
      set: (fields) => this.#set(fields),
    });
    const { stage } = this.#screen;
    stage.subtitle.after(this.#badge.element);
    stage.tools.prepend(
      this.#save,
      button("Leave", () => this.#askToLeave(), { icon: "cross", kind: "quiet" }),
    );
    signal.addEventListener("abort", () => stage.element.remove());
    this.#client.onScene = (scene) => this.#show(scene);
    this.#client.onStatus = (text) => this.#screen.status(text);
    this.#guest.onSeated = () => this.#seated();
    this.#guest.onClose = (farewell) => this.#closed(farewell);
    this.#client.start();
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Call the host. `patiently`, a failure only means calling again. */
  async call(broker: Broker, patiently: boolean): Promise<void> {
    this.#broker = broker;
    try {
      this.connect(await dial(broker, this.code, this.signal));
    } catch (error) {
      if (this.#ended) return;
      if (patiently) this.#redial.set(REDIAL, () => this.call(broker, true));
      else this.#fail((error as Error).message);
    }
  }

  connect(wire: Wire): void {
    if (!this.#ended) this.#guest.greet(wire);
  }

  /** Step aside while this widget's own board shows a review or a practice game. */
  showBoard(shown: boolean): void {
    if (!this.#badge.presence) return;
    const { stage } = this.#screen;
    const hadFocus = focusedIn(this.home.root);
    const changed = stage.element.hidden === shown || !stage.element.isConnected;
    stage.element.hidden = !shown;
    this.home.stage.element.hidden = shown;
    if (!stage.element.isConnected) this.home.root.append(stage.element);
    if (shown && changed && hadFocus) stage.focus();
  }

  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#guest.leave();
    this.#badge.show(null);
    this.#redial.set(FAREWELL, () => this.#life.abort());
    this.#screen.stage.element.remove();
    this.home.stage.element.hidden = false;
  }

  #seated(): void {
    const first = !this.#badge.presence;
    this.#badge.show("connected");
    if (first) this.showBoard(true);
  }

  #closed(farewell: string | undefined): void {
    const broker = this.#broker;
    if (this.#badge.presence && (farewell || (!broker && this.#client.scene?.over))) {
      this.#badge.show("left");
      this.#screen.status(farewell ?? null);
    } else if (farewell || !broker) {
      this.#fail(farewell ?? "The connection was lost. Swap new codes to carry on.");
    } else {
      if (this.#badge.presence) this.#badge.show("reconnecting");
      this.#redial.set(REDIAL, () => this.call(broker, true));
    }
  }

  #fail(trouble: string): void {
    if (!this.#ended) this.onEnd(trouble);
  }

  #askToLeave(): void {
    const leave = () => this.onEnd();
    if (this.#client.scene?.over) leave();
    else
      this.#screen.stage.ask(
        "Leave this game?",
        "You can join it again with the same code.",
        "Leave",
        leave,
      );
  }

  #show(scene: GuestScene): void {
    this.#screen.show({ ...scene, settings: this.home.client.scene?.settings });
    this.#save.hidden = !scene.over;
    if (scene.over && this.#record?.match !== scene.match) void this.#fetchRecord(scene.match);
  }

  /** Fetched at once, because the host may leave as soon as the game ends. */
  async #fetchRecord(match: number): Promise<void> {
    const reply = await this.#client.query<{ code: string; text: string }>("record");
    if (!reply.ok || this.#record?.match === match) return;
    this.#record = { match, code: reply.result.code, text: reply.result.text };
    // A published page loads Python only if the player asks for the review.
    if (!this.home.transport.files) void this.#adopt(false);
  }

  async #adopt(review: boolean): Promise<void> {
    const { client } = this.home;
    if (review) this.#screen.status("Opening the review…");
    const reply = await client.change("adopt", { text: this.#record?.code, review });
    const trouble = reply.ok
      ? null
      : `No review can be opened here: ${reply.reason} Use Save record instead.`;
    if (review) this.#screen.status(trouble);
  }

  #set(fields: Record<string, unknown>): void {
    if (!this.home.transport.files) void this.home.client.change("set", fields);
  }

  #download(): void {
    if (this.#record) download(`spellosion-${this.code}.json`, this.#record.text);
  }
}
