/** The best words that a finished game missed. The one that is lit is traced on the board. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Remark, Remarks } from "../game/remarks";
import type { Frame, GameView } from "../game/view";
import { Slot } from "../ui/slot";

export function Missed({ view, missed }: { view: GameView<Frame>; missed: Remark[] }) {
  const remarks = useMemo(() => new Remarks(view), [view]);
  useLayoutEffect(() => {
    remarks.show(missed);
    return () => remarks.light(null);
  }, [JSON.stringify(missed)]);
  return (
    <div class="sl-panel sl-missed">
      <span class="sl-caption">Best words missed</span>
      <Slot element={remarks.element} />
    </div>
  );
}
