/** Small pieces that the steps share. */

import { type Child, h } from "../ui/dom";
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

export function dated({ title, date }: Earlier): string {
  return `${title} (${new Date(date).toLocaleDateString([], { day: "numeric", month: "short" })})`;
}

/** A title as the start of a file's name. */
export function fileName(title: string, ending: string): string {
  return (title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "spelling") + ending;
}
