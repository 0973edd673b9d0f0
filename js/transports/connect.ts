/** The transport for a widget's model: its kernel, or on a published page, Python in a worker. */

import type { AnyModel } from "@anywidget/types";
import { commTransport } from "./comm";
import { hasKernel, isPublished, noKernel } from "./kernel";
import type { Revised, Transport } from "./transport";
import type { PortablePayload } from "./worker/protocol";
import { boardKeyOf } from "./worker/saves";
import { WorkerTransport } from "./worker/transport";

// Every view of one board shares one session in the worker.
const workers = new Map<string, WorkerTransport>();

export async function connect(model: AnyModel): Promise<Transport<Revised>> {
  const payload: PortablePayload | undefined = model.get("_portable");
  if (!payload?.snapshot) return isPublished(model) ? noKernel(model) : commTransport(model);
  const key = boardKeyOf(payload.board);
  if (!workers.has(key) && (await hasKernel(model))) return commTransport(model);
  const worker =
    workers.get(key) ?? new WorkerTransport(payload, { ...model.get("view"), ...payload.screen });
  workers.set(key, worker);
  return worker;
}
