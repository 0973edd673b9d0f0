/** A presenter's clicker, which sends Page Down and Page Up, or else the arrows. */

import { isChord } from "../ui/dom";

export type Way = "forward" | "back";

const PAGES: Record<string, Way> = { PageDown: "forward", PageUp: "back" };
const ARROWS: Record<string, Way> = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
};

interface Listener {
  presenting(): boolean;
  /** Returns whether the key was used. */
  click(way: Way): boolean;
}

/**
 * The page keys count on the lesson. While presenting the arrows do too, and both still count after
 * a click on the margin around it. Text boxes keep their arrows, as does a board that was tabbed to.
 */
export function listenForClicker(page: HTMLElement, listener: Listener, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const targetOf = (event: Event) => event.composedPath()[0] as Element;
  let usedLast = false;
  let tabbed = false;

  const noteUse = (event: Event) => {
    if (targetOf(event).closest?.(".sl")) usedLast = page.contains(targetOf(event));
    if (event.type === "pointerdown") tabbed = false;
  };
  const wayOf = (event: KeyboardEvent): Way | undefined => {
    const target = targetOf(event);
    const around = usedLast && target.contains(page) && isInSight(page);
    if (!listener.presenting()) return page.contains(target) ? PAGES[event.key] : undefined;
    if (!around && !page.contains(target)) return undefined;
    const hasArrows = target.matches("input") || (tabbed && target.matches("[data-cell]"));
    return PAGES[event.key] ?? (hasArrows ? undefined : ARROWS[event.key]);
  };
  const hear = (event: KeyboardEvent) => {
    tabbed ||= event.key === "Tab";
    const way = !isChord(event) && wayOf(event);
    if (!way || !listener.click(way)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("pointerdown", noteUse, options);
  window.addEventListener("focusin", noteUse, options);
  window.addEventListener("keydown", hear, options);
}

function isInSight(page: HTMLElement): boolean {
  const { top, bottom } = page.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
