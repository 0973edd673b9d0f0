/** A link as a QR code, small on the page and as large as the window for a projector. */

import { generate } from "lean-qr";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/buttons";
import { Hint } from "./parts";

const MARGIN = 4; // modules of white, which a camera needs

export function QrCode({ link, title }: { link: string; title: string }) {
  const wall = useRef<HTMLDialogElement>(null);
  const code = useMemo(() => outlineOf(link), [link]);
  if (!code) return <Hint>This assignment is too long for a QR code. The link still works.</Hint>;
  const picture = (
    <svg viewBox={code.viewBox} role="img" aria-label="QR code of the link">
      <path d={code.path} />
    </svg>
  );
  return (
    <div class="sl-qr">
      {picture}
      <Button act={() => wall.current?.showModal()}>Project it</Button>
      <dialog class="sl-wall" aria-label={`QR code for ${title}`} ref={wall}>
        {picture}
        <div class="sl-stack">
          <b>{title}</b>
          <p>Point your camera at the code.</p>
          <Button act={() => wall.current?.close()}>Close</Button>
        </div>
      </dialog>
    </div>
  );
}

function outlineOf(link: string): { viewBox: string; path: string } | null {
  let code: ReturnType<typeof generate>;
  try {
    code = generate(link);
  } catch {
    return null;
  }
  let path = "";
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  const side = code.size + 2 * MARGIN;
  return { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, path };
}
