/** The screen of a replay. It steps with no kernel; notes and practice games need one. */

import { type Frame, idleHands, type Surface } from "../board/surface";
import { type Child, fill, focusOn, h, patch, write } from "../dom";
import { framesOf, unpacked } from "../frames/packed";
import type { IconName } from "../icons";
import type { LiveLook, Scene } from "../play/scene";
import { button, buttonRow, copyBox, enable } from "../shell/buttons";
import { Remarks } from "../shell/remarks";
import { Stage } from "../shell/stage";
import { Voice } from "../shell/voice";
import type { Client } from "../transports/client";
import { summary, verdictLines } from "./coach";
import { MoveList } from "./moves";
import { noteEditor, noteMarks } from "./notes";
import type { Note, Reel, ReplayScene, Review } from "./reel";
import { Timeline } from "./timeline";

/** Somewhere that the step is shared, so that other widgets can follow it and set it. */
export interface StepLink {
  get(): number;
  set(step: number): void;
  listen(listener: () => void): void;
}

const TABS = ["Summary", "Move", "Details"] as const;
type Tab = (typeof TABS)[number];

export class ReplayScreen<F extends Frame> {
  readonly stage: Stage;
  readonly #surface: Surface<F>;
  readonly #voice = new Voice();
  readonly #timeline: Timeline;
  readonly #moves: MoveList;
  readonly #remarks: Remarks;
  readonly #eyes = h("select", "sl-input", { "aria-label": "Point of view" });
  readonly #pane = h("div", "sl-panel sl-scroll sl-pane", {
    tabindex: 0,
    role: "group",
    "aria-label": "Review",
  });
  readonly #tabs = new Map(TABS.map((tab) => [tab, button(tab, () => this.#showTab(tab))]));
  readonly #tools: Record<"note" | "retry" | "copy" | "close", HTMLElement>;
  #scene: Scene<F> | undefined;
  #replay: ReplayScene | undefined;
  #reel: Reel | undefined;
  #review: Review | undefined;
  #frames: F[] = [];
  #step = 0;
  #tab: Tab = "Summary";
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
    // A remark is about the position in which the move was chosen.
    this.#remarks = new Remarks(surface, {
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
    const panes = h("div", "sl-lists", {}, this.#pane, this.#surface.details);
    const tabbed = h("div", "sl-tabbed", {}, buttonRow(...this.#tabs.values()), panes);
    stage.side.append(
      this.#timeline.element,
      this.#voice.element,
      h("div", "sl-review", {}, this.#moves.element, tabbed),
    );
  }

  #listen(): void {
    const step = (event: KeyboardEvent) => {
      const typing =
        (event.target as Element).matches("textarea, select") || this.#surface.board.onPick;
      const chord = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
      if (typing || chord || !this.#timeline.key(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.stage.element.addEventListener("keydown", step, { capture: true });
    this.#eyes.addEventListener("change", () => this.#lookThrough(this.#eyes.value));
    this.#remarks.element.addEventListener("pointerleave", () => this.#restMarks());
    this.#remarks.element.addEventListener("focusout", () => this.#restMarks());
    this.link?.listen(() => {
      const wanted = this.link?.get() ?? this.#step;
      if (wanted !== this.#step && this.#reel) this.#timeline.jump(wanted);
    });
  }

  async #load(replay: ReplayScene): Promise<void> {
    const before = this.#replay;
    const fresh = replay.id !== before?.id;
    if (fresh) this.#reel = await unpacked<Reel>(replay.reel);
    if (replay.review !== before?.review)
      this.#review = replay.review ? await unpacked(replay.review) : undefined;
    this.#replay = replay;
    const reel = this.#reel;
    if (!reel) return;
    if (fresh) {
      fill(
        this.#eyes,
        ...reel.tracks.map(({ eyes, label }) => h("option", "", { value: eyes }, label)),
      );
      this.#eyes.value = replay.eyes;
      this.#eyes.hidden = reel.tracks.length < 2;
      this.#timeline.load(replay.first, reel.totals);
      this.#step = this.link?.get() ?? replay.step;
      this.#tab = this.#step === 0 && !this.#noteAt(0, replay) ? "Summary" : "Move";
      this.#lookThrough(replay.eyes);
    }
    const same = (key: "review" | "notes") =>
      JSON.stringify(replay[key]) === JSON.stringify(before?.[key]);
    this.stage.keepingFocus(() => {
      if (fresh || !same("review") || !same("notes"))
        this.#moves.load(replay.first, reel, this.#review, replay.notes);
      this.#moves.show(this.#step);
      if (!this.#surface.board.onPick) this.#showTab(this.#tab);
    });
  }

  #lookThrough(eyes: string): void {
    this.#frames = framesOf<F>(
      this.#reel?.tracks.find((track) => track.eyes === eyes)?.frames ?? [],
    );
    this.#go(this.#step);
  }

  #go(step: number): void {
    const moved = step !== this.#step;
    const animate = step === this.#step + 1;
    this.#step = step;
    this.stage.keepingFocus(() =>
      this.#showTab(moved && this.#tab === "Summary" ? "Move" : this.#tab),
    );
    this.#timeline.show(step, this.#draw(step, animate));
    this.#moves.show(step);
    const frame = this.#frameAt(step);
    this.#voice.say(frame?.said || "The board as it was dealt.");
    enable(this.#tools.retry, !frame?.over);
    if (moved) this.link?.set(step);
  }

  #frameAt(step: number): F | undefined {
    return this.#frames[step - (this.#replay?.first ?? 0)];
  }

  #noteAt(step: number, replay = this.#replay): Note | undefined {
    return replay?.notes.find((note) => note.step === step);
  }

  #draw(step: number, animate: boolean): number {
    const [frame, scene] = [this.#frameAt(step), this.#scene];
    if (!frame || !scene) return 0;
    write(
      this.stage.subtitle,
      this.look.subtitle({ ...scene, frame, practice: false, best: undefined }),
    );
    const cues = {
      names: this.#reel?.names ?? [],
      active: false,
      animate,
      reset: !animate,
      settings: scene.settings,
    };
    return this.#surface.show(frame, cues);
  }

  #showTab(tab: Tab): void {
    this.#tab = tab;
    this.#surface.board.onPick = null;
    for (const [name, element] of this.#tabs)
      patch(element, { "aria-pressed": String(name === tab) });
    this.#pane.hidden = tab === "Details";
    this.#surface.details.hidden = tab !== "Details";
    fill(this.#pane, ...(tab === "Move" ? this.#aboutMove() : this.#aboutGame()));
    this.#restMarks();
  }

  #aboutGame(): Child[] {
    if (!this.#replay || !this.#reel) return [];
    return summary(this.#replay, this.#reel, this.#review, (step) => this.#timeline.jump(step));
  }

  #aboutMove(): Child[] {
    const [note, verdict] = [this.#noteAt(this.#step), this.#review?.moves[this.#step]];
    this.#remarks.show(verdict?.remarks ?? [], null);
    if (!note && !verdict)
      return [
        h("p", "sl-muted", {}, "Step through the moves to see what the coach thinks of each."),
      ];
    return [
      note && h("p", "sl-note", {}, note.text),
      ...(verdict ? verdictLines(verdict) : []),
      this.#remarks.element,
    ];
  }

  #restMarks(): void {
    this.#remarks.light(null);
    this.#surface.board.mark(noteMarks(this.#noteAt(this.#step)?.cells ?? []));
  }

  #editNote(): void {
    this.#timeline.stop();
    this.#showTab("Move");
    const done = async (note?: Note) => {
      if (note && !(await this.#act("note", { ...note }))) return;
      await this.#loading;
      this.stage.keepingFocus(() => this.#showTab("Move"));
    };
    const blank = { step: this.#step, text: "", cells: [] };
    fill(this.#pane, noteEditor(this.#surface.board, this.#noteAt(this.#step) ?? blank, done));
    focusOn(this.#pane.querySelector("textarea"));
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
