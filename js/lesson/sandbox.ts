/** The sandbox: build a position with Python's tools, play from it, and copy its code. */

import type { Marks } from "../board/board";
import { capital } from "../core/english";
import type { Frame, Surface } from "../game/view";
import { Voice } from "../ui/announcer";
import { button, buttonRow, copyBox, enable } from "../ui/buttons";
import { choice } from "../ui/choices";
import { h, patch, write } from "../ui/dom";
import { Stage } from "../ui/layout";
import type { School, Screen } from "./context";

/** `lessons/sandbox.py` writes it. */
export interface SandboxView {
  name: string;
  game: string;
  building: boolean;
  frame: Frame;
  marks: Marks;
  tools: [name: string, label: string, how: string][];
  fields: Record<string, string>;
  code: string;
}

export class SandboxScreen implements Screen {
  readonly element: HTMLElement;
  readonly #stage: Stage;
  readonly #surface: Surface<Frame>;
  readonly #voice = new Voice();
  readonly #bench: HTMLElement;
  readonly #play = button("Play from here", () => this.#act("play"), { kind: "primary" });
  readonly #build = button("Back to building", () => this.#act("build"), { icon: "note" });
  readonly #undo = button("Undo", () => this.#act("undo"), { icon: "undo", kind: "bare" });
  #tool: SandboxView["tools"][number];

  /** A `stale` view is the one that the widget began with, and Python may have a later one. */
  constructor(
    private readonly school: School,
    private view: SandboxView,
    private stale = false,
  ) {
    const look = school.look(view.game);
    const surface = look.surface({
      move: (text) => this.#act("move", { text }),
      preview: (text, hear) =>
        school.client.latest("sandbox", { name: view.name, act: "preview", text }, hear),
      set() {},
      say: (text, tone) => this.#voice.say(text, tone),
      signal: school.signal,
    });
    const stage = new Stage({ ...look, title: "Sandbox" }, () => surface.board.focus());
    this.#surface = surface;
    this.#stage = stage;
    this.element = stage.element;
    this.#tool = view.tools[0] as SandboxView["tools"][number];
    const tools = view.tools.map((tool) => ({ value: tool, label: tool[1] }));
    const choose = choice("Place", tools, this.#tool, (tool) => {
      this.#tool = tool;
      this.#voice.say(tool[2]);
    });
    const fields = Object.entries(view.fields).map(([name, text]) => this.#field(name, text));
    this.#bench = h("div", "sl-stack", {}, choose, ...fields);
    const code = () => stage.open("This position as code", [copyBox("Code", this.view.code)]);
    stage.tools.append(button("Code", code, { icon: "copy" }), ...school.tools());
    stage.top.append(surface.stats);
    stage.boardSlot.append(surface.board.element);
    stage.side.append(
      ...[this.#bench, surface.controls, this.#voice.element],
      ...[
        h("div", "sl-lists", {}, surface.details),
        buttonRow(this.#play, this.#build, this.#undo),
      ],
    );
    this.#show(view);
    this.refresh();
  }

  focus(): void {
    this.#stage.focus();
  }

  status(text: string | null): void {
    this.#voice.status(text);
  }

  refresh(): void {
    const { client } = this.school;
    // On a published page, any command would start Python before the reader has asked for it.
    if (!this.stale || !client.scene?.sandboxed) return;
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
    const { name } = this.view;
    this.stale = false;
    const view = await this.school.ask<SandboxView>("sandbox", { name, act, ...fields });
    if (view) this.#stage.keepingFocus(() => this.#show(view, act === "move"));
    return !!view;
  }

  #show(view: SandboxView, animate = false): void {
    const { building, frame } = view;
    const { board, controls, details } = this.#surface;
    const { names } = this.school.book;
    this.view = view;
    this.#surface.show(frame, {
      names,
      active: !building && !frame.over,
      animate,
      reset: !animate,
    });
    board.mark(view.marks);
    board.onPick = building ? (text) => this.#act("use", { tool: this.#tool[0], text }) : null;
    patch(board.element, { "data-active": !frame.over });
    this.#bench.hidden = this.#play.hidden = !building;
    controls.hidden = details.hidden = this.#build.hidden = this.#undo.hidden = building;
    enable(this.#undo, frame.step > 0);
    write(this.#stage.subtitle, building ? "Building" : "Playing");
    this.#voice.say(
      building ? this.#tool[2] : frame.said || "Make a move, and watch what follows.",
    );
  }
}
