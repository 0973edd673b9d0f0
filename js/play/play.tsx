/** The screen of a live game: it shows each screen, and turns gestures and buttons into commands. */

import { type ComponentChildren, render } from "preact";
import { Timer } from "../core/lifetime";
import { hearQuestions } from "../game/asking";
import { showDefinitions } from "../game/definitions";
import type { Screen } from "../game/screen";
import type { Deal, Extension, GameUI } from "../game/ui";
import type { Frame, GameActions, GameView } from "../game/view";
import type { Client } from "../transports/client";
import { Announcer } from "../ui/announcer";
import { Button } from "../ui/buttons";
import { focusedIn, h, write } from "../ui/dom";
import { Layout } from "../ui/layout";
import { burst } from "../ui/motion";
import { Slot } from "../ui/slot";
import { SoundSwitch } from "../ui/sounds";
import { type Act, Card, cardFor } from "./cards";
import { aboutChallenge, acceptChallenge, showChallenge } from "./challenge";
import { aboutDaily, showDaily, today } from "./daily";
import { Hints } from "./hints";
import { Leaving, Offer, showHistory } from "./history";
import { onLink } from "./links";
import { Missed } from "./missed";
import { mayMove, Tools } from "./tools";
import { Why } from "./why";

const THINKING_PAUSE = 450; // ms for which a player sees their own move before the computer's

/** What a guest's page asks of its own widget, and not of the host. */
interface Elsewhere {
  review(): unknown;
  set: GameActions["set"];
}

export class PlayPage<F extends Frame> {
  readonly layout: Layout;
  extension: Extension<F> | undefined;
  readonly #announcer = new Announcer();
  readonly #view: GameView<F>;
  readonly #hints: Hints;
  readonly #why: Why;
  readonly #lists: HTMLElement;
  readonly #sound: SoundSwitch;
  readonly #computer: Timer;
  #disabled = false;
  #extraTools: ComponentChildren;
  #screen: Screen<F> | undefined;
  /** The last screen whose outcome was told. It lags behind while a chain is played. */
  #told: Screen<F> | undefined;
  /** The sentence about the player's move, kept in sight through the computer's reply. */
  #earlier = "";

