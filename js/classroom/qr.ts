/** A link as a QR code, small on the page and as large as the window for a projector. */

import { generate } from "lean-qr";
import { button } from "../ui/buttons";
import { h, svg } from "../ui/dom";
import { hint } from "./parts";

const MARGIN = 4; // modules of white, which a camera needs

export function qrCode(link: string, title: string): HTMLElement {
  const picture = drawn(link);
  if (!picture) return hint("This assignment is too long for a QR code. The link still works.");
  const wall: HTMLDialogElement = h(
    "dialog",
    "sl-wall",
    { "aria-label": `QR code for ${title}` },
    picture.cloneNode(true),
    h(
      "div",
      "sl-stack",
      {},
      h("b", "", {}, title),
      h("p", "", {}, "Point your camera at the code."),
      button("Close", () => wall.close()),
    ),
  );
  return h(
    "div",
    "sl-qr",
    {},
    picture,
    button("Project it", () => wall.showModal()),
    wall,
  );
}

function drawn(link: string): SVGElement | null {
  let code: ReturnType<typeof generate>;
  try {
    code = generate(link);
  } catch {
    return null;
  }
  let d = "";
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) d += `M${x} ${y}h1v1h-1z`;
  const side = code.size + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": "QR code of the link" },
    svg("path", { d }),
  );
}
