/** Buttons. */

import { h, patch } from "./dom";
import { type IconName, icon } from "./icons";

export interface ButtonStyle {
  icon?: IconName;
  /** `quiet` shows only its icon on a narrow board, and `bare` never shows its label. */
  kind?: "primary" | "quiet" | "bare";
}

export function button(
  label: string,
  act: () => unknown,
  style: ButtonStyle = {},
): HTMLButtonElement {
  const unlabelled = style.kind === "bare" || style.kind === "quiet";
  const attributes = { type: "button", "data-kind": style.kind, title: unlabelled && label };
  const text = h("span", "sl-label", {}, label);
  const element = h("button", "sl-button", attributes, style.icon && icon(style.icon), text);
  element.addEventListener("click", () => element.ariaDisabled === "true" || act());
  return element;
}

/** A truly disabled button would drop the focus, and the notebook would get the next key. */
export function enable(element: HTMLElement, enabled: boolean): void {
  patch(element, { "aria-disabled": !enabled && "true" });
}

export function buttonRow(...buttons: (HTMLElement | false)[]): HTMLElement {
  return h("div", "sl-buttons", {}, ...buttons);
}

/** Text to copy by a button, or by hand where the page may not use the clipboard. */
export function copyBox(label: string, text: string, rows = 7): HTMLElement {
  const box = h(
    "textarea",
    "sl-input sl-code",
    { readonly: true, "aria-label": label, rows },
    text,
  );
  const told = h("span", "sl-muted", { role: "status" });
  const copy = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      told.textContent = "Copied.";
    } catch {
      told.textContent = "Selected. Press Control-C or Command-C to copy.";
    }
  };
  return h(
    "div",
    "sl-stack",
    {},
    box,
    buttonRow(button("Copy", copy, { icon: "copy", kind: "primary" }), told),
  );
}
