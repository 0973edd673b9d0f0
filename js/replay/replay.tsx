/** The screen of a replay. It steps with no kernel; notes and practice games need one. */

import { unpacked } from "../core/packed";
import { showDefinitions } from "../game/definitions";
import type { Note, Recording, ReplayData, Review } from "../game/replay-data";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import { type Frame, type GameView, noActions } from "../game/view";
import type { Client } from "../transports/client";
import { Announcer } from "../ui/announcer";
import { button, copyBox } from "../ui/buttons";
import { fill, focusOn, h, patch, write } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { Layout } from "../ui/layout";
import { MoveList } from "./moves";
import { type Loaded, Pane } from "./pane";
import { Timeline } from "./timeline";

/** Somewhere that the step is shared, so that other widgets can follow it and set it. */
export interface StepLink {
  get(): number;
  set(step: number): void;
  listen(listener: () => void): void;
}

export class ReplayPage<F extends Frame> {
  readonly layout: Layout;
  readonly #view: GameView<F>;
  readonly #announcer = new Announcer();
  readonly #timeline: Timeline;
  readonly #moves: MoveList;
  readonly #pane: Pane;
  readonly #eyes = h("select", "sl-input", { "aria-label": "Point of view" });
  readonly #tools: Record<"note" | "retry" | "copy" | "close", HTMLElement>;
  #screen: Screen<F> | undefined;
  #loaded: Loaded | undefined;
  #frames: F[] = [];
  #step = 0;
  #silence: string | null = null;
  #judging = false;
  #loading = Promise.resolve();

