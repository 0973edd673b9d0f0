/** Small pieces that the steps share. */

import { counted } from "../core/english";
import { type ButtonStyle, button, buttonRow } from "../ui/buttons";
import { type Child, fill, focusOn, h } from "../ui/dom";
import type { Earlier } from "./screen";

export function panel(title: string, ...children: Child[]): HTMLElement {
  const heading = h("strong", "sl-panel-title", {}, title);
  return h("div", "sl-panel", { role: "group", "aria-label": title }, heading, ...children);
}

export function hint(...children: Child[]): HTMLElement {
  return h("p", "sl-muted", {}, ...children);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", "sl-stack", {}, h("span", "sl-caption", {}, label), control);
}

export function folded(summary: Child, ...children: Child[]): HTMLDetailsElement {
  const body = h("div", "sl-stack", {}, ...children);
  return h("details", "sl-folded", {}, h("summary", "", {}, summary), body);
}

/** A button that gives way to a question before it destroys anything. */
export function askingFirst(
  label: string,
  style: ButtonStyle,
  question: string,
  yes: string,
  act: () => unknown,
): HTMLElement {
  const show = (focused: HTMLElement, ...before: Child[]) => {
    fill(slot, ...before, focused);
    focusOn(focused);
  };
  const keep = button("Keep it", () => show(start));
  const start: HTMLElement = button(label, () => show(keep, question, button(yes, act)), style);
  const slot = buttonRow(start);
  return slot;
}

const GIVEN = { words: "to copy", definitions: "from meanings", spoken: "by ear" };

/** The teacher's assignments, the latest first. */
export function assignmentPicker(
  label: string,
  all: Earlier[],
  chosen?: string,
): HTMLSelectElement {
  const options = all.map(({ id, title, date, words, show }) => {
    const day = new Date(date).toLocaleDateString([], { day: "numeric", month: "short" });
    const text = `${title} · ${counted(words, "word")} ${GIVEN[show]} · ${day}`;
    return h("option", "", { value: id, selected: id === chosen }, text);
  });
  return h("select", "sl-input sl-assignments", { "aria-label": label }, ...options);
}

/** A title as the start of a file's name. */
export function fileName(title: string, ending: string): string {
  return (title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "spelling") + ending;
}
