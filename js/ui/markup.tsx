/** Bold, italics and links in a note or a lesson. `display/markup.py` reads them in the same way. */

import type { ComponentChildren } from "preact";
import { type Child, h } from "./dom";

const MARKUP = new RegExp(
  [
    /\\(?<escaped>[*[])/,
    /\[(?<label>[^[\]]+)\]\((?<address>https?:\/\/(?:[^\s()]|\([^\s()]*\))+)\)/,
    /\*\*(?!\s)(?<bold>(?:[^*\\]|\\.|\*[^*]+\*)+?)(?<!\s)\*\*/,
    /(?<![\w*])\*(?!\s)(?<italic>(?:[^*\\]|\\.|\*\*[^*]+\*\*)+?)(?<!\s)\*(?![\w*])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The text as nodes. Anything else that looks like markup stays text. */
export function formatted(text: string): Child[] {
  const nodes: Child[] = [];
  let end = 0;
  for (const found of text.matchAll(MARKUP)) {
    nodes.push(text.slice(end, found.index), nodeFor(found.groups ?? {}));
    end = found.index + found[0].length;
  }
  return [...nodes, text.slice(end)];
}

function nodeFor({ escaped, label, address, bold, italic }: Record<string, string>): Child {
  if (bold) return h("strong", "sl-bold", {}, ...formatted(bold));
  if (italic) return h("em", "sl-italic", {}, ...formatted(italic));
  if (!label) return escaped;
  const link = { href: address, title: address, target: "_blank", rel: "noopener noreferrer" };
  return h("a", "sl-link", link, ...formatted(label));
}

/** Anything else that looks like markup stays text. */
export function Formatted({ text }: { text: string }) {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const found of text.matchAll(MARKUP)) {
    parts.push(text.slice(end, found.index), partFor(found.groups ?? {}));
    end = found.index + found[0].length;
  }
  return [...parts, text.slice(end)];
}

function partFor({ escaped, label, address, bold, italic }: Record<string, string>) {
  if (bold)
    return (
      <strong class="sl-bold">
        <Formatted text={bold} />
      </strong>
    );
  if (italic)
    return (
      <em class="sl-italic">
        <Formatted text={italic} />
      </em>
    );
  if (!label) return escaped;
  return (
    <a class="sl-link" href={address} title={address} target="_blank" rel="noopener noreferrer">
      <Formatted text={label} />
    </a>
  );
}
