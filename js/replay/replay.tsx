/** The screen of a replay. It steps with no kernel; notes and practice games need one. */

import { render } from "preact";
import { unpacked } from "../core/packed";
import { hearQuestions } from "../game/asking";
import { showDefinitions } from "../game/definitions";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import { type Frame, type GameView, noActions } from "../game/view";
import type { Act } from "../play/cards";
import type { NoteJson, ReplayData } from "../protocol";
import type { Client } from "../transports/client";
import { Announcer } from "../ui/announcer";
import { Button, CopyBox } from "../ui/buttons";
import { patch, reveal, write } from "../ui/dom";
import { Layout } from "../ui/layout";
import { Slot } from "../ui/slot";
import { Judged, type Loaded } from "./coach";
import { MoveList } from "./moves";
import { Pane } from "./pane";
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
  readonly #pane: Pane;
  #screen: Screen<F> | undefined;
  #loaded: Loaded | undefined;
  #eyes = "";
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
    this.#pane = new Pane(view, {
      jump: (step) => timeline.jump(step),
      // A remark is about the position in which the move was chosen.
      onLight: (lit) => this.#draw(this.#step - (lit ? 1 : 0), false),
      saveNote: (note) => void this.#saveNote(note),
      afterSummary: () => ui.practice?.forReview(this.layout),
    });
    this.layout = new Layout(ui, view, () => timeline.focus());
    showDefinitions(this.layout.element, client);
    hearQuestions(this.layout.element, view, (text) => this.#announcer.say(text));
    patch(this.layout.element, { "data-screen": "replay" });
    this.#drawAround();
    this.#listen();
  }

  get board() {
    return this.#view.board;
  }

  show(screen: Screen<F>): void {
    const { replay } = screen;
    if (!replay) return;
    this.#screen = screen;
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

  /** The tools above the board, and all that is beside it. */
  #drawAround(): void {
    const [loaded, step] = [this.#loaded, this.#step];
    const verdict = loaded?.review?.moves[step];
    const brief = (move: string, step: number) => {
      const after = this.#frameAt(step);
      return after ? this.ui.brief(move, after) : move;
    };
    const jump = (step: number) => {
      this.#timeline.jump(step);
      reveal(this.#pane.element);
    };
    render(loaded && this.#tools(loaded), this.layout.tools);
    render(
      <>
        {/* In one column, the pane is too far below the board to be seen with it. */}
        <div class="sl-glance" aria-hidden="true">
          {verdict && <Judged {...verdict} />}
        </div>
        <Slot element={this.#timeline.element} />
        <Slot element={this.#announcer.element} />
        <div class="sl-review">
          {loaded && <MoveList {...loaded} current={step} brief={brief} jump={jump} />}
          <Slot element={this.#pane.element} />
        </div>
      </>,
      this.layout.side,
    );
  }

  #tools({ replay, recording: { tracks } }: Loaded) {
    const withPython = (act: () => unknown) => () =>
      this.#silence ? this.#announcer.say(this.#silence, "bad") : act();
    return (
      <>
        {tracks.length > 1 && (
          <select
            class="sl-input"
            aria-label="Point of view"
            value={this.#eyes}
            onChange={({ currentTarget }) => this.#lookThrough(currentTarget.value)}
          >
            {tracks.map(({ eyes, label }) => (
              <option value={eyes}>{label}</option>
            ))}
          </select>
        )}
        <Button act={withPython(() => this.#editNote())} icon="note" kind="quiet">
          Note
        </Button>
        <Button
          act={withPython(() => this.#tryAgain())}
          icon="undo"
          kind="quiet"
          title="Go back to before this move, and play on as practice"
        >
          Try again
        </Button>
        <Button act={withPython(() => this.#copy())} icon="copy" kind="quiet">
          Copy as cell
        </Button>
        {replay.closable && (
          <Button act={() => this.#act("leave")} icon="cross" kind="bare">
            Close
          </Button>
        )}
      </>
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
    this.link?.listen(() => {
      const wanted = this.link?.get() ?? this.#step;
      if (wanted !== this.#step && this.#loaded) this.#timeline.jump(wanted);
    });
  }

  async #load(replay: ReplayData): Promise<void> {
    const before = this.#loaded?.replay.id === replay.id ? this.#loaded : undefined;
    const recording = before?.recording ?? (await unpacked(replay.reel));
    let review = replay.review === before?.replay.review ? before.review : undefined;
    if (replay.review) review ??= await unpacked(replay.review);
    const loaded = { replay, recording, review };
    this.#loaded = loaded;
    if (!before) this.#open(loaded);
    this.layout.keepingFocus(() => {
      this.#drawAround();
      if (!this.#pane.editing) this.#showPane();
    });
  }

  #open({ replay, recording }: Loaded): void {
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
    this.#eyes = eyes;
    this.#go(this.#step);
  }

  #go(step: number): void {
    const moved = step !== this.#step;
    const animate = step === this.#step + 1;
    this.#step = step;
    if (moved && this.#pane.tab === "Summary") this.#pane.tab = "Move";
    this.layout.keepingFocus(() => {
      this.#drawAround();
      this.#showPane();
    });
    this.#timeline.show(step, this.#draw(step, animate));
    const frame = this.#frameAt(step);
    this.#announcer.say(frame?.said || "The board as it was dealt.");
    if (moved) this.link?.set(step);
  }

  #frameAt(step: number): F | undefined {
    const track = this.#loaded?.recording.tracks.find(({ eyes }) => eyes === this.#eyes);
    // A recording's frames are those of the game that this page was made for.
    return track?.frames[step - (this.#loaded?.replay.first ?? 0)] as F | undefined;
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

  async #saveNote(note: NoteJson): Promise<void> {
    const reply = await this.client.change("note", note);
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
    const reply = await this.client.query("cell", { step: this.#step, eyes: this.#eyes });
    if (!reply.ok) return this.#announcer.say(reply.reason, "bad");
    this.layout.open(
      "Copy as cell",
      <>
        <p>
          Paste this into a cell. It holds the whole game and your notes, so it survives running the
          notebook again.
        </p>
        <CopyBox label="The cell's code" text={reply.result.text} />
      </>,
    );
  }

  readonly #act: Act = async (kind, ...fields) => {
    this.#closeEditor();
    const reply = await this.client.change(kind, ...fields);
    if (!reply.ok) this.#announcer.say(reply.reason, "bad");
    return reply.ok;
  };

  #closeEditor(): void {
    if (this.#pane.editing) this.#showPane();
  }
}
