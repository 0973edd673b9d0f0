/** A list as it was read: every word and meaning can be corrected, and every skipped line seen. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { button, buttonRow } from "../ui/buttons";
import { fill, focusOn, h, patch, write } from "../ui/dom";
import { hint, panel } from "./parts";
import type { Draft, Row } from "./screen";

export class WordTable {
  readonly element: HTMLElement;
  readonly #count = h("span", "", { role: "status" });
  readonly #rows = h("ul", "sl-word-rows", { tabindex: -1, "aria-label": "Words" });
  readonly #doubts = h("p", "sl-notice", { role: "status" });
  readonly #skipped = h("div");

  constructor(
    private readonly draft: Draft,
    private readonly onChange: () => void,
  ) {
    this.#rows.append(...draft.rows.map((row) => this.#row(row)));
    this.element = panel(
      "Check your words",
      hint(this.#count, " Click any to correct it."),
      this.#rows,
      buttonRow(button("Add a word", () => this.#add(""), { icon: "plus" })),
      this.#doubts,
      this.#skipped,
    );
    this.#showCount();
    this.#showSkipped();
  }

  showDoubts(doubts: string[]): void {
    for (const input of this.#rows.querySelectorAll<HTMLInputElement>("input:first-child"))
      patch(input, { "data-doubtful": doubts.includes(input.value) });
    const named = new Intl.ListFormat("en-GB").format(doubts.map((word) => `“${word}”`));
    write(
      this.#doubts,
      named &&
        `Check the spelling of ${named}. Our dictionary lacks ${doubts.length > 1 ? "them" : "it"}.`,
    );
  }

  #changed(): void {
    this.#showCount();
    this.onChange();
  }

  #showCount(): void {
    write(
      this.#count,
      `${counted(this.draft.rows.filter(({ word }) => word.trim()).length, "word")}.`,
    );
  }

  #row(row: Row): HTMLElement {
    const field = (key: keyof Row, label: string, maxlength: number) => {
      const attributes = { "aria-label": label, placeholder: label.toLowerCase(), maxlength };
      const input = h("input", "sl-input", {
        ...attributes,
        autocapitalize: "off",
        value: row[key],
      });
      input.addEventListener("input", () => {
        row[key] = input.value;
        this.#changed();
      });
      input.addEventListener("keydown", ({ key: pressed, isComposing }) => {
        if (pressed !== "Enter" || isComposing) return;
        const next = item.nextElementSibling?.querySelector<HTMLElement>(`[aria-label=${label}]`);
        if (next) focusOn(next);
        else if (row.word) this.#add("");
      });
      return input;
    };
    const remove = () => {
      focusOn(item.nextElementSibling?.querySelector("button") ?? this.#rows);
      this.draft.rows.splice(this.draft.rows.indexOf(row), 1);
      item.remove();
      this.#changed();
    };
    const item: HTMLElement = h(
      "li",
      "",
      {},
      field("word", "Word", 100),
      field("definition", "Meaning", 300),
      button("Remove", remove, { icon: "trash", kind: "bare" }),
    );
    return item;
  }

  #add(word: string): void {
    const row = { word, definition: "" };
    const item = this.#row(row);
    this.draft.rows.push(row);
    this.#rows.append(item);
    item.querySelector("input")?.focus();
    this.#changed();
  }

  #showSkipped(): void {
    const { skipped } = this.draft;
    const items = skipped.map((skip) => {
      const restore = () => {
        skipped.splice(skipped.indexOf(skip), 1);
        this.#add(skip.text);
        this.#showSkipped();
      };
      const words = h("span", "sl-grow", {}, h("q", "", {}, skip.text), ` ${skip.reason}`);
      const repeat = this.draft.rows.some((row) => capitals(row.word) === capitals(skip.text));
      return h("li", "", {}, words, !repeat && button("Use it", restore));
    });
    const title = h("b", "", {}, "Not taken as words");
    const list = h("ul", "sl-items", { "aria-label": "Not taken as words" }, ...items);
    fill(this.#skipped, items.length > 0 && h("div", "sl-notice", {}, title, list));
  }
}
