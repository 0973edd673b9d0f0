/**
 * Which keys are the game's, and which the notebook's.
 *
 * A notebook takes bare keys as commands: X would cut the cell. VS Code spares an element that
 * matches `:read-write`, but an editable tile would raise a phone's keyboard and be read out as a
 * text box. It learns of keys only as they bubble up to the window, so it is enough that none does.
 */

export function keepKeys(root: HTMLElement, signal: AbortSignal): void {
  root.addEventListener("keydown", (event) => isHostKey(event) || event.stopPropagation());
  root.addEventListener("contextmenu", takeFocus, { capture: true });
  suppressLuminoShortcuts(root, signal);
  catchStrayKeys(root, signal);
}

/** Notebook 7 hears a key on its way down, and spares only a focused element that has this mark. */
function suppressLuminoShortcuts(root: HTMLElement, signal: AbortSignal): void {
  const mark = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (root.contains(target))
      target.toggleAttribute("data-lm-suppress-shortcuts", !isHostKey(event));
  };
  window.addEventListener("keydown", mark, { capture: true, signal });
}

/** JupyterLab keeps a right-click from moving the focus, so the next key would go astray. */
function takeFocus({ target }: Event): void {
  (target as Element).closest<HTMLElement>("[data-cell]")?.focus({ preventScroll: true });
}

/** Tab, the function keys and chords lead out of a board, so that nobody is trapped in one. */
function isHostKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return !editsText(event);
  return /^(Tab|F\d+)$/.test(event.key) || (event.key === "Enter" && event.shiftKey);
}

/** Undo, redo and select-all in a text box. VS Code would apply them to the notebook. */
function editsText({ key, target }: KeyboardEvent): boolean {
  return /^[azy]$/i.test(key) && (target as Element).matches("textarea, input:read-write");
}

/** When the focused element goes away, the next key lands on the page's body, past the root. */
function catchStrayKeys(root: HTMLElement, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let playing = false;
  const notePlace = (event: Event) => {
    playing = event.composedPath().includes(root);
  };
  const bringBack = (event: KeyboardEvent) => {
    if (!playing || event.target !== document.body || isHostKey(event)) return;
    event.stopPropagation();
    event.preventDefault();
    root.querySelector<HTMLElement>(".sl-layout")?.focus({ preventScroll: true });
  };
  document.addEventListener("focusin", notePlace, options);
  document.addEventListener("pointerdown", notePlace, options);
  document.addEventListener("keydown", bringBack, options);
}
