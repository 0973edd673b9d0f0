/** The screen of a replay. It steps with no kernel; notes and practice games need one. */

import { framesOf, unpacked } from "../core/packed";
import type { Reel, ReplayScene, Review } from "../game/replay-data";
import type { LiveLook, Scene } from "../game/screen";
import { type Frame, idleHands, type Surface } from "../game/view";
import type { Client } from "../transports/client";
import { Voice } from "../ui/announcer";
import { button, copyBox, enable } from "../ui/buttons";
import { fill, focusOn, h, patch, write } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { Stage } from "../ui/layout";
import { MoveList } from "./moves";
import { type Loaded, Pane } from "./pane";
import { Timeline } from "./timeline";

/** Somewhere that the step is shared, so that other widgets can follow it and set it. */
export interface StepLink {
  get(): number;
  set(step: number): void;
  listen(listener: () => void): void;
}

export class ReplayScreen<F extends Frame> {
  readonly stage: Stage;
  readonly #surface: Surface<F>;
  readonly #voice = new Voice();
  readonly #timeline: Timeline;
  readonly #moves: MoveList;
  readonly #pane: Pane;
  readonly #eyes = h("select", "sl-input", { "aria-label": "Point of view" });
  readonly #tools: Record<"note" | "retry" | "copy" | "close", HTMLElement>;
  #scene: Scene<F> | undefined;
  #loaded: Loaded | undefined;
  #frames: F[] = [];
  #step = 0;
  #silence: string | null = null;
  #judging = false;
  #loading = Promise.resolve();

