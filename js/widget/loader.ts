/**
 * What a widget's `_esm` holds: its bundle, deflated, and this to open it. `build.mjs` joins them.
 *
 * anywidget sends, saves and imports `_esm` once for every instance. This way that costs half as
 * much, and the boards on a page share one copy of their code, unpacked when the first is shown.
 */

import type { RenderProps } from "@anywidget/types";
import { unpackedText } from "../core/packed";
import type { widget } from "./widget";

declare const BUNDLE: string;
declare const DIGEST: string;

type Widget = ReturnType<typeof widget>;

const page = globalThis as unknown as Record<symbol, Promise<Widget> | undefined>;
const key = Symbol.for(`spell-lode-widget ${DIGEST}`);

async function opened(): Promise<Widget> {
  const code = new Blob([await unpackedText(BUNDLE)], { type: "text/javascript" });
  const address = URL.createObjectURL(code);
  try {
    return (await import(address)).default;
  } finally {
    URL.revokeObjectURL(address);
  }
}

export default {
  async render(props: RenderProps) {
    page[key] ??= opened();
    return (await page[key]).render(props);
  },
};
