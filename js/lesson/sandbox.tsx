/** The sandbox: build a position with Python's tools, play from it, and copy its code. */

import { render } from "preact";
import { capital } from "../core/english";
import { hearQuestions } from "../game/asking";
import { showDefinitions } from "../game/definitions";
import type { GameView } from "../game/view";
import type { Frame, LessonScreen, SandboxPosition } from "../protocol";
import type { Client } from "../transports/client";
import type { Reply } from "../transports/transport";
import { Announcer } from "../ui/announcer";
import { Button, CopyBox } from "../ui/buttons";
import { Choice } from "../ui/choices";
import { h, patch } from "../ui/dom";
import { Layout } from "../ui/layout";
import { Slot } from "../ui/slot";
import type { LessonHost, Page } from "./context";

export class SandboxPage implements Page {
  readonly element: HTMLElement;
  readonly #layout: Layout;
  readonly #view: GameView<Frame>;
  readonly #lists: HTMLElement;
  readonly #announcer = new Announcer();
  #tool: string;

  constructor(
    private readonly host: LessonHost,
    private readonly client: Client<LessonScreen>,
    private position: SandboxPosition,
  ) {
    const basics = host.game(position.game);
    this.#view = basics.view({
      move: (text) => this.#ask(client.change("sandbox-move", { text })),
      preview: (text, hear) => client.latest("sandbox-preview", { text }, hear as () => void),
      set() {},
      say: (text, tone) => this.#announcer.say(text, tone),
      signal: host.signal,
    });
    this.#lists = h("div", "sl-lists", {}, this.#view.details);
    this.#layout = new Layout({ ...basics, title: "Sandbox" }, this.#view);
    this.element = this.#layout.element;
    this.#tool = Object.keys(position.tools)[0] ?? "";
    hearQuestions(this.element, this.#view, (text) => this.#announcer.say(text));
    showDefinitions(this.element, client);
    this.#show(position);
    this.refresh();
  }

  focus(): void {
    this.#layout.focus();
  }

  status(text: string | null): void {
    this.#announcer.status(text);
  }

  refresh(): void {
    const [layout, before] = [this.#layout, this.position];
    const position = this.client.screen?.sandbox;
    const changed = position?.code !== before.code || position.building !== before.building;
    if (position?.game === before.game && changed) this.#show(position);
    const code = () =>
      layout.open("This position as code", <CopyBox label="Code" text={this.position.code} />);
    layout.keepingFocus(() => {
      render(this.position.building ? "Building" : "Playing", layout.subtitle);
      render(
        <>
          <Button act={code} icon="copy">
            Code
          </Button>
          {this.host.tools()}
        </>,
        layout.tools,
      );
      render(this.position.building ? this.#building() : this.#playing(), layout.side);
    });
  }

  async #ask(request: Promise<Reply>): Promise<boolean> {
    const reply = await request;
    if (!reply.ok) this.#announcer.say(reply.reason, "bad");
    return reply.ok;
  }

  #show(position: SandboxPosition): void {
    const { building, frame, names, marks } = position;
    const { board } = this.#view;
    const animate = frame.step === this.position.frame.step + 1;
    const use = (cell: string) =>
      this.#ask(this.client.change("sandbox-use", { tool: this.#tool, cell }));
    this.position = position;
    this.#view.show(frame, { names, active: !building && !frame.over, animate, reset: !animate });
    board.draw({ marks });
    board.onPick = building ? use : null;
    patch(board.element, { "data-active": !frame.over });
    if (building) this.#choose(this.#tool);
    else this.#announcer.say(frame.said || "Make a move, and watch what follows.");
  }

  #choose(tool: string): void {
    this.#tool = tool;
    this.#announcer.say(this.position.tools[tool]?.[1] ?? "");
  }

  #building() {
    const { client, position } = this;
    const tools = Object.entries(position.tools).map(([value, [label]]) => ({ value, label }));
    const type = (field: string, text: string) =>
      this.#ask(client.change("sandbox-type", { field, text }));
    return (
      <>
        <Choice
          legend="Place"
          options={tools}
          chosen={this.#tool}
          choose={(tool) => this.#choose(tool)}
        />
        {Object.entries(position.fields).map(([field, text]) => (
          <label key={field} class="sl-buttons">
            <span class="sl-caption">{capital(field)}</span>
            <input
              class="sl-input sl-word"
              defaultValue={text}
              maxLength={11}
              spellcheck={false}
              onChange={({ currentTarget }) => type(field, currentTarget.value)}
            />
          </label>
        ))}
        <Slot element={this.#announcer.element} />
        <span class="sl-grow" />
        <div class="sl-buttons">
          <Button act={() => this.#ask(client.change("sandbox-play"))} kind="primary">
            Play from here
          </Button>
        </div>
      </>
    );
  }

  #playing() {
    const ask = (kind: "sandbox-build" | "sandbox-undo") => () =>
      this.#ask(this.client.change(kind));
    return (
      <>
        <Slot element={this.#view.controls} />
        <Slot element={this.#announcer.element} />
        <Slot element={this.#lists} />
        <div class="sl-buttons">
          <Button act={ask("sandbox-build")} icon="note">
            Back to building
          </Button>
          <Button
            act={ask("sandbox-undo")}
            icon="undo"
            kind="bare"
            disabled={this.position.frame.step === 0}
          >
            Undo
          </Button>
        </div>
      </>
    );
  }
}
