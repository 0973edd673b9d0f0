/** A board over the whole screen, for a phone or a projector. */

import { render } from "preact";
import { Button } from "./buttons";
import { h } from "./dom";

const FULL = ":fullscreen, :popover-open";
const [WIDTH, HEIGHT] = [860, 540]; // px that a board needs, with its side beside it
const SMALLEST = 0.7; // zoom, for a phone on its side

/** The way in and the way out. The style sheet shows whichever applies. */
export function fullScreenButtons(): HTMLElement {
  // A frame that forbids full screen is no bigger than the board in it.
  const hidden = !document.fullscreenEnabled && window.parent !== window;
  const pair = h("span", "sl-switch sl-full-screen", { hidden });
  render(
    <>
      <Button act={() => toggle(pair)} icon="expand" kind="bare">
        Full screen
      </Button>
      <Button act={() => toggle(pair)} icon="shrink" kind="bare">
        Leave full screen
      </Button>
    </>,
    pair,
  );
  return pair;
}

async function toggle(pair: HTMLElement): Promise<void> {
  const root = pair.closest(".sl") as HTMLElement;
  await (root.matches(FULL) ? leave(root) : enter(root));
  pair.closest<HTMLElement>(".sl-layout")?.focus({ preventScroll: true });
}

async function leave(root: HTMLElement): Promise<void> {
  if (root.popover) root.popover = null;
  else await document.exitFullscreen();
}

async function enter(root: HTMLElement): Promise<void> {
  // The page keeps the board's place, or it would scroll, and a notebook could unload the cell.
  const place = root.parentElement as HTMLElement;
  place.style.minHeight = `${place.offsetHeight}px`;
  if (document.fullscreenEnabled) await root.requestFullscreen();
  else {
    // An iPhone gives its full screen only to videos, so the board fills the window.
    root.popover = "manual";
    root.showPopover();
  }
  const sizes = new ResizeObserver(() => {
    const fit = Math.max(SMALLEST, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
    const zoom = innerWidth < innerHeight ? Math.max(1, fit) : fit;
    requestAnimationFrame(() => root.style.setProperty("--sl-zoom", String(zoom)));
    if (root.matches(FULL)) return;
    place.style.minHeight = "";
    sizes.disconnect();
  });
  sizes.observe(root);
}