  constructor(
    private readonly ui: GameUI<F>,
    private readonly client: Client<Screen<F>>,
    private readonly elsewhere?: Elsewhere,
  ) {
    const { signal } = client;
    const move = (text: string) => this.#act("move", { text });
    const set: GameActions["set"] =
      elsewhere?.set ?? ((text, value) => void this.#act("set", { text, value }));
    const say: GameActions["say"] = (text, tone) => this.#announcer.say(text, tone);
    const view = ui.view({
      move,
      // Only the game's own view knows the type of its previews.
      preview: (text, hear) =>
        client.latest("preview", { text }, hear as (preview: object) => void),
      set,
      say,
      signal,
    });
    const layout = new Layout(ui, view);
    this.#view = view;
    this.layout = layout;
    this.#hints = new Hints(view, move, (change) => layout.keepingFocus(change));
    const why = async (cell: string) => {
      const reply = await client.query("why", { cell });
      if (!reply.ok) say(reply.reason, "bad");
      return reply.ok ? reply.result : [];
    };
    this.#why = new Why(view.board, why, () => this.#hints.close());
    this.#lists = h("div", "sl-lists", {}, view.details, this.#hints.element);
    this.#sound = new SoundSwitch(layout.element, (on) => set("sound", on), signal);
    layout.switches.prepend(this.#sound.element);
    showDefinitions(layout.element, client);
    hearQuestions(layout.element, view, say);
    // On the way down, before Escape has closed a dialog that lies over the hint.
    const closeHint = ({ key }: KeyboardEvent) => {
      if (key !== "Escape" || layout.covered) return;
      this.#hints.close();
      this.#why.close();
    };
    layout.element.addEventListener("keydown", closeHint, true);
    this.#computer = new Timer(signal);
    this.showTools();
  }

  get board() {
    return this.#view.board;
  }

  /** While it is disabled, the board plays no move and takes none back. */
  disable(disabled: boolean): void {
    this.#disabled = disabled;
    if (this.#screen) this.show(this.#screen);
  }

  show(screen: Screen<F>): void {
    const before = this.#screen;
    this.#screen = screen;
    const { reset, moved } = change(before, screen);
    this.#sound.show(screen.settings?.sound);
    this.layout.keepingFocus(() => {
      this.#view.show(screen.frame, {
        names: screen.names,
        // Until its private screen arrives, a one-seat game can already take moves.
        active: !this.#disabled && (mayMove(screen) || (screen.mode === "solo" && !screen.over)),
        animate: moved && before?.step === screen.step - 1,
        reset,
        thinking: screen.thinking,
        overlay: screen.overlay,
        settings: screen.settings,
      });
      const toBeat = screen.challenge && `Your friend: ${screen.challenge.score}`;
      write(this.layout.subtitle, [this.ui.subtitle(screen), toBeat].filter(Boolean).join(" · "));
      this.showTools();
      this.#why.show(this.#explains(screen) ? `${screen.match} ${screen.step}` : null);
      this.#hints.show(screen.hint);
      if (this.#view.afterChain) this.#view.afterChain(() => this.#tell(screen));
      else this.#tell(screen);
    });
    if (screen.screen === "start") {
      if (before?.screen !== "start" || before.offer?.id !== screen.offer?.id) this.showStart();
    } else if (before?.screen === "start" || (reset && before)) this.layout.close({ onward: true });
    if (screen.asksDay && !before?.asksDay) void this.client.update("my-day", { date: today() });
    if (!before && screen.canDeal && this.client.files)
      onLink(this.ui.name, this.client.signal, (code) => this.#follow(code));
  }

  /** Draw the toolbar, with `extra` buttons at its start from now on. */
  showTools(extra = this.#extraTools): void {
    const { layout, ui, client } = this;
    this.#extraTools = extra;
    const use = {
      undo: () => this.#act("undo"),
      hint: () => {
        this.#why.close();
        if (!this.#hints.climb()) this.#help("hint");
      },
      overlay: () => this.#help("overlay"),
      deal: () => this.showStart(),
      daily: () => this.#showDaily(),
      history: () => showHistory(layout, ui, client),
      rules: () => layout.open(`How to play ${ui.title}`, ui.rules(this.#screen?.frame)),
    };
    render(
      <>
        {extra}
        <Tools screen={this.#screen} labels={ui.labels} use={use} />
      </>,
      layout.tools,
    );
  }

  showStart(): void {
    const [screen, { Start, title, labels }] = [this.#screen, this.ui];
    if (!screen) return;
    const first = screen.screen === "start";
    const deal = (chosen: Deal) => this.extension?.deal(chosen) || void this.#act("deal", chosen);
    this.layout.open(
      first ? title : labels.deal,
      <>
        <Leaving screen={screen} />
        {first && this.#offer(screen)}
        <Start screen={screen} deal={deal}>
          {/* A start screen covers the tools. */}
          {first && screen.hasDaily && (
            <Button act={() => this.#showDaily()} icon="calendar">
              Daily game
            </Button>
          )}
        </Start>
      </>,
      first ? null : undefined,
    );
  }

  status(text: string | null): void {
    this.#announcer.status(text);
    this.layout.warn(text);
  }

  /** A replay has taken the screen. */
  pause(): void {
    this.#computer.cancel();
  }

  #showDaily(date?: string): Promise<void> {
    return showDaily(this.layout, this.client, () => this.#leaveDialog(), date);
  }

  /** Follow a link to a challenge's code, or else to the daily game. Python may be starting. */
  #follow(code?: string): Promise<void> {
    const { element } = this.layout;
    // A frame later, the page's stand-in picture has gone from above the board.
    requestAnimationFrame(() => {
      if (element.getBoundingClientRect().top > innerHeight / 2) element.scrollIntoView();
    });
    this.layout.open(this.ui.title, <p role="status">Opening your game…</p>, null);
    if (code === undefined) return this.#showDaily();
    return acceptChallenge(this.layout, this.client, () => this.#leaveDialog(), code);
  }

  #leaveDialog(): void {
    if (this.#screen?.screen === "start") this.showStart();
    else this.layout.close();
  }

  readonly #act: Act = async (kind, ...fields) => {
    if (this.#disabled && (kind === "move" || kind === "undo")) {
      this.#announcer.say("This board is disabled, so it plays no move.");
      return false;
    }
    const reply = await this.client.change(kind, ...fields);
    // Two views of one game both ask for the computer's move, and the slower is stale.
    if (!reply.ok && kind !== "advance") this.#announcer.say(reply.reason, "bad");
    return reply.ok;
  };

  /** Ask for a hint or the overlay, once the player knows what that costs. */
  #help(kind: "hint" | "overlay"): void {
    const act = () => void this.#act(kind);
    const screen = this.#screen;
    const cost =
      screen?.ranking === "counts"
        ? "A round played with help does not count for a best score."
        : screen?.daily?.first &&
          !screen.aided &&
          "Your daily result will say how many hints you had.";
    if (cost) this.layout.ask("Play with help?", cost, "Help me", act);
    else act();
  }

  /** Say what the last move did, and go on to the card or the reply that it leads to. */
  #tell(screen: Screen<F>): void {
    const before = this.#told;
    const { reset, moved } = change(before, screen);
    this.#told = screen;
    if (screen.thinking) this.#computer.set(THINKING_PAUSE, () => this.#act("advance"));
    else this.#computer.cancel();
    this.layout.keepingFocus(() => this.#showSide(screen, before));
    if (moved && screen.over && (this.#won(screen) || screen.newBest))
      burst(this.layout.boardSlot, 48, 240);
    if (moved && before?.thinking) this.#earlier ||= before.frame.said;
    else if (reset || moved) this.#earlier = "";
    // The sentence about a move may name its colours, so it changes with the seat shown.
    const news = screen.notice && screen.notice !== before?.notice;
    if (!reset && !moved && !news && screen.seat === before?.seat) return;
    const welcome = `${aboutChallenge(screen)} ${aboutDaily(screen) || this.ui.welcome(screen)}`;
    const said = screen.notice ?? (screen.frame.said || welcome.trim());
    this.#announcer.say(said, screen.over && this.#won(screen) ? "good" : "plain", this.#earlier);
  }

  #explains({ overlay }: Screen<F>): boolean {
    return !!overlay && !!this.ui.explains;
  }

  #won({ winner, mode, seat }: Screen<F>): boolean {
    return winner !== null && (mode === "local" || mode === "solo" || winner === seat);
  }

  #showSide(screen: Screen<F>, before?: Screen<F>): void {
    const { layout, ui, client } = this;
    const open = {
      review: this.elsewhere?.review ?? (() => this.#act("review")),
      daily: () => this.#showDaily(screen.daily?.date),
      challenge: () => showChallenge(layout, client),
    };
    const kind = cardFor(screen);
    const decline = (
      <Button act={() => this.#act("decline")} icon="cross" kind="bare">
        No thanks
      </Button>
    );
    render(
      <>
        {kind ? (
          <div key={kind} class="sl-card" data-card={kind}>
            <Card screen={screen} ui={ui} layout={layout} act={this.#act} open={open} />
          </div>
        ) : (
          <Slot element={this.#view.controls} />
        )}
        {!!screen.missed?.length && <Missed view={this.#view} missed={screen.missed} />}
        <Slot key="announcer" element={this.#announcer.element} />
        {this.#explains(screen) && <Slot key="why" element={this.#why.element} />}
        {screen.screen !== "start" && this.#offer(screen, decline)}
        {screen.warning && (
          <p class="sl-warning" role="alert">
            {screen.warning}
          </p>
        )}
        {kind !== "handover" && <Slot key="lists" element={this.#lists} />}
      </>,
      layout.side,
    );
    // Not at the end: there, the Enter that made the last move could start another game.
    const changed = before && kind !== cardFor(before) && kind !== "ending";
    if (changed && focusedIn(layout.element) && !layout.covered) layout.focus();
  }

  #offer({ offer }: Screen<F>, extra?: ComponentChildren) {
    const open = () => offer && this.#act("open", { text: offer.id });
    return (
      offer && (
        <Offer saved={offer} describe={this.ui.describe} open={open}>
          {extra}
        </Offer>
      )
    );
  }
}

/** Whether a screen starts afresh, or follows from the one before by a move. */
function change(before: Screen | undefined, screen: Screen) {
  const reset = before?.match !== screen.match || screen.step < before.step;
  return { reset, moved: !reset && screen.step !== before.step };
}