  constructor(
    private readonly ui: GameUI<F>,
    private readonly client: Client<Screen<F>>,
    private readonly link?: StepLink,
  ) {
    const view = ui.view(noActions(client.signal));
    const timeline = new Timeline((step) => this.#go(step), client.signal);
    this.#view = view;
    this.#timeline = timeline;
    this.#moves = new MoveList(
      (step) => timeline.jump(step),
      (move, step) => {
        const after = this.#frameAt(step);
        return after ? ui.brief(move, after) : move;
      },
    );
    this.#pane = new Pane(view, {
      jump: (step) => timeline.jump(step),
      // A remark is about the position in which the move was chosen.
      onLight: (lit) => this.#draw(this.#step - (lit ? 1 : 0), false),
      saveNote: (note) => void this.#saveNote(note),
    });
    this.layout = new Layout(ui, view, () => focusOn(timeline.slider));
    showDefinitions(this.layout.element, client);
    const tool = (label: string, icon: IconName, act: () => unknown) =>
      button(label, () => (this.#silence ? this.#announcer.say(this.#silence, "bad") : act()), {
        icon,
        kind: "quiet",
      });
    this.#tools = {
      note: tool("Note", "note", () => this.#editNote()),
      retry: tool("Try again", "undo", () => this.#tryAgain()),
      copy: tool("Copy as cell", "copy", () => this.#copy()),
      close: button("Close", () => this.#act("leave"), { icon: "cross", kind: "bare" }),
    };
    patch(this.#tools.retry, { title: "Go back to before this move, and play on as practice" });
    this.#layOut();
    this.#listen();
  }

  show(screen: Screen<F>): void {
    const { replay } = screen;
    if (!replay) return;
    this.#screen = screen;
    this.#tools.close.hidden = !replay.closable;
    if (!replay.review && screen.private) void this.#judgeMore();
    // Unpacking is asynchronous, and screens must still be shown in order.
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
    while (this.client.screen?.replay?.review === null) {
      const reply = await this.client.change("judge");
      if (!reply.ok && reply.code !== "stale") break;
    }
    this.#judging = false;
  }

  #layOut(): void {
    const { layout } = this;
    patch(layout.element, { "data-screen": "replay" });
    layout.tools.append(this.#eyes, ...Object.values(this.#tools));
    layout.side.append(
      this.#timeline.element,
      this.#announcer.element,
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
    this.layout.element.addEventListener("keydown", step, { capture: true });
    this.#eyes.addEventListener("change", () => this.#lookThrough(this.#eyes.value));
    this.link?.listen(() => {
      const wanted = this.link?.get() ?? this.#step;
      if (wanted !== this.#step && this.#loaded) this.#timeline.jump(wanted);
    });
  }

  async #load(replay: ReplayData): Promise<void> {
    const before = this.#loaded?.replay.id === replay.id ? this.#loaded : undefined;
    const same = (key: "review" | "notes") =>
      JSON.stringify(replay[key]) === JSON.stringify(before?.replay[key]);
    const recording = before?.recording ?? (await unpacked<Recording>(replay.reel));
    let review = same("review") ? before?.review : undefined;
    if (replay.review) review ??= await unpacked<Review>(replay.review);
    const loaded = { replay, recording, review };
    this.#loaded = loaded;
    if (!before) this.#open(loaded);
    this.layout.keepingFocus(() => {
      if (!same("review") || !same("notes"))
        this.#moves.load(replay.first, recording, review, replay.notes);
      this.#moves.show(this.#step);
      if (!this.#pane.editing) this.#showPane();
    });
  }

  #open({ replay, recording }: Loaded): void {
    const options = recording.tracks.map(({ eyes, label }) =>
      h("option", "", { value: eyes }, label),
    );
    fill(this.#eyes, ...options);
    this.#eyes.value = replay.eyes;
    this.#eyes.hidden = options.length < 2;
    this.#timeline.load(replay.first, recording.totals);
    this.#step = this.link?.get() ?? replay.step;
    const introduced = replay.notes.some((note) => note.step === 0);
    this.#pane.tab = this.#step === 0 && !introduced ? "Summary" : "Move";
    this.#lookThrough(replay.eyes);
  }

  #showPane(): void {
    if (this.#loaded) this.#pane.show(this.#loaded, this.#step);
  }

  #lookThrough(eyes: string): void {
    const track = this.#loaded?.recording.tracks.find((track) => track.eyes === eyes);
    this.#frames = (track?.frames ?? []) as F[];
    this.#go(this.#step);
  }

  #go(step: number): void {
    const moved = step !== this.#step;
    const animate = step === this.#step + 1;
    this.#step = step;
    if (moved && this.#pane.tab === "Summary") this.#pane.tab = "Move";
    this.layout.keepingFocus(() => this.#showPane());
    this.#timeline.show(step, this.#draw(step, animate));
    this.#moves.show(step);
    const frame = this.#frameAt(step);
    this.#announcer.say(frame?.said || "The board as it was dealt.");
    if (moved) this.link?.set(step);
  }

  #frameAt(step: number): F | undefined {
    return this.#frames[step - (this.#loaded?.replay.first ?? 0)];
  }

  #draw(step: number, animate: boolean): number {
    const [frame, screen] = [this.#frameAt(step), this.#screen];
    if (!frame || !screen) return 0;
    write(
      this.layout.subtitle,
      this.ui.subtitle({ ...screen, frame, practice: false, best: undefined }),
    );
    const options = {
      names: this.#loaded?.recording.names ?? [],
      active: false,
      animate,
      reset: !animate,
      settings: screen.settings,
    };
    return this.#view.show(frame, options);
  }

  #editNote(): void {
    this.#timeline.stop();
    this.#pane.editNote();
  }

  async #saveNote(note: Note): Promise<void> {
    const reply = await this.client.change<{ saved: boolean }>("note", { ...note });
    if (!reply.ok) this.#announcer.say(`Your note was not added. ${reply.reason}`, "bad");
    else if (!reply.result.saved)
      this.#announcer.say("Your note is in this replay, but not saved. Copy as cell keeps it.");
  }

  /** Play on from before the move that is shown, since that is the move to do better. */
  #tryAgain(): void {
    this.#act("try", { step: Math.max(this.#loaded?.replay.first ?? 0, this.#step - 1) });
  }

  async #copy(): Promise<void> {
    this.#closeEditor();
    const reply = await this.client.query<{ text: string }>("cell");
    if (!reply.ok) return this.#announcer.say(reply.reason, "bad");
    const why =
      "Paste this into a cell. It holds the whole game and your notes, so it survives running the notebook again.";
    this.layout.open("Copy as cell", [
      h("p", "", {}, why),
      copyBox("The cell's code", reply.result.text),
    ]);
  }

  async #act(kind: string, fields?: Record<string, unknown>): Promise<void> {
    this.#closeEditor();
    const reply = await this.client.change(kind, fields);
    if (!reply.ok) this.#announcer.say(reply.reason, "bad");
  }

  #closeEditor(): void {
    if (this.#pane.editing) this.#showPane();
  }
}
