/** The screen of a live game: it shows each screen, and turns gestures and buttons into commands. */

import { Timer } from "../core/lifetime";
import { showDefinitions } from "../game/definitions";
import type { Screen } from "../game/screen";
import type { Deal, Extension, GameUI } from "../game/ui";
import type { Frame, GameView } from "../game/view";
import type { Client } from "../transports/client";
import { Announcer } from "../ui/announcer";
import { button, enable } from "../ui/buttons";
import { focusedIn, h, patch, redraw, write } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { Layout } from "../ui/layout";
import { burst } from "../ui/motion";
import { SoundSwitch } from "../ui/sounds";
import { card, cardFor, offerBar } from "./cards";
import { aboutChallenge, acceptChallenge, showChallenge } from "./challenge";
import { aboutDaily, showDaily } from "./daily";
import { Hints } from "./hints";
import { showHistory } from "./history";
import { onLink } from "./links";
import { Missed } from "./missed";

const THINKING_PAUSE = 450; // ms for which a player sees their own move before the computer's

export class PlayPage<F extends Frame> {
  readonly layout: Layout;
  extension: Extension<F> | undefined;
  readonly #announcer = new Announcer();
  readonly #view: GameView<F>;
  readonly #hints: Hints;
  readonly #missed: Missed;
  readonly #sound: SoundSwitch;
  readonly #card = h("div", "sl-card");
  readonly #offer = h("div", "sl-offer");
  readonly #warning = h("p", "sl-warning", { role: "alert" });
  readonly #tools: Record<
    "back" | "undo" | "hint" | "overlay" | "deal" | "daily" | "history" | "rules",
    HTMLElement
  >;
  readonly #computer: Timer;
  #screen: Screen<F> | undefined;
  /** The last screen whose outcome was told. It lags behind while a chain is played. */
  #told: Screen<F> | undefined;
  /** The sentence about the player's move, kept in sight through the computer's reply. */
  #earlier = "";

