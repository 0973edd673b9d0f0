/** The rules of a game as short, titled paragraphs. */

import { h } from "./dom";
import { type IconName, icon } from "./icons";

export function ruleList(rules: [icon: IconName, title: string, text: string][]): HTMLElement {
  const items = rules.map(([name, title, text]) =>
    h("li", "", {}, icon(name), h("p", "", {}, h("b", "", {}, `${title} `), text)),
  );
  return h("ul", "sl-rules", {}, ...items);
}
