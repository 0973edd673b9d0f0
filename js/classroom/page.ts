/** The teacher's page: three steps under one heading, or a board that is being tried or watched. */

import type { Client, Display } from "../transports/client";
import { fill, focusedIn, focusOn, h, patch, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { BoardPane } from "./board";
import sheet from "./classroom.css" with { type: "text" };
import { MarkStep } from "./mark";
import type { Page, Screen, Step, StepName } from "./screen";
import { ShareStep } from "./share";
import { WordsStep } from "./words";

const LABELS: [StepName, string][] = [
  ["words", "Choose the words"],
  ["share", "Share the link"],
  ["mark", "Mark the work"],
];

export class ClassroomPage implements Page, Display<Screen> {
  readonly #steps: Record<StepName, Step> & { words: WordsStep };
  readonly #tabs = new Map(LABELS.map(([name, label], n) => [name, this.#tab(name, label, n + 1)]));
  readonly #refusal = h("p", "sl-notice", { role: "alert", "data-tone": "bad" });
  readonly #trouble = h("p", "sl-notice", { role: "status" });
  readonly #body = h("div", "", { tabindex: -1 });
  readonly #element: HTMLElement;
  readonly #board: BoardPane;
  #status: string | null = null;
  #awaited = 0;
  /** The button that opened a board, which may be far down a long report. */
  #opener: Element | null = null;

  constructor(
    root: HTMLElement,
    readonly client: Client<Screen>,
  ) {
    this.#steps = {
      words: new WordsStep(this),
      share: new ShareStep(this),
      mark: new MarkStep(this),
    };
    this.#board = new BoardPane(this);
    const title = h("span", "sl-title", {}, icon("gem"), "Classroom");
    const steps = h("nav", "sl-steps", { "aria-label": "Steps" }, ...this.#tabs.values());
    this.#element = h(
      "div",
      "sl-layout sl-classroom",
      { "data-game": "lode", role: "group", "aria-label": "Classroom", tabindex: -1 },
      h("div", "sl-classroom-head", {}, title, steps),
      this.#trouble,
      this.#refusal,
      this.#body,
    );
    // A file that misses its target would replace the page.
    for (const type of ["dragover", "drop"])
      this.#element.addEventListener(type, (event) => {
        if ((event as DragEvent).dataTransfer?.types.includes("Files")) event.preventDefault();
      });
    patch(root, { "data-saves": "every list, name and hand-in on this page" });
    root.append(h("style", "", {}, sheet), this.#element, this.#board.element);
  }

  async act(kind: string, fields = {}): Promise<boolean> {
    if (kind !== "edit") await this.#steps.words.sending;
    write(this.#refusal, "");
    patch(this.#element, { "data-busy": ++this.#awaited > 0 });
    const reply = await this.client.change(kind, fields);
    patch(this.#element, { "data-busy": --this.#awaited > 0 });
    if (!reply.ok && reply.code !== "stale") this.complain(reply.reason);
    return reply.ok;
  }

  complain(text: string): void {
    write(this.#refusal, text);
    this.#refusal.scrollIntoView({ block: "nearest" });
  }

  show(screen: Screen): void {
    if (!screen.private) return;
    const hadFocus = focusedIn(this.#element) ?? focusedIn(this.#board.element);
    const step = this.#steps[screen.step];
    const moved = !step.element.parentNode || this.#element.hidden !== !!screen.board;
    if (!step.element.parentNode) fill(this.#body, step.element);
    for (const [name, tab] of this.#tabs)
      patch(tab, { "aria-current": name === screen.step && "step" });
    step.show(screen);
    this.#element.hidden = !!screen.board;
    this.#board.show(screen);
    this.status(this.#status);
    if (!hadFocus) return;
    const shown = screen.board ? this.#board.element : this.#element;
    const opener = this.#opener;
    if (moved) this.#opener = screen.board && hadFocus;
    if (!screen.board && opener instanceof HTMLElement && opener.isConnected) {
      focusOn(opener);
      opener.scrollIntoView({ block: "nearest" });
      return;
    }
    if (!focusedIn(shown)) focusOn(screen.board ? this.#board.back : this.#body);
    if (moved && shown.getBoundingClientRect().top < 0) shown.scrollIntoView();
  }

  status(text: string | null): void {
    this.#status = text;
    write(this.#trouble, text ?? this.client.screen?.warning ?? "");
  }

  #tab(name: StepName, label: string, number: number): HTMLElement {
    const tab = h("button", "", { type: "button" }, h("b", "", {}, `${number}`), ` ${label}`);
    tab.addEventListener("click", () => this.act("go", { text: name }));
    return tab;
  }
}
