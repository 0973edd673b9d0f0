/** The transport for a widget's model: its kernel, or on a published page, Python in a worker. */

import type { AnyModel } from "@anywidget/types";
import { commTransport } from "./comm";
import { hasKernel, isPublished, noKernel } from "./kernel";
import type { Transport } from "./transport";
import type { PortablePayload } from "./worker/protocol";
import { WorkerTransport } from "./worker/transport";

const links = new WeakMap<PortablePayload, WorkerTransport>();

export function connect<Screen>(model: AnyModel): Transport<Screen> {
  const link = links.get(model.get("_portable"));
  if (link) return link as Transport<unknown> as Transport<Screen>;
  return isPublished(model) ? noKernel(model) : commTransport(model);
}

/** Settle where a model's Python is, before `connect`. The link is null if that is a kernel. */
export async function linkFor(model: AnyModel): Promise<WorkerTransport | null> {
  const payload: PortablePayload | undefined = model.get("_portable");
  if (!payload?.recipe) return null;
  if (!links.has(payload) && (await hasKernel(model))) return null;
  let link = links.get(payload);
  if (!link) {
    link = new WorkerTransport(payload, { ...model.get("view"), ...payload.scene });
    links.set(payload, link);
  }
  return link;
}
