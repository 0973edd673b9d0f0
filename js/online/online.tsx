/** Online play for one board: which way the player chose to connect, and what is on screen for it. */

import type { VNode } from "preact";
import { within } from "../core/lifetime";
import type { Screen } from "../game/screen";
import type { Deal, Extension, ExtensionContext } from "../game/ui";
import type { SpellosionFrame } from "../protocol";
import { Button } from "../ui/buttons";
import { agree, codeInAddress, hasAgreed } from "./codes";
import { iceOf, loadBroker, loadPeerModule, type OnlineContext } from "./context";
import { GuestGame } from "./guest-game";
import { Hosting } from "./hosting";
import { busy, ChooseAWay, GiveCode, type Prompt, TakeCode } from "./lobby";
import { reply } from "./manual";
import { Badge } from "./presence";

type OnlineScreen = Screen<SpellosionFrame>;

const TITLE = "Play a friend online";

export class Online implements Extension<SpellosionFrame> {
  readonly #context: OnlineContext;
  readonly #badge = new Badge();
  #hosting: Hosting | undefined;
  #guestGame: GuestGame | undefined;
  /** The start screen's choices, which are dealt only if the player creates a game. */
  #deal: Deal | undefined;
  #dialog: VNode | undefined;
  #seen: OnlineScreen | undefined;
  #creating = false;

  constructor(context: ExtensionContext<SpellosionFrame>) {
    this.#context = {
      ...context,
      dialog: (body) => this.#open(body),
      prompt: (prompt) => this.#prompt(prompt),
      hostManually: () => this.#create(true),
      shows: (body) => context.layout.shows(TITLE) && body === this.#dialog,
      closeDialog: () => context.layout.shows(TITLE) && context.layout.close({ onward: true }),
    };
    context.layout.subtitle.after(this.#badge.element);
    this.#badge.onChange = () => this.#showReconnect();
  }

  deal(deal: Deal): boolean {
    if (deal.opponent !== "online") return false;
    this.#deal = deal;
    this.#prompt({});
    return true;
  }

