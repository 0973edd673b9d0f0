/** The transport for a widget's model. */

import type { AnyModel } from "@anywidget/types";
import { commTransport } from "./comm";
import type { Transport } from "./transport";

export function connect<Scene>(model: AnyModel): Transport<Scene> {
  return commTransport(model);
}
