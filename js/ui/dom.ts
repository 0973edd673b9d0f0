/** Making and patching elements. Text only ever goes in as text, never as markup. */

export type Child = Node | string | false | null | undefined;
type Value = string | number | boolean | null | undefined;
type Attributes = Record<string, Value>;

/** An element, such as `h("p", "sl-note", {}, "Hello")`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  patch(element, { class: className || null, ...attributes });
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  patch(element, attributes);
  fill(element, ...children);
  return element;
}

/** Set the attributes that differ. `true` is an empty attribute; `false` and nothing remove it. */
export function patch(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false || value == null ? null : String(value);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

export function write(element: Element, text: string | number): void {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

const drawn = new WeakMap<Element, string>();

/** Fill an element again only when its data has changed, so that focus and scrolling stay put. */
export function redraw(element: Element, data: unknown, children: () => Child[]): boolean {
  const key = JSON.stringify(data) ?? "";
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  fill(element, ...children());
  return true;
}

export function focusedIn(element: Element): Element | null {
  const focused = (element.getRootNode() as Document | ShadowRoot).activeElement;
  return focused && element.contains(focused) ? focused : null;
}

/** Move the focus. The page scrolls after it only for someone on the keyboard. */
export function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  if (element?.matches(":focus-visible")) element.scrollIntoView({ block: "nearest" });
}

/** Scroll the page until a panel is in sight, if the player is using the board that it is on. */
export function reveal(panel: Element): void {
  if (panel.closest(".sl:focus-within")) panel.scrollIntoView({ block: "nearest" });
}

/** Scroll a list, and never the page around it, until one of its items is in sight. */
export function scrollWithin(list: HTMLElement, item: Element): void {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const below = Math.max(0, inner.bottom - outer.bottom);
  list.scrollTop += Math.min(below, inner.top - outer.top);
}

export function isChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
