/** The screen of a live game: it shows each scene, and turns gestures and buttons into commands. */

import { Timer } from "../core/lifetime";
import type { Deal, Extension, LiveLook, Scene } from "../game/screen";
import type { Frame, Surface } from "../game/view";
import type { Client } from "../transports/client";
import { Voice } from "../ui/announcer";
import { button, enable } from "../ui/buttons";
import { focusedIn, h, patch, redraw, write } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { Stage } from "../ui/layout";
import { burst } from "../ui/motion";
import { card, cardFor, offerBar } from "./cards";
import { Hints } from "./hints";
import { showHistory } from "./history";

const THINKING_PAUSE = 450; // ms for which a player sees their own move before the computer's

export class PlayScreen<F extends Frame> {
  readonly stage: Stage;
  extension: Extension<F> | undefined;
  readonly #voice = new Voice();
  readonly #surface: Surface<F>;
  readonly #hints: Hints;
  readonly #card = h("div", "sl-card");
  readonly #offer = h("div", "sl-offer");
  readonly #warning = h("p", "sl-warning", { role: "alert" });
  readonly #tools: Record<
    "back" | "undo" | "hint" | "overlay" | "deal" | "history" | "rules",
    HTMLElement
  >;
  readonly #computer: Timer;
  #scene: Scene<F> | undefined;

