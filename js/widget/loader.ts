/**
 * What a widget's `_esm` holds: its bundle, deflated, and this to open it. `build.mjs` joins them.
 *
 * anywidget sends, saves and imports `_esm` once for every instance. This way that costs half as
 * much, and the boards on a page share one copy of their code, unpacked when the first is shown.
 */

import type { RenderProps } from "@anywidget/types";
import { importSource } from "../core/modules";
import { unpackedText } from "../core/packed";
import type { widget } from "./widget";

declare const BUNDLE: string;
declare const DIGEST: string;

type Widget = ReturnType<typeof widget>;

const page = globalThis as unknown as Record<symbol, Promise<Widget> | undefined>;
const key = Symbol.for(`spell-lode-widget ${DIGEST}`);

async function opened(): Promise<Widget> {
  return (await importSource<{ default: Widget }>(await unpackedText(BUNDLE))).default;
}

export default {
  async render(props: RenderProps) {
    page[key] ??= opened();
    return (await page[key]).render(props);
  },
};
