/** The sandbox: build a position with Python's tools, play from it, and copy its code. */

import type { Marks } from "../board/board";
import { capital } from "../core/english";
import { showDefinitions } from "../game/definitions";
import type { Frame, GameView } from "../game/view";
import { Announcer } from "../ui/announcer";
import { button, buttonRow, copyBox, enable } from "../ui/buttons";
import { choice } from "../ui/choices";
import { h, patch, write } from "../ui/dom";
import { Layout } from "../ui/layout";
import type { LessonContext, Page } from "./context";

/** `lessons/sandbox.py` writes it. */
export interface SandboxState {
  name: string;
  game: string;
  building: boolean;
  frame: Frame;
  marks: Marks;
  tools: [name: string, label: string, how: string][];
  fields: Record<string, string>;
  code: string;
}

export class SandboxPage implements Page {
  readonly element: HTMLElement;
  readonly #layout: Layout;
  readonly #view: GameView<Frame>;
  readonly #announcer = new Announcer();
  readonly #editor: HTMLElement;
  readonly #play = button("Play from here", () => this.#act("play"), { kind: "primary" });
  readonly #build = button("Back to building", () => this.#act("build"), { icon: "note" });
  readonly #undo = button("Undo", () => this.#act("undo"), { icon: "undo", kind: "bare" });
  #tool: SandboxState["tools"][number];

  /** A `stale` view is the one that the widget began with, and Python may have a later one. */
  constructor(
    private readonly context: LessonContext,
    private state: SandboxState,
    private stale = false,
  ) {
    const basics = context.game(state.game);
    const view = basics.view({
      move: (text) => this.#act("move", { text }),
      preview: (text, hear) =>
        context.client.latest("sandbox", { name: state.name, act: "preview", text }, hear),
      set() {},
      say: (text, tone) => this.#announcer.say(text, tone),
      signal: context.signal,
    });
    const layout = new Layout({ ...basics, title: "Sandbox" }, view);
    showDefinitions(layout.element, context.client);
    this.#view = view;
    this.#layout = layout;
    this.element = layout.element;
    this.#tool = state.tools[0] as SandboxState["tools"][number];
    const tools = state.tools.map((tool) => ({ value: tool, label: tool[1] }));
    const choose = choice("Place", tools, this.#tool, (tool) => {
      this.#tool = tool;
      this.#announcer.say(tool[2]);
    });
    const fields = Object.entries(state.fields).map(([name, text]) => this.#field(name, text));
    this.#editor = h("div", "sl-stack", {}, choose, ...fields);
    const code = () => layout.open("This position as code", [copyBox("Code", this.state.code)]);
    layout.tools.append(button("Code", code, { icon: "copy" }), ...context.tools());
    layout.side.append(
      ...[this.#editor, view.controls, this.#announcer.element],
      ...[h("div", "sl-lists", {}, view.details), buttonRow(this.#play, this.#build, this.#undo)],
    );
    this.#show(state);
    this.refresh();
  }

  focus(): void {
    this.#layout.focus();
  }

  status(text: string | null): void {
    this.#announcer.status(text);
  }

  refresh(): void {
    const { client } = this.context;
    // On a published page, any command would start Python before the reader has asked for it.
    if (!this.stale || !client.screen?.sandboxed) return;
    this.stale = false;
    void this.#act(null);
  }

  #field(field: string, value: string): HTMLElement {
    const attributes = { type: "text", value, maxlength: 11, spellcheck: "false" };
    const box = h("input", "sl-input sl-word", attributes);
    box.addEventListener("change", () => this.#act("type", { field, text: box.value }));
    return h("label", "sl-buttons", {}, h("span", "sl-caption", {}, capital(field)), box);
  }

  async #act(act: string | null, fields: Record<string, string> = {}): Promise<boolean> {
    const { name } = this.state;
    this.stale = false;
    const state = await this.context.ask<SandboxState>("sandbox", { name, act, ...fields });
    if (state) this.#layout.keepingFocus(() => this.#show(state, act === "move"));
    return !!state;
  }

  #show(state: SandboxState, animate = false): void {
    const { building, frame } = state;
    const { board, controls, details } = this.#view;
    const { names } = this.context.catalog;
    this.state = state;
    this.#view.show(frame, {
      names,
      active: !building && !frame.over,
      animate,
      reset: !animate,
    });
    board.draw({ marks: state.marks });
    board.onPick = building ? (text) => this.#act("use", { tool: this.#tool[0], text }) : null;
    patch(board.element, { "data-active": !frame.over });
    this.#editor.hidden = this.#play.hidden = !building;
    controls.hidden = details.hidden = this.#build.hidden = this.#undo.hidden = building;
    enable(this.#undo, frame.step > 0);
    write(this.#layout.subtitle, building ? "Building" : "Playing");
    this.#announcer.say(
      building ? this.#tool[2] : frame.said || "Make a move, and watch what follows.",
    );
  }
}