  constructor(
    private readonly look: LiveLook<F>,
    private readonly client: Client<Scene<F>>,
    signal: AbortSignal,
    /** Commands that something other than this client deals with. */
    private readonly elsewhere: Record<string, (fields: Record<string, unknown>) => unknown> = {},
  ) {
    const move = (text: string) => this.#act("move", { text });
    const surface = look.surface({
      move,
      preview: (text, hear) => client.latest("preview", { text }, hear),
      set: (text, value) => void this.#act("set", { text, value }),
      say: (text, tone) => this.#voice.say(text, tone),
      signal,
    });
    const stage = new Stage(look, () => surface.board.focus());
    this.#surface = surface;
    this.stage = stage;
    this.#hints = new Hints(surface, move, (change) => stage.keepingFocus(change));
    this.#computer = new Timer(signal);

    const tool = (label: string, icon: IconName, act: () => unknown) =>
      button(label, act, { icon, kind: "quiet" });
    this.#tools = {
      back: tool("Back to review", "left", () => this.#act("review", { back: true })),
      undo: tool("Undo", "undo", () => this.#act("undo")),
      hint: tool("Hint", "hint", () => this.#hints.climb() || this.#act("hint")),
      overlay: tool(look.labels.overlay, "odds", () => this.#act("overlay")),
      deal: tool(look.labels.deal, "plus", () => this.showStart()),
      history: tool("Games", "history", () => showHistory(stage, client)),
      rules: tool("Rules", "help", () => stage.open(`How to play ${look.title}`, look.rules())),
    };
    stage.tools.append(...Object.values(this.#tools));
    stage.top.append(surface.stats);
    stage.boardSlot.append(surface.board.element);
    const lists = h("div", "sl-lists", {}, surface.details, this.#hints.element);
    stage.side.append(
      surface.controls,
      this.#card,
      this.#voice.element,
      this.#offer,
      this.#warning,
      lists,
    );
  }

  show(scene: Scene<F>): void {
    const before = this.#scene;
    this.#scene = scene;
    const reset = before?.match !== scene.match || scene.step < before.step;
    const moved = !reset && scene.step !== before.step;
    const active = !scene.over && scene.screen === "play" && scene.seat === scene.turn;
    this.stage.keepingFocus(() => {
      const motion = this.#surface.show(scene.frame, {
        names: scene.names,
        // Until its private scene arrives, a one-seat game can already take moves.
        active: active || (scene.mode === "solo" && !scene.over),
        animate: moved && scene.step === before.step + 1,
        reset,
        overlay: scene.overlay,
        settings: scene.settings,
      });
      this.#showSide(scene, moved);
      this.#showTools(scene, active);
      this.#hints.show(scene.hint);
      if (scene.thinking) this.#computer.set(motion + THINKING_PAUSE, () => this.#act("advance"));
      else this.#computer.cancel();
    });
    if (scene.screen === "start") {
      if (before?.screen !== "start" || before.offer?.id !== scene.offer?.id) this.showStart();
    } else if (before?.screen === "start" || (reset && before)) this.stage.close();
    // The sentence about a move may name its colours, so it changes with the seat shown.
    if (reset || moved || scene.seat !== before.seat) this.#announce(scene);
  }

  status(text: string | null): void {
    this.#voice.status(text);
    this.stage.warn(text);
  }

  /** A replay has taken the screen. */
  pause(): void {
    this.#computer.cancel();
  }

  /** Send a change, and tell the player why if it is refused. */
  async #act(kind: string, fields: Record<string, unknown> = {}): Promise<boolean> {
    if (kind in this.elsewhere) return !!this.elsewhere[kind]?.(fields);
    const reply = await this.client.change(kind, fields);
    // Two views of one game both ask for the computer's move, and the slower is stale.
    if (!reply.ok && kind !== "advance") this.#voice.say(reply.reason, "bad");
    return reply.ok;
  }

  #announce(scene: Scene<F>): void {
    const said = scene.notice ?? (scene.frame.said || this.look.welcome(scene));
    this.#voice.say(said, scene.over && this.#won(scene) ? "good" : "plain");
  }

  #won({ winner, mode, seat }: Scene<F>): boolean {
    return winner !== null && (mode === "local" || mode === "solo" || winner === seat);
  }

  #showSide(scene: Scene<F>, moved: boolean): void {
    const act = this.#act.bind(this);
    const kind = cardFor(scene);
    const appears = kind !== null && this.#card.dataset.card !== kind;
    const facts = [
      kind,
      scene.match,
      scene.step,
      scene.fault,
      scene.newBest,
      scene.best,
      scene.seat,
      scene.rematch,
    ];
    redraw(this.#card, facts, () => (kind ? card(kind, scene, this.look, act) : []));
    patch(this.#card, { hidden: !kind, "data-card": kind });
    const wasCovered = this.#surface.controls.hidden;
    this.#surface.controls.hidden = !!kind;
    this.#surface.details.hidden = kind === "handover";
    // Not at the end: there, the Enter that made the last move could start another game.
    if ((appears && kind !== "ending") || (wasCovered && !kind)) {
      if (focusedIn(this.stage.element) && !this.stage.covered) this.stage.focus();
    }
    if (moved && scene.over && (this.#won(scene) || scene.newBest))
      burst(this.stage.boardSlot, 48, 240);

    const { offer, warning } = scene;
    const dismiss = () =>
      button("No thanks", () => act("decline"), { icon: "cross", kind: "bare" });
    redraw(this.#offer, offer, () => (offer ? [...offerBar(offer, act), dismiss()] : []));
    this.#offer.hidden = !offer || scene.screen === "start";
    write(this.#warning, warning ?? "");
    this.#warning.hidden = !warning;
  }

  #showTools(scene: Scene<F>, active: boolean): void {
    const { back, undo, hint, overlay, deal, history } = this.#tools;
    const { allow } = scene;
    write(this.stage.subtitle, this.look.subtitle(scene));
    back.hidden = !allow.back;
    undo.hidden = !scene.practice;
    enable(undo, allow.undo);
    hint.hidden = overlay.hidden = !allow.hints;
    enable(hint, active);
    enable(overlay, !scene.over && scene.seat !== null);
    patch(overlay, { "aria-pressed": String(!!scene.overlay) });
    deal.hidden = !allow.deal;
    history.hidden = !scene.saves || !allow.deal;
  }

  showStart(): void {
    const scene = this.#scene;
    if (!scene) return;
    const first = scene.screen === "start";
    const deal = (chosen: Deal) =>
      this.extension?.deal(chosen) || void this.#act("deal", { ...chosen });
    const kept = scene.saves ? "It stays under Games, to continue later." : "It will be lost.";
    const midway = scene.step > 0 && !scene.over;
    const body = [
      midway && h("p", "sl-warning", {}, `Leave this game unfinished? ${kept}`),
      first &&
        scene.offer &&
        h("div", "sl-offer", {}, ...offerBar(scene.offer, this.#act.bind(this))),
      ...this.look.start(scene, deal),
    ];
    this.stage.open(
      first ? this.look.title : this.look.labels.deal,
      body,
      first ? null : undefined,
    );
  }
}
