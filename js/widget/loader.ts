/**
 * What a widget's `_esm` holds: its code and styles, deflated, and this to open them.
 *
 * anywidget sends, saves and imports `_esm` once for every instance. This way that costs a third
 * as much, and the boards on a page share one copy of their code, unpacked when the first is shown.
 */

import type { RenderProps } from "@anywidget/types";
import { importSource } from "../core/modules";
import { unpackedText } from "../core/packed";
import type { widget } from "./widget";

declare const BUNDLE: string;
declare const DIGEST: string;

interface Bundle {
  default: ReturnType<typeof widget>;
  styles: string;
}

const page = globalThis as unknown as Record<symbol, Promise<Bundle> | undefined>;
const key = Symbol.for(`spell-lode-widget ${DIGEST}`);

/** The page's styles do not reach into a shadow root, which is where marimo puts a widget. */
function addStyles(el: HTMLElement, styles: string): void {
  const root = el.getRootNode();
  const place = root instanceof ShadowRoot ? root : document.head;
  if (place.querySelector(`style[data-sl="${DIGEST}"]`)) return;
  // A `Board` has a part of the full sheet, which must not come after it and undo its later rules.
  const longer = [...place.querySelectorAll("style[data-sl]")].find(
    (other) => (other.textContent ?? "").length > styles.length,
  );
  const sheet = place.insertBefore(document.createElement("style"), longer ?? null);
  sheet.dataset.sl = DIGEST;
  sheet.textContent = styles;
}

export default {
  async render(props: RenderProps) {
    page[key] ??= unpackedText(BUNDLE).then(importSource<Bundle>);
    const bundle = await page[key];
    addStyles(props.el, bundle.styles);
    return bundle.default.render(props);
  },
};
