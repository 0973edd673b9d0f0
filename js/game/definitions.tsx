/** Words that show their meaning when they are tapped, in a bubble over the page. */

import type { ComponentChildren } from "preact";
import type { Client } from "../transports/client";
import type { Revised } from "../transports/transport";
import { fill, h } from "../ui/dom";

const IN_CAPITALS = /([\p{Lu}ß][\p{Lu}\p{M}ß'-]*[\p{Lu}\p{M}ß])(?!\p{Ll})/u;
const PATIENCE = 2000; // ms for which the bubble shows only that it is waiting
const MARGIN = 8; // px between the bubble and the edge of the page

/** A sentence or a list in which each word in capitals can be tapped. */
export function Definable({ text }: { text: string }) {
  return text.split(IN_CAPITALS).map((part, n) => (n % 2 ? <Tappable>{part}</Tappable> : part));
}

/** One word that can be tapped, however it is drawn. */
export function Tappable({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a real button would not wrap with its sentence
    <span class="sl-definable" role="button" tabIndex={0}>
      {children}
    </span>
  );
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
    const [box, { x, y, width }] = [word.getBoundingClientRect(), page.getBoundingClientRect()];
    const zoom = width / page.offsetWidth; // in full screen
    const tell = (meaning: string) => {
      fill(bubble, h("b", "", {}, `${text} `), meaning);
      const above = (box.top - y) / zoom - bubble.offsetHeight - 2;
      bubble.style.top = `${above < MARGIN ? (box.bottom - y) / zoom + 2 : above}px`;
      const most = `100% - ${bubble.offsetWidth + MARGIN}px`;
      bubble.style.left = `clamp(${MARGIN}px, ${(box.left - x) / zoom}px, ${most})`;
    };
    shown = word;
    page.append(bubble);
    tell("…");
    const late = setTimeout(
      () => shown === word && tell("… Its meaning comes from Python, which has not answered."),
      PATIENCE,
    );
    const reply = await client.query("define", { text });
    clearTimeout(late);
    if (shown !== word) return;
    if (reply.ok) tell(reply.result.definition ?? "has no definition here.");
    else tell("could not be looked up. Tap it to try again.");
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