  constructor(
    private readonly ui: GameUI<F>,
    private readonly client: Client<Screen<F>>,
    /** Commands that something other than this client deals with. */
    private readonly elsewhere: Record<string, (fields: Record<string, unknown>) => unknown> = {},
  ) {
    const { signal } = client;
    const move = (text: string) => this.#act("move", { text });
    const set = (text: string, value: boolean) => void this.#act("set", { text, value });
    const view = ui.view({
      move,
      preview: (text, hear) => client.latest("preview", { text }, hear),
      set,
      say: (text, tone) => this.#announcer.say(text, tone),
      signal,
    });
    const layout = new Layout(ui, view);
    this.#view = view;
    this.layout = layout;
    this.#hints = new Hints(view, move, (change) => layout.keepingFocus(change));
    this.#missed = new Missed(view);
    this.#sound = new SoundSwitch(layout.element, (on) => set("sound", on), signal);
    layout.switches.prepend(this.#sound.element);
    showDefinitions(layout.element, client);
    // On the way down, before Escape has closed a dialog that lies over the hint.
    const closeHint = ({ key }: KeyboardEvent) =>
      key === "Escape" && !layout.covered && this.#hints.close();
    layout.element.addEventListener("keydown", closeHint, true);
    this.#computer = new Timer(signal);

    const tool = (label: string, icon: IconName, act: () => unknown) =>
      button(label, act, { icon, kind: "quiet" });
    this.#tools = {
      back: tool("Back to review", "left", () => this.#act("review", { back: true })),
      undo: tool("Undo", "undo", () => this.#act("undo")),
      hint: tool("Hint", "hint", () => this.#hints.climb() || this.#help("hint")),
      overlay: tool(ui.labels.overlay, "odds", () => this.#help("overlay")),
      deal: tool(ui.labels.deal, "plus", () => this.showStart()),
      daily: tool("Daily", "calendar", () => this.#showDaily()),
      history: tool("Games", "history", () => showHistory(layout, ui.describe, client)),
      rules: tool("Rules", "help", () =>
        layout.open(`How to play ${ui.title}`, ui.rules(client.screen?.frame)),
      ),
    };
    layout.tools.append(...Object.values(this.#tools));
    const lists = h("div", "sl-lists", {}, view.details, this.#hints.element);
    layout.side.append(
      view.controls,
      this.#card,
      this.#missed.element,
      this.#announcer.element,
      this.#offer,
      this.#warning,
      lists,
    );
  }

  show(screen: Screen<F>): void {
    const before = this.#screen;
    this.#screen = screen;
    const { reset, moved } = change(before, screen);
    const active = !screen.over && screen.screen === "play" && screen.seat === screen.turn;
    this.#sound.show(screen.settings?.sound);
    this.layout.keepingFocus(() => {
      this.#view.show(screen.frame, {
        names: screen.names,
        // Until its private screen arrives, a one-seat game can already take moves.
        active: active || (screen.mode === "solo" && !screen.over),
        animate: moved && before?.step === screen.step - 1,
        reset,
        overlay: screen.overlay,
        settings: screen.settings,
      });
      this.#showTools(screen, active);
      this.#hints.show(screen.hint);
      this.#missed.show(screen.missed);
      if (this.#view.afterChain) this.#view.afterChain(() => this.#tell(screen));
      else this.#tell(screen);
    });
    if (screen.screen === "start") {
      if (before?.screen !== "start" || before.offer?.id !== screen.offer?.id) this.showStart();
    } else if (before?.screen === "start" || (reset && before)) this.layout.close();
    if (!before && screen.allow.deal && this.client.files)
      onLink(this.ui.name, this.client.signal, (code) => this.#follow(code));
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
    this.layout.open(this.ui.title, [h("p", "", { role: "status" }, "Opening your game…")], null);
    if (code === undefined) return this.#showDaily();
    return acceptChallenge(this.layout, this.client, () => this.#leaveDialog(), code);
  }

  #leaveDialog(): void {
    if (this.#screen?.screen === "start") this.showStart();
    else this.layout.close();
  }

  /** Send a change, and tell the player why if it is refused. */
  async #act(kind: string, fields: Record<string, unknown> = {}): Promise<boolean> {
    if (kind in this.elsewhere) return !!this.elsewhere[kind]?.(fields);
    const reply = await this.client.change(kind, fields);
    // Two views of one game both ask for the computer's move, and the slower is stale.
    if (!reply.ok && kind !== "advance") this.#announcer.say(reply.reason, "bad");
    return reply.ok;
  }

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
    this.layout.keepingFocus(() => this.#showSide(screen, moved));
    if (moved && before?.thinking) this.#earlier ||= before.frame.said;
    else if (reset || moved) this.#earlier = "";
    // The sentence about a move may name its colours, so it changes with the seat shown.
    if (!reset && !moved && screen.seat === before?.seat) return;
    const welcome = `${aboutChallenge(screen)} ${aboutDaily(screen) || this.ui.welcome(screen)}`;
    const said = screen.notice ?? (screen.frame.said || welcome.trim());
    this.#announcer.say(said, screen.over && this.#won(screen) ? "good" : "plain", this.#earlier);
  }

  #won({ winner, mode, seat }: Screen<F>): boolean {
    return winner !== null && (mode === "local" || mode === "solo" || winner === seat);
  }

  #showSide(screen: Screen<F>, moved: boolean): void {
    const act = this.#act.bind(this);
    const share = {
      daily: () => this.#showDaily(screen.daily?.date),
      challenge: () => showChallenge(this.layout, this.client),
    };
    const kind = cardFor(screen);
    const appears = kind !== null && this.#card.dataset.card !== kind;
    const facts = [
      kind,
      screen.match,
      screen.step,
      screen.fault,
      screen.newBest,
      screen.ranking,
      screen.best,
      screen.seat,
      screen.rematch,
    ];
    redraw(this.#card, facts, () => (kind ? card(kind, screen, this.ui, act, share) : []));
    patch(this.#card, { hidden: !kind, "data-card": kind });
    const wasCovered = this.#view.controls.hidden;
    this.#view.controls.hidden = !!kind;
    this.#view.details.hidden = kind === "handover";
    // Not at the end: there, the Enter that made the last move could start another game.
    if ((appears && kind !== "ending") || (wasCovered && !kind)) {
      if (focusedIn(this.layout.element) && !this.layout.covered) this.layout.focus();
    }
    if (moved && screen.over && (this.#won(screen) || screen.newBest))
      burst(this.layout.boardSlot, 48, 240);

    const { offer, warning } = screen;
    const dismiss = () =>
      button("No thanks", () => act("decline"), { icon: "cross", kind: "bare" });
    redraw(this.#offer, offer, () => (offer ? [...offerBar(offer, act), dismiss()] : []));
    this.#offer.hidden = !offer || screen.screen === "start";
    write(this.#warning, warning ?? "");
    this.#warning.hidden = !warning;
  }

  #showTools(screen: Screen<F>, active: boolean): void {
    const { back, undo, hint, overlay, deal, daily, history } = this.#tools;
    const { allow } = screen;
    write(this.layout.subtitle, this.ui.subtitle(screen));
    back.hidden = !allow.back;
    undo.hidden = !screen.practice;
    enable(undo, allow.undo);
    hint.hidden = overlay.hidden = !allow.hints;
    enable(hint, active);
    enable(overlay, !screen.over && screen.seat !== null);
    patch(overlay, { "aria-pressed": String(!!screen.overlay) });
    deal.hidden = !allow.deal;
    daily.hidden = !allow.daily;
    history.hidden = !screen.saves || !allow.deal;
  }

  showStart(): void {
    const screen = this.#screen;
    if (!screen) return;
    const first = screen.screen === "start";
    const deal = (chosen: Deal) =>
      this.extension?.deal(chosen) || void this.#act("deal", { ...chosen });
    const kept = screen.saves ? "It stays under Games, to continue later." : "It will be lost.";
    const midway = screen.step > 0 && !screen.over;
    const body = [
      midway && h("p", "sl-warning", {}, `Leave this game unfinished? ${kept}`),
      first &&
        screen.offer &&
        h("div", "sl-offer", {}, ...offerBar(screen.offer, this.#act.bind(this))),
      ...this.ui.start(screen, deal),
    ];
    // A start screen covers the tools, so the daily game joins its row of buttons.
    const row = body.at(-1);
    if (first && screen.allow.daily && row instanceof HTMLElement)
      row.append(button("Daily game", () => this.#showDaily(), { icon: "calendar" }));
    this.layout.open(first ? this.ui.title : this.ui.labels.deal, body, first ? null : undefined);
  }
}

/** Whether a screen starts afresh, or follows from the one before by a move. */
function change(before: Screen | undefined, screen: Screen) {
  const reset = before?.match !== screen.match || screen.step < before.step;
  return { reset, moved: !reset && screen.step !== before.step };
}
