/** Words that show their meaning when they are tapped, in a bubble over the page. */

import type { Client } from "../transports/client";
import type { Revised } from "../transports/transport";
import { type Child, fill, h } from "../ui/dom";

const IN_CAPITALS = /([\p{Lu}ß][\p{Lu}\p{M}ß'-]*[\p{Lu}\p{M}ß])(?!\p{Ll})/u;
const MARGIN = 8; // px between the bubble and the edge of the page

/** A sentence or a list in which each word in capitals can be tapped. */
export function definable(text: string): Child[] {
  return text
    .split(IN_CAPITALS)
    .map((part, n) => (n % 2 ? h("span", "sl-definable", { role: "button", tabindex: 0 }, part) : part));
}

/** Answer taps on the words in a page. */
export function showDefinitions(page: HTMLElement, client: Pick<Client<Revised>, "query">): void {
  const bubble = h("p", "sl-definition", { role: "status" });
  let shown: Element | null = null;

  const close = () => {
    shown = null;
    bubble.replaceChildren();
  };
  const open = async (word: Element) => {
    const text = word.textContent ?? "";
    const { left, top, bottom } = word.getBoundingClientRect();
    const { x, y, width } = page.getBoundingClientRect();
    const tell = (meaning: string) => {
      fill(bubble, h("b", "", {}, `${text} `), meaning);
      const above = top - y - bubble.offsetHeight - 2;
      bubble.style.top = `${above < MARGIN ? bottom - y + 2 : above}px`;
      const most = width - bubble.offsetWidth - MARGIN;
      bubble.style.left = `${Math.max(MARGIN, Math.min(left - x, most))}px`;
    };
    shown = word;
    page.append(bubble);
    tell("…");
    const reply = await client.query<{ definition: string | null }>("define", { text });
    if (shown !== word) return;
    tell(reply.ok ? (reply.result.definition ?? "has no definition here.") : reply.reason);
  };
  const wordAt = (event: Event) => (event.target as Element).closest(".sl-definable");

  page.addEventListener("click", (event) => {
    const word = wordAt(event);
    if (word) void open(word);
    else close();
  });
  page.addEventListener("focusout", close);
  // Before the board, to which Enter and Escape mean something else.
  page.addEventListener(
    "keydown",
    (event) => {
      const word = wordAt(event);
      if (word && (event.key === "Enter" || event.key === " ")) void open(word);
      else if (shown && event.key === "Escape") close();
      else return;
      event.preventDefault();
    },
    true,
  );
}