  show(screen: OnlineScreen): void {
    if (!screen.online) return; // the settings come only in a private screen
    const before = this.#seen;
    this.#seen = screen;
    const { hosting } = screen.online;
    if (this.#hosting && this.#hosting.code !== hosting) this.#stopHosting(true);
    if (screen.revision !== before?.revision) this.#hosting?.update();
    if (!this.#hosting) this.#badge.show(screen.mode === "online" && !screen.over ? "idle" : null);
    this.#showReconnect();
    if (this.#guestGame) this.#guestGame.showBoard(!screen.replay && !screen.practice);
    else if (!this.#hosting && !this.#creating && screen.match !== before?.match)
      this.#arrive(screen, !before);
  }

  /** A game has come onto the board. Only a press, now or before a reload, contacts anything. */
  #arrive(screen: OnlineScreen, first: boolean): void {
    const linked = first && this.#context.client.files ? codeInAddress() : null;
    const joining = linked ?? (first ? screen.joining : null);
    const hosting = screen.online?.hosting;
    const ready = !problemIn(screen);
    if (joining) {
      if (ready && hasAgreed(joining)) void this.#join(joining, true);
      else this.#prompt({ joining });
    } else if (screen.mode === "online" && (hosting || !screen.over)) {
      if (ready && hosting && hasAgreed(hosting)) void this.#host(hosting).byCode();
      else this.#prompt({ hosting });
    }
  }

  #prompt(prompt: Prompt): void {
    const problem = problemIn(this.#seen);
    if (problem)
      this.#open(
        <p class="sl-warning" role="alert">
          {problem}
        </p>,
      );
    else
      this.#open(
        <ChooseAWay
          {...prompt}
          create={(manually) => this.#create(manually)}
          join={(code) => this.#join(code, false)}
          joinManually={() => this.#joinManually()}
        />,
      );
  }

  async #create(manually: boolean): Promise<void> {
    const { client } = this.#context;
    const deal = this.#deal;
    this.#deal = undefined;
    this.#creating = true;
    this.#open(busy("Creating the game…"));
    const dealt = deal && (await client.change("deal", deal));
    const opened = dealt?.ok === false ? dealt : await client.change("host");
    this.#creating = false;
    const code = client.screen?.online?.hosting;
    if (!opened.ok) this.#prompt({ trouble: opened.reason });
    else if (code) await (manually ? this.#host(code).manually() : this.#host(code).byCode());
  }

  #host(code: string): Hosting {
    this.#stopHosting(false);
    this.#hosting = new Hosting(this.#context, code, this.#badge);
    return this.#hosting;
  }

  #stopHosting(goodbye: boolean): void {
    this.#hosting?.end(goodbye);
    this.#hosting = undefined;
  }

  async #join(code: string, again: boolean): Promise<void> {
    const guestGame = this.#startGuestGame(code);
    agree(code, true);
    this.#open(busy(again ? "Reconnecting…" : "Joining…"));
    try {
      const broker = await loadBroker(this.#context);
      if (this.#guestGame === guestGame) await guestGame.call(broker, again);
    } catch (error) {
      this.#endGuestGame((error as Error).message);
    }
  }

  #joinManually(): void {
    const answer = async (invitation: string) => {
      const { SHAPES } = await loadPeerModule(this.#context);
      const life = within(this.#context.client.signal);
      const half = await reply(iceOf(this.#context), invitation, life.signal);
      const guestGame = this.#startGuestGame(half.code);
      guestGame.signal.addEventListener("abort", () => life.abort());
      agree(half.code, false);
      this.#open(
        <>
          <GiveCode label="Reply" text={half.text}>
            2. Send this reply to your friend. The game starts when they paste it.
          </GiveCode>
          {busy("Waiting for your friend…")}
        </>,
      );
      guestGame.connect(await half.socket, SHAPES);
    };
    this.#open(
      <TakeCode label="Invitation" use={answer}>
        1. Paste the invitation that your friend sent.
      </TakeCode>,
    );
  }

  #startGuestGame(code: string): GuestGame {
    this.#stopHosting(true);
    this.#guestGame?.end();
    this.#guestGame = new GuestGame(this.#context, code, (trouble) => this.#endGuestGame(trouble));
    this.#remember(code);
    return this.#guestGame;
  }

  #endGuestGame(trouble?: string): void {
    const code = this.#guestGame?.code;
    this.#guestGame?.end();
    this.#guestGame = undefined;
    if (code) agree(code, false);
    this.#remember("");
    if (trouble) this.#prompt({ joining: code, trouble });
    else this.#context.showStart();
  }

  /** Keep the joined game's code where a reload will find it: in the kernel, or in the address. */
  #remember(code: string): void {
    const { client } = this.#context;
    if (client.files)
      history.replaceState(null, "", code ? `#join=${code}` : location.href.split("#")[0]);
    else void client.change("join", { text: code });
  }

  #open(body: VNode): void {
    this.#dialog = body;
    this.#context.layout.open(TITLE, <div class="sl-lobby">{body}</div>, () => this.#cancel());
  }

  #cancel(): void {
    this.#deal = undefined;
    if (this.#guestGame) this.#endGuestGame();
    else if (this.#seen?.screen === "start") this.#context.showStart();
    else this.#context.layout.close();
  }

  #showReconnect(): void {
    const again = () =>
      this.#hosting
        ? this.#hosting.openDialog()
        : this.#prompt({ hosting: this.#seen?.online?.hosting });
    const apart = this.#seen?.mode === "online" && this.#badge.presence !== "connected";
    this.#context.showTools(
      apart && (
        <Button act={again} icon="shuffle" kind="quiet">
          Connection
        </Button>
      ),
    );
  }
}

/** What rules out every way to connect, if anything does. */
function problemIn(screen: OnlineScreen | undefined): string | undefined {
  return typeof RTCPeerConnection === "function"
    ? screen?.online?.problem
    : "Online play needs WebRTC, which is turned off in this browser.";
}
