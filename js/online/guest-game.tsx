/** Playing as a guest: a second board, fed by the host, takes the place of this widget's own. */

import { Timer, within } from "../core/lifetime";
import { PlayPage } from "../play/play";
import type { SpellosionFrame } from "../protocol";
import { Client } from "../transports/client";
import { Button } from "../ui/buttons";
import { focusedIn } from "../ui/dom";
import { download } from "../ui/download";
import { type Broker, dial } from "./broker";
import { spaced } from "./codes";
import type { OnlineContext } from "./context";
import { Guest, type GuestScreen, LEFT } from "./guest";
import { FAREWELL, type Socket } from "./peer-link";
import { Badge } from "./presence";
import type { Shapes } from "./shapes";

const REDIAL = 1000; // ms

export class GuestGame {
  readonly #life: AbortController;
  readonly #guest: Guest;
  readonly #client: Client<GuestScreen>;
  readonly #page: PlayPage<SpellosionFrame>;
  readonly #badge = new Badge();
  readonly #redial: Timer;
  #ended = false;
  #broker: (Broker & { shapes: Shapes }) | undefined;
  #record: { match: number; code: string; text: string } | undefined;

  /** `onEnd` hears that the game is over, with the reason unless the player chose it. */
  constructor(
    private readonly context: OnlineContext,
    readonly code: string,
    private readonly onEnd: (trouble?: string) => void,
  ) {
    this.#life = within(context.client.signal);
    const { signal } = this.#life;
    this.#redial = new Timer(signal);
    this.#guest = new Guest(code, signal);
    this.#client = new Client(this.#guest, signal);
    // The review and the palette are this player's own affair.
    this.#page = new PlayPage(context.ui, this.#client, {
      review: () => this.#adopt(true),
      set: (text, value) =>
        context.client.files || void context.client.change("set", { text, value }),
    });
    const { layout } = this.#page;
    layout.subtitle.after(this.#badge.element);
    signal.addEventListener("abort", () => layout.element.remove());
    this.#guest.onSeated = () => this.#seated();
    this.#guest.onClose = (farewell) => this.#closed(farewell);
    this.#client.start({
      show: (screen) => this.#show(screen),
      status: (text) => this.#page.status(text),
    });
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Call the host. `patiently`, a failure only means calling again. */
  async call(broker: Broker & { shapes: Shapes }, patiently: boolean): Promise<void> {
    this.#broker = broker;
    try {
      this.connect(await dial(broker, this.code, this.signal), broker.shapes);
    } catch (error) {
      if (this.#ended) return;
      if (patiently) this.#redial.set(REDIAL, () => this.call(broker, true));
      else this.#fail((error as Error).message);
    }
  }

  connect(socket: Socket, shapes: Shapes): void {
    if (!this.#ended) this.#guest.greet(socket, shapes);
  }

  /** Step aside while this widget's own board shows a review or a practice game. */
  showBoard(shown: boolean): void {
    if (!this.#badge.presence) return;
    const { layout } = this.#page;
    const hadFocus = focusedIn(this.context.root);
    const changed = layout.element.hidden === shown || !layout.element.isConnected;
    layout.element.hidden = !shown;
    this.context.layout.element.hidden = shown;
    if (!layout.element.isConnected) this.context.root.append(layout.element);
    if (shown && changed && hadFocus) layout.focus();
  }

  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#guest.leave();
    this.#badge.show(null);
    this.#redial.set(FAREWELL, () => this.#life.abort());
    this.#page.layout.element.remove();
    this.context.layout.element.hidden = false;
  }

  #seated(): void {
    const first = !this.#badge.presence;
    this.#badge.show("connected");
    this.#page.status(null);
    if (first) this.showBoard(true);
  }

  #closed(farewell: string | undefined): void {
    const broker = this.#broker;
    if (this.#badge.presence && (farewell || (!broker && this.#client.screen?.over))) {
      this.#badge.show("left");
      this.#page.status(farewell ?? null);
      // A host who has only turned to another game may come back to this one.
      if (broker && farewell === LEFT && !this.#client.screen?.over)
        this.#redial.set(REDIAL, () => this.call(broker, true));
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
    if (this.#client.screen?.over) leave();
    else
      this.#page.layout.ask(
        "Leave this game?",
        `You can join it again with the same code, ${spaced(this.code)}.`,
        "Leave",
        leave,
      );
  }

  #show(screen: GuestScreen): void {
    this.#page.show({ ...screen, settings: this.context.client.screen?.settings });
    this.#page.showTools(
      <>
        {screen.over && (
          <Button act={() => this.#download()} icon="download" kind="quiet">
            Save record
          </Button>
        )}
        <Button act={() => this.#askToLeave()} icon="cross" kind="quiet">
          Leave
        </Button>
      </>,
    );
    if (screen.over && this.#record?.match !== screen.match) void this.#fetchRecord(screen.match);
  }

  /** Fetched at once, because the host may leave as soon as the game ends. */
  async #fetchRecord(match: number): Promise<void> {
    const reply = await this.#client.query("record");
    if (!reply.ok || this.#record?.match === match) return;
    this.#record = { ...reply.result, match };
    // A published page loads Python only if the player asks for the review.
    if (!this.context.client.files) void this.#adopt(false);
  }

  async #adopt(review: boolean): Promise<void> {
    const { client } = this.context;
    if (review) this.#page.status("Opening the review…");
    const reply = await client.change("adopt", { text: this.#record?.code ?? "", review });
    const trouble = reply.ok
      ? null
      : `No review can be opened here: ${reply.reason} Use Save record instead.`;
    if (review) this.#page.status(trouble);
  }

  #download(): void {
    if (this.#record) download(`spellosion-${this.code}.json`, this.#record.text);
  }
}
