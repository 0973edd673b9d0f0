/** A presenter's clicker, which sends Page Down and Page Up, or else the arrows. */

type Way = "forward" | "back";

const PAGES: Record<string, Way> = { PageDown: "forward", PageUp: "back" };
const ARROWS: Record<string, Way> = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
};

/** Arrows count only while `presenting`, and only if no board or text box has a use for them. */
export function clickerWay(event: KeyboardEvent, presenting: boolean): Way | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const spare =
    presenting && !event.defaultPrevented && !(event.target as Element).matches("input");
  return PAGES[event.key] ?? (spare ? ARROWS[event.key] : undefined);
}