  constructor(
    private readonly look: LiveLook<F>,
    private readonly client: Client<Scene<F>>,
    signal: AbortSignal,
    private readonly link?: StepLink,
  ) {
    const surface = look.surface(idleHands(signal));
    const timeline = new Timeline((step) => this.#go(step), signal);
    this.#surface = surface;
    this.#timeline = timeline;
    this.#moves = new MoveList(
      (step) => timeline.jump(step),
      (move, step) => {
        const after = this.#frameAt(step);
        return after ? look.brief(move, after) : move;
      },
    );
    this.#pane = new Pane(surface, {
      jump: (step) => timeline.jump(step),
      // A remark is about the position in which the move was chosen.
      onLight: (lit) => this.#draw(this.#step - (lit ? 1 : 0), false),
    });
    this.stage = new Stage(look, () => focusOn(timeline.slider));
    const tool = (label: string, icon: IconName, act: () => unknown) =>
      button(label, () => (this.#silence ? this.#voice.say(this.#silence, "bad") : act()), {
        icon,
        kind: "quiet",
      });
    this.#tools = {
      note: tool("Note", "note", () => this.#editNote()),
      retry: tool("Try again from here", "undo", () => this.#act("try", { step: this.#step })),
      copy: tool("Copy as cell", "copy", () => this.#copy()),
      close: button("Close", () => this.#act("leave"), { icon: "cross", kind: "bare" }),
    };
    this.#layOut();
    this.#listen();
  }

  show(scene: Scene<F>): void {
    const { replay } = scene;
    if (!replay) return;
    this.#scene = scene;
    this.#tools.close.hidden = !replay.closable;
    if (!replay.review && scene.private) void this.#judgeMore();
    // Unpacking is asynchronous, and scenes must still be shown in order.
    this.#loading = this.#loading.then(() => this.#load(replay));
  }

  /** A replay works without Python, so its silence is mentioned only when something needs it. */
  status(text: string | null): void {
    this.#silence = text;
  }

  pause(): void {
    this.#timeline.stop();
  }

  /** Python reviews a few moves each time that it is asked, so that progress can be shown. */
  async #judgeMore(): Promise<void> {
    if (this.#judging) return;
    this.#judging = true;
    while (this.client.scene?.replay?.review === null) {
      const reply = await this.client.change("judge");
      if (!reply.ok && reply.code !== "stale") break;
    }
    this.#judging = false;
  }

  #layOut(): void {
    const { stage } = this;
    patch(stage.element, { "data-screen": "replay" });
    stage.tools.append(this.#eyes, ...Object.values(this.#tools));
    stage.top.append(this.#surface.stats);
    stage.boardSlot.append(this.#surface.board.element);
    stage.side.append(
      this.#timeline.element,
      this.#voice.element,
      h("div", "sl-review", {}, this.#moves.element, this.#pane.element),
    );
  }

  #listen(): void {
    const step = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches("textarea, select") || this.#pane.editing;
      const chord = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
      if (typing || chord || !this.#timeline.key(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.stage.element.addEventListener("keydown", step, { capture: true });
    this.#eyes.addEventListener("change", () => this.#lookThrough(this.#eyes.value));
    this.link?.listen(() => {
      const wanted = this.link?.get() ?? this.#step;
      if (wanted !== this.#step && this.#loaded) this.#timeline.jump(wanted);
    });
  }

  async #load(replay: ReplayScene): Promise<void> {
    const before = this.#loaded?.replay.id === replay.id ? this.#loaded : undefined;
    const same = (key: "review" | "notes") =>
      JSON.stringify(replay[key]) === JSON.stringify(before?.replay[key]);
    const reel = before?.reel ?? (await unpacked<Reel>(replay.reel));
    let review = same("review") ? before?.review : undefined;
    if (replay.review) review ??= await unpacked<Review>(replay.review);
    const loaded = { replay, reel, review };
    this.#loaded = loaded;
    if (!before) this.#open(loaded);
    this.stage.keepingFocus(() => {
      if (!same("review") || !same("notes"))
        this.#moves.load(replay.first, reel, review, replay.notes);
      this.#moves.show(this.#step);
      if (!this.#pane.editing) this.#showPane();
    });
  }

  #open({ replay, reel }: Loaded): void {
    const options = reel.tracks.map(({ eyes, label }) => h("option", "", { value: eyes }, label));
    fill(this.#eyes, ...options);
    this.#eyes.value = replay.eyes;
    this.#eyes.hidden = options.length < 2;
    this.#timeline.load(replay.first, reel.totals);
    this.#step = this.link?.get() ?? replay.step;
    const introduced = replay.notes.some((note) => note.step === 0);
    this.#pane.tab = this.#step === 0 && !introduced ? "Summary" : "Move";
    this.#lookThrough(replay.eyes);
  }

  #showPane(): void {
    if (this.#loaded) this.#pane.show(this.#loaded, this.#step);
  }

  #lookThrough(eyes: string): void {
    this.#frames = framesOf<F>(
      this.#loaded?.reel.tracks.find((track) => track.eyes === eyes)?.frames ?? [],
    );
    this.#go(this.#step);
  }

  #go(step: number): void {
    const moved = step !== this.#step;
    const animate = step === this.#step + 1;
    this.#step = step;
    if (moved && this.#pane.tab === "Summary") this.#pane.tab = "Move";
    this.stage.keepingFocus(() => this.#showPane());
    this.#timeline.show(step, this.#draw(step, animate));
    this.#moves.show(step);
    const frame = this.#frameAt(step);
    this.#voice.say(frame?.said || "The board as it was dealt.");
    enable(this.#tools.retry, !frame?.over);
    if (moved) this.link?.set(step);
  }

  #frameAt(step: number): F | undefined {
    return this.#frames[step - (this.#loaded?.replay.first ?? 0)];
  }

  #draw(step: number, animate: boolean): number {
    const [frame, scene] = [this.#frameAt(step), this.#scene];
    if (!frame || !scene) return 0;
    write(
      this.stage.subtitle,
      this.look.subtitle({ ...scene, frame, practice: false, best: undefined }),
    );
    const cues = {
      names: this.#loaded?.reel.names ?? [],
      active: false,
      animate,
      reset: !animate,
      settings: scene.settings,
    };
    return this.#surface.show(frame, cues);
  }

  #editNote(): void {
    this.#timeline.stop();
    this.#pane.editNote(async (note) => {
      if (note && !(await this.#act("note", { ...note }))) return;
      await this.#loading;
      this.stage.keepingFocus(() => this.#showPane());
    });
  }

  async #copy(): Promise<void> {
    const reply = await this.client.query<{ text: string }>("cell");
    if (!reply.ok) return this.#voice.say(reply.reason, "bad");
    const why =
      "Paste this into a cell. It holds the whole game and your notes, so it survives running the notebook again.";
    this.stage.open("Copy as cell", [
      h("p", "", {}, why),
      copyBox("The cell's code", reply.result.text),
    ]);
  }

  async #act(kind: string, fields?: Record<string, unknown>): Promise<boolean> {
    const reply = await this.client.change(kind, fields);
    if (!reply.ok) this.#voice.say(reply.reason, "bad");
    return reply.ok;
  }
}
