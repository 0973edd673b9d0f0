/** A figure above its caption, as in a row of scores. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bounce } from "./motion";

interface StatProps {
  name?: string;
  caption: string;
  children: ComponentChildren;
}

export function Stat({ name, caption, children }: StatProps) {
  return (
    <div class="sl-stat" data-stat={name}>
      {children}
      <span class="sl-caption">{caption}</span>
    </div>
  );
}

/** A score, which bounces when a move has changed it. */
export function Score({ value, animate }: { value: number; animate: boolean }) {
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (animate && figure.current) bounce(figure.current);
  }, [value]);
  return <b ref={figure}>{value}</b>;
}
