/** Motion. Nothing moves for someone who prefers reduced motion. */

import { h } from "./dom";

export function mayMove(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function animate(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): Animation | undefined {
  if (!mayMove()) return undefined;
  return element.animate(keyframes, { easing: "ease-out", fill: "backwards", ...options });
}

export function bounce(element: Element, delay = 0): void {
  animate(element, { scale: [1, 1.22, 1] }, { duration: 320, delay });
}

export function shake(element: Element): void {
  animate(element, { translate: ["0", "-5px", "5px", "-3px", "2px", "0"] }, { duration: 320 });
}

/** Add something for the length of an animation, purely for show. */
export function flourish(
  parent: Element,
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!mayMove()) return;
  element.setAttribute("aria-hidden", "true");
  parent.append(element);
  const remove = () => element.remove();
  animate(element, keyframes, options)?.finished.then(remove, remove);
}

/** Float a figure such as "+60" up from an element. */
export function rise(parent: Element, text: string): void {
  const keyframes = { translate: ["0 0", "0 -70%", "0 -110%"], opacity: [1, 1, 0] };
  flourish(parent, h("span", "sl-rising", {}, text), keyframes, { duration: 1200 });
}

/** Throw sparks out from the middle of an element. */
export function burst(parent: Element, sparks: number, reach: number): void {
  for (let n = 0; n < sparks; n++) {
    const angle = (n / sparks) * 2 * Math.PI + Math.random();
    const far = reach * (0.5 + Math.random() / 2);
    const keyframes = {
      translate: ["0 0", `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px`],
      rotate: ["0deg", "300deg"],
      opacity: [1, 1, 0],
    };
    const spark = h("span", "sl-spark", { "data-hue": n % 4 });
    flourish(parent, spark, keyframes, { duration: 400 + reach * 4 });
  }
}
