/** Bold, italics and links in a note or a lesson. `display/markup.py` reads them in the same way. */

import type { ComponentChildren } from "preact";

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

export function Formatted({ text }: { text: string }) {
  return formatted(text);
}

/** Anything else that looks like markup stays text. */
export function formatted(text: string): ComponentChildren {
  const parts: ComponentChildren[] = [];
  let end = 0;
  for (const found of text.matchAll(MARKUP)) {
    parts.push(text.slice(end, found.index), partFor(found.groups ?? {}));
    end = found.index + found[0].length;
  }
  return [...parts, text.slice(end)];
}

function partFor({ escaped, label, address, bold, italic }: Record<string, string>) {
  if (bold) return <strong class="sl-bold">{formatted(bold)}</strong>;
  if (italic) return <em class="sl-italic">{formatted(italic)}</em>;
  if (!label) return escaped;
  return (
    <a class="sl-link" href={address} title={address} target="_blank" rel="noopener noreferrer">
      {formatted(label)}
    </a>
  );
}
