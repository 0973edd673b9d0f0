/** A place, among components, for an element that is patched by hand, such as a board. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** The element is laid out as if it stood in the slot's own place. */
export function Slot({ element }: { element: Element }) {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => slot.current?.replaceChildren(element), [element]);
  return <div ref={slot} style="display: contents" />;
}
