/** The element around a whole game, which follows the host's theme and keeps the game's keys. */

import { h, patch } from "../ui/dom";
import { keepKeys } from "./host-keys";
import { ignoreRepeatedPresses } from "./repeats";

export function createRoot(host: HTMLElement, signal: AbortSignal): HTMLElement {
  const root = h("div", "sl", { "data-jp-suppress-context-menu": true });
  host.classList.add("sl-host");
  host.append(root);
  signal.addEventListener("abort", () => root.remove());
  followTheme(root, signal);
  keepKeys(root, signal);
  ignoreRepeatedPresses(root);
  return root;
}

function followTheme(root: HTMLElement, signal: AbortSignal): void {
  const update = () => patch(root, { "data-theme": hostTheme() });
  const observer = new MutationObserver(update);
  const attributeFilter = ["class", "data-theme", "data-jp-theme-light", "data-vscode-theme-kind"];
  observer.observe(document.body, { attributeFilter });
  observer.observe(document.documentElement, { attributeFilter });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}

const DARK = `[data-jp-theme-light="false"], [data-theme="dark"], .dark, .quarto-dark, .theme-dark,
  [data-vscode-theme-kind="vscode-dark"], [data-vscode-theme-kind="vscode-high-contrast"]`;
const LIGHT = `[data-jp-theme-light], [data-theme="light"], [data-vscode-theme-kind]`;

/** The theme that the host names. If it names none, the board inherits the page's colour scheme. */
function hostTheme(): "dark" | "light" | null {
  return document.body.closest(DARK) ? "dark" : document.body.closest(LIGHT) ? "light" : null;
}
