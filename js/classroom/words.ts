/** The first step: a list comes in, and the teacher corrects it and chooses the options. */

import { button, buttonRow } from "../ui/buttons";
import { fill, focusOn, h, redraw } from "../ui/dom";
import { acceptDrops, type Chosen, fileButton, sendFiles } from "./files";
import { optionsPanel } from "./options";
import { assignmentPicker, hint, panel } from "./parts";
import type { Draft, Page, Screen, Step } from "./screen";
import { WordTable } from "./word-table";

export class WordsStep implements Step {
  readonly element = h("div", "sl-step");
  readonly #box = h("textarea", "sl-input sl-paste", {
    "aria-label": "Your word list",
    placeholder: "because\nfriend\nisland: land with water all around it\n…",
    rows: 9,
    spellcheck: "false",
  });
  readonly #question = h("div", "sl-stack");
  readonly #earlier = h("div");
  readonly #editor = h("div", "sl-step");
  readonly #paste: HTMLElement;
  readonly #keep = button("Keep my words", () => this.#setPasting(false));
  /** The form changes this in place, and Python hears of each change. */
  #draft: Draft | undefined;
  #table: WordTable | undefined;
  #pasting = false;
  #unsent = false;
  #sending: Promise<void> | undefined;

  constructor(private readonly page: Page) {
    const readFile = (files: Chosen[]) => this.#read(sendFiles(page, files, "read-file"));
    const readText = () => {
      if (this.#box.value.trim()) return this.#read(page.act("read", { text: this.#box.value }));
      page.complain("Paste or type some words first.");
      return focusOn(this.#box);
    };
    const list = panel(
      "Paste this week's words",
      hint("From a document, an email or a spreadsheet, with meanings if you have them."),
      this.#box,
      this.#question,
      buttonRow(
        button("Read the list", readText, { kind: "primary" }),
        fileButton("Choose a file", { accept: ".txt,.csv,.tsv,.xlsx,.md,.json" }, readFile),
        button("Use an example", () => this.#read(page.act("example"))),
        this.#keep,
      ),
    );
    this.#paste = h("div", "sl-step", {}, list, this.#earlier);
    this.element.append(this.#paste, this.#editor);
    acceptDrops(this.element, page, readFile);
    // On a published page, a saved draft may arrive while the teacher is typing.
    this.#box.addEventListener("input", () => {
      this.#pasting = true;
    });
  }

  /** Settles once Python has all that was typed. */
  get sending(): Promise<void> | undefined {
    return this.#sending;
  }

  show(screen: Screen): void {
    // While a change is on its way, the screen is older than the form.
    if (!this.#sending && JSON.stringify(screen.draft) !== JSON.stringify(this.#draft)) {
      this.#draft = structuredClone(screen.draft);
      this.#drawEditor(this.#draft);
    }
    this.#table?.showDoubts(screen.doubts);
    this.#showQuestion(screen.question);
    this.#showEarlier(screen);
    const empty = !this.#draft?.rows.length;
    this.#editor.hidden = empty || this.#pasting || !!screen.question;
    this.#paste.hidden = !this.#editor.hidden;
    this.#keep.hidden = empty || !!screen.question;
  }

  async #read(reading: Promise<boolean>): Promise<void> {
    if (await reading) this.#setPasting(false);
  }

  #setPasting(pasting: boolean): void {
    this.#pasting = pasting;
    if (this.page.client.screen) this.show(this.page.client.screen);
    focusOn(this.#paste.hidden ? this.#editor.querySelector<HTMLElement>("[tabindex]") : this.#box);
  }

  #showQuestion(question: Screen["question"]): void {
    redraw(this.#question, question, () => {
      if (!question) return [];
      const choices = question.choices.map((choice) =>
        button(typeof choice === "number" ? `Column ${choice}` : choice, () =>
          this.#read(this.page.act("answer", { choice })),
        ),
      );
      const asked = h("b", "", { role: "alert" }, `Which ${question.about} has the words?`);
      return [h("div", "sl-notice", {}, buttonRow(asked, ...choices))];
    });
  }

  #showEarlier({ earlier }: Screen): void {
    redraw(this.#earlier, earlier, () => {
      const select = assignmentPicker("Earlier assignments", earlier);
      const open = button("Open it", async () => {
        if (await this.page.act("open", { text: select.value })) this.#pasting = false;
      });
      const title = "Or share an earlier one again";
      return [earlier.length > 0 && panel(title, buttonRow(select, open))];
    });
  }

  #drawEditor(draft: Draft): void {
    const changed = () => this.#send(draft);
    this.#table = new WordTable(draft, changed);
    const addLesson = (files: Chosen[]) => sendFiles(this.page, files, "add-lesson");
    const tryBoards = () => this.page.act("try");
    const share = () => this.page.act("go", { text: "share" });
    fill(
      this.#editor,
      h("div", "sl-halves", {}, this.#table.element, optionsPanel(draft, changed, addLesson)),
      buttonRow(
        button("Start a new list", () => this.#setPasting(true), { icon: "plus" }),
        h("span", "sl-grow"),
        button("Try the boards", tryBoards, { icon: "play" }),
        button("Next: share it", share, { kind: "primary" }),
      ),
    );
  }

  /** One message is on its way at a time, and the next has all that was typed meanwhile. */
  #send(draft: Draft): void {
    this.#unsent = true;
    this.#sending ??= (async () => {
      while (this.#unsent) {
        this.#unsent = false;
        await this.page.act("edit", { draft: structuredClone(draft) });
      }
      this.#sending = undefined;
    })();
  }
}
