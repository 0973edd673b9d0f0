/** Online play for one board: which way the player chose to connect, and what is on screen for it. */

import { within } from "../core/lifetime";
import type { Around, Deal, Extension, Scene } from "../game/screen";
import type { SpellosionFrame } from "../spellosion/frame";
import { button } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { agree, codeInAddress, hasAgreed } from "./codes";
import { type Home, iceOf, loadBroker } from "./context";
import { Visit } from "./guest-game";
import { Hosting } from "./hosting";
import { busy, chooseAWay, giveCode, type Prompt, takeCode } from "./lobby";
import { reply } from "./manual";
import { Badge } from "./presence";

type OnlineScene = Scene<SpellosionFrame>;

export class Online implements Extension<SpellosionFrame> {
  readonly #home: Home;
  readonly #badge = new Badge();
  readonly #reconnect: HTMLElement;
  #hosting: Hosting | undefined;
  #visit: Visit | undefined;
  /** The start screen's choices, which are dealt only if the player creates a game. */
  #deal: Deal | undefined;
  #sheet: HTMLElement | undefined;
  #seen: OnlineScene | undefined;
  #creating = false;

  constructor(around: Around<SpellosionFrame>) {
    this.#home = {
      ...around,
      sheet: (body) => this.#open(body),
      prompt: (prompt) => this.#prompt(prompt),
      closeSheet: () => this.#sheet?.isConnected && around.stage.close(),
    };
    const again = () => this.#prompt({ hosting: this.#seen?.online?.hosting });
    this.#reconnect = button("Connection", again, { icon: "shuffle", kind: "quiet" });
    around.stage.subtitle.after(this.#badge.element);
    around.stage.tools.prepend(this.#reconnect);
    this.#showReconnect();
    this.#badge.onChange = () => this.#showReconnect();
  }

  deal(deal: Deal): boolean {
    if (deal.opponent !== "online") return false;
    this.#deal = deal;
    this.#prompt({});
    return true;
  }

  show(scene: OnlineScene): void {
    if (!scene.online) return; // the settings come only in a private scene
    const before = this.#seen;
    this.#seen = scene;
    const { hosting } = scene.online;
    if (this.#hosting && this.#hosting.code !== hosting) this.#stopHosting(true);
    if (scene.revision !== before?.revision) this.#hosting?.update();
    this.#showReconnect();
    if (this.#visit) this.#visit.showBoard(!scene.replay && !scene.practice);
    else if (!this.#hosting && !this.#creating && scene.match !== before?.match)
      this.#arrive(scene, !before);
  }

  /** A game has come onto the board. Only a press, now or before a reload, contacts anything. */
  #arrive(scene: OnlineScene, first: boolean): void {
    const linked = first && this.#home.transport.files ? codeInAddress() : null;
    const joining = linked ?? (first ? scene.online?.joining : null);
    const hosting = scene.online?.hosting;
    const ready = !problemIn(scene);
    if (joining) {
      if (ready && hasAgreed(joining)) void this.#join(joining, true);
      else this.#prompt({ joining });
    } else if (scene.mode === "online" && (hosting || !scene.over)) {
      if (ready && hosting && hasAgreed(hosting)) void this.#host(hosting).byCode();
      else this.#prompt({ hosting });
    }
  }

  #prompt(prompt: Prompt): void {
    // A game being hosted goes on while its host only looks at the start screen's lobby.
    if (!this.#deal) this.#stopHosting(false);
    const problem = problemIn(this.#seen);
    if (problem) {
      this.#open([h("p", "sl-warning", { role: "alert" }, problem)]);
      return;
    }
    this.#open(
      chooseAWay(prompt, {
        create: (manually) => this.#create(manually),
        join: (code) => this.#join(code, false),
        joinManually: () => this.#joinManually(),
      }),
    );
  }

  async #create(manually: boolean): Promise<void> {
    const { client } = this.#home;
    const deal = this.#deal;
    this.#deal = undefined;
    this.#creating = true;
    this.#open(busy("Creating the game…"));
    const dealt = deal && (await client.change("deal", { ...deal }));
    const opened = dealt?.ok === false ? dealt : await client.change("host");
    this.#creating = false;
    const code = client.scene?.online?.hosting;
    if (!opened.ok) this.#prompt({ trouble: opened.reason });
    else if (code) await (manually ? this.#host(code).manually() : this.#host(code).byCode());
  }

  #host(code: string): Hosting {
    this.#hosting = new Hosting(this.#home, code, this.#badge);
    return this.#hosting;
  }

  #stopHosting(goodbye: boolean): void {
    this.#hosting?.end(goodbye);
    this.#hosting = undefined;
  }

  async #join(code: string, again: boolean): Promise<void> {
    const visit = this.#startVisit(code);
    agree(code, true);
    this.#open(busy(again ? "Reconnecting…" : "Joining…"));
    try {
      const broker = await loadBroker(this.#home);
      if (this.#visit === visit) await visit.call(broker, again);
    } catch (error) {
      this.#endVisit((error as Error).message);
    }
  }

  #joinManually(): void {
    const answer = async (invitation: string) => {
      const life = within(this.#home.signal);
      const half = await reply(iceOf(this.#home), invitation, life.signal);
      const visit = this.#startVisit(half.code);
      visit.signal.addEventListener("abort", () => life.abort());
      agree(half.code, false);
      const instruction = "2. Send this reply to your friend. The game starts when they paste it.";
      this.#open([
        ...giveCode(instruction, "Reply", half.text),
        ...busy("Waiting for your friend…"),
      ]);
      visit.connect(await half.wire);
    };
    this.#open(takeCode("1. Paste the invitation that your friend sent.", "Invitation", answer));
  }

  #startVisit(code: string): Visit {
    this.#stopHosting(true);
    this.#visit?.end();
    this.#visit = new Visit(this.#home, code, (trouble) => this.#endVisit(trouble));
    this.#remember(code);
    return this.#visit;
  }

  #endVisit(trouble?: string): void {
    const code = this.#visit?.code;
    this.#visit?.end();
    this.#visit = undefined;
    if (code) agree(code, false);
    this.#remember("");
    if (trouble) this.#prompt({ joining: code, trouble });
    else this.#home.showStart();
  }

  /** Keep the joined game's code where a reload will find it: in the kernel, or in the address. */
  #remember(code: string): void {
    const { transport, client } = this.#home;
    if (transport.files)
      history.replaceState(null, "", code ? `#join=${code}` : location.href.split("#")[0]);
    else void client.change("join", { text: code });
  }

  #open(body: Child[]): void {
    this.#sheet = h("div", "sl-lobby", {}, ...body);
    this.#home.stage.open("Play a friend online", [this.#sheet], () => this.#cancel());
  }

  #cancel(): void {
    this.#deal = undefined;
    if (this.#visit) this.#endVisit();
    else if (this.#seen?.screen === "start") this.#home.showStart();
    else this.#home.stage.close();
  }

  #showReconnect(): void {
    this.#reconnect.hidden = this.#seen?.mode !== "online" || this.#badge.presence === "connected";
  }
}

/** What rules out every way to connect, if anything does. */
function problemIn(scene: OnlineScene | undefined): string | undefined {
  return typeof RTCPeerConnection === "function"
    ? scene?.online?.problem
    : "Online play needs WebRTC, which is turned off in this browser.";
}
