/**
 * Ignores a held key's repeats, and the tail of a double press, wherever they would do something
 * new: on another control than the first press had, on one that the first press changed, or on one
 * that is meant to be pressed once (a primary button, a toggle, or anything with `data-once`).
 * A held key presses any button once.
 */

import { isComposing } from "../core/letters";

const DOUBLE_PRESS = 350; // ms
const SAME_PLACE = 24; // px between the two taps of a double tap
const CONTROLS = "button, a, input, select, textarea, label, summary, [data-cell]";
const ONCE = "[data-kind=primary], [aria-pressed], [data-once]";

/** Given a press, returns a test of whether a later press would merely repeat it. */
function repeatOf(first: Event, once: string): (later: Event) => boolean {
  const controlOf = ({ target }: Event) => (target as Element).closest(CONTROLS);
  const control = controlOf(first);
  const name = () => control?.ariaLabel ?? control?.getAttribute("title");
  const [named, repeatable] = [name(), !control?.matches(once)];
  return (later) => repeatable && controlOf(later) === control && name() === named;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedPresses(root: HTMLElement): void {
  guardPointer(root);
  guardKeys(root);
}

function guardPointer(root: HTMLElement): void {
  let repeats: ((event: Event) => boolean) | undefined;
  let previous: MouseEvent | undefined;
  let touch = false;
  let ignoring = false;

  // A browser counts a mouse's clicks by the user's own setting. iOS does not count taps.
  const isTail = ({ detail, timeStamp, x, y }: MouseEvent) =>
    touch && previous
      ? timeStamp - previous.timeStamp < DOUBLE_PRESS &&
        Math.hypot(x - previous.x, y - previous.y) < SAME_PLACE
      : detail > 1;

  const down = (event: MouseEvent) => {
    ignoring = event.button === 0 && isTail(event) && !repeats?.(event);
    previous = event;
    if (ignoring) ignore(event);
    else repeats = repeatOf(event, ONCE);
  };
  root.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"), true);
  root.addEventListener("mousedown", down, true);
  root.addEventListener("click", (event) => ignoring && event.detail > 0 && ignore(event), true);
}

function guardKeys(root: HTMLElement): void {
  let repeats: ((event: Event) => boolean) | undefined;
  let key = "";
  let latest = 0;

  const down = (event: KeyboardEvent) => {
    const typing = (event.target as Element).matches(":read-write");
    const chord = event.shiftKey || event.ctrlKey || event.metaKey;
    const presses = event.key === "Enter" || (event.key === " " && !typing);
    if (chord || !presses || isComposing(event)) {
      repeats = undefined;
      return;
    }
    const isTail =
      event.repeat || (repeats && event.key === key && event.timeStamp - latest < DOUBLE_PRESS);
    [key, latest] = [event.key, event.timeStamp];
    if ((event.repeat && !typing) || (isTail && !repeats?.(event))) ignore(event);
    else repeats = repeatOf(event, `${ONCE}, input`);
  };
  root.addEventListener("keydown", down, true);
  // Text can arrive with no key: pasted from a menu, dictated, or chosen from a phone's suggestions.
  for (const between of ["pointerdown", "input"])
    root.addEventListener(between, () => (repeats = undefined), true);
  // A slow reply moves the focus late, and the wait for a deliberate press starts from then.
  root.addEventListener("focusin", (event) => (latest = event.timeStamp));
}
