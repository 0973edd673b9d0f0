/** The third step: hand-ins are dropped in, and marked a few at a time with the progress shown. */

import { button, buttonRow } from "../ui/buttons";
import { focusOn, h, patch, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { acceptDrops, type Chosen, fileButton, sendFiles } from "./files";
import { askingFirst, assignmentPicker, folded, hint } from "./parts";
import { reportPanels } from "./report";
import type { Earlier, Marking, Page, Screen, Step } from "./screen";

export class MarkStep implements Step {
  readonly element = h("div", "sl-step");
  readonly #picker = h("div", "sl-buttons");
  readonly #notice = h("p", "sl-notice", { role: "status" });
  readonly #bar = h("progress", "", { "aria-label": "Marking" });
  readonly #count = h("span");
  readonly #progress = h("div", "sl-marking", { hidden: true }, this.#count, this.#bar);
  readonly #report = h("div", "sl-step");
  readonly #names = h("textarea", "sl-input", { "aria-label": "The class's names", rows: 5 });
  readonly #namesTitle = h("span");
  #reading = 0;
  #marking = false;

  constructor(private readonly page: Page) {
    const take = (files: Chosen[]) => this.#take(files);
    const drop = h(
      "div",
      "sl-drop",
      {},
      h("strong", "sl-panel-title", {}, icon("download"), "Drop the hand-ins here"),
      hint("Files, a folder, or the zip from Google Classroom or Moodle. They are sent nowhere."),
      buttonRow(
        fileButton("Choose files or a zip", { multiple: true }, take, { kind: "primary" }),
        fileButton("Choose a folder", { webkitdirectory: true }, take),
      ),
    );
    const extras = h("div", "sl-halves", {}, this.#codesForm(), this.#namesForm());
    this.element.append(drop, extras, this.#picker, this.#notice, this.#progress, this.#report);
    acceptDrops(this.element, page, take);
  }

  show({ marking, earlier }: Screen): void {
    if (!marking) return;
    const { report, roster, id } = marking;
    const title = earlier.find((each) => each.id === id)?.title ?? "Spelling";
    redraw(this.#picker, [earlier, id], () => this.#assignments(earlier, id));
    write(this.#notice, marking.notice ?? "");
    this.#showProgress(marking);
    const named = roster.length ? `The class's names (${roster.length})` : "Add the class's names";
    if (redraw(this.#namesTitle, roster, () => [named])) this.#names.value = roster.join("\n");
    redraw(this.#report, [report, title], () =>
      report ? reportPanels(this.page, report, title) : [],
    );
    if (!report) void this.#markAll();
  }

  async #take(files: Chosen[]): Promise<void> {
    const show = () => this.page.client.screen && this.show(this.page.client.screen);
    this.#reading++;
    show();
    await sendFiles(this.page, files, "take-files");
    this.#reading--;
    show();
  }

  async #markAll(): Promise<void> {
    if (this.#marking) return;
    this.#marking = true;
    const { client } = this.page;
    while (client.screen?.marking?.report === null) {
      const reply = await client.change("mark");
      if (!reply.ok && reply.code !== "stale") {
        this.page.complain(reply.reason);
        break;
      }
    }
    this.#marking = false;
  }

  #showProgress({ report, progress: [marked, files] }: Marking): void {
    this.#progress.hidden = !!report && this.#reading === 0;
    write(this.#count, report ? "Reading the files…" : `Marked ${marked} of ${files}`);
    patch(this.#bar, { max: report ? null : files, value: report ? null : marked });
  }

  #assignments(earlier: Earlier[], id: string): HTMLElement[] {
    if (!earlier.some((each) => each.id === id)) return [];
    const select = assignmentPicker("Assignment", earlier, id);
    select.addEventListener("change", async () => {
      await this.page.act("select", { text: select.value });
      focusOn(this.#picker.querySelector("select"));
    });
    const question = "Delete it and its hand-ins from this page?";
    const forget = () => this.page.act("forget");
    const erase = askingFirst("Delete", { icon: "trash" }, question, "Yes, delete", forget);
    return [select, h("span", "sl-grow"), erase];
  }

  #codesForm(): HTMLElement {
    const box = h("textarea", "sl-input sl-code", { "aria-label": "Pupils' codes", rows: 5 });
    const add = async () => {
      if (await this.page.act("take-text", { text: box.value })) box.value = "";
    };
    return folded(
      "Paste pupils' codes",
      hint("One or many, with any words between them."),
      box,
      buttonRow(button("Add the codes", add)),
    );
  }

  #namesForm(): HTMLElement {
    const use = async () => {
      if (await this.page.act("roster", { text: this.#names.value })) form.open = false;
    };
    const form = folded(
      this.#namesTitle,
      hint("One on each line, or pasted from a spreadsheet, to see who has not handed in."),
      this.#names,
      buttonRow(button("Use these names", use)),
    );
    return form;
  }
}
