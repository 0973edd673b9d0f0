/** The transport for a widget's model: its kernel, or on a published page, Python in a worker. */

import type { AnyModel } from "@anywidget/types";
import { commTransport } from "./comm";
import { deadEnd, hasKernel, isPublished } from "./kernel";
import type { Transport } from "./transport";
import type { Luggage } from "./worker/protocol";
import { Link } from "./worker/transport";

const links = new WeakMap<Luggage, Link>();

export function connect<Scene>(model: AnyModel): Transport<Scene> {
  const link = links.get(model.get("_portable"));
  if (link) return link as Transport<unknown> as Transport<Scene>;
  return isPublished(model) ? deadEnd(model) : commTransport(model);
}

/** Settle where a model's Python is, before `connect`. The link is null if that is a kernel. */
export async function linkFor(model: AnyModel): Promise<Link | null> {
  const luggage: Luggage | undefined = model.get("_portable");
  if (!luggage?.recipe) return null;
  if (!links.has(luggage) && (await hasKernel(model))) return null;
  let link = links.get(luggage);
  if (!link) {
    link = new Link(luggage, { ...model.get("view"), ...luggage.scene });
    links.set(luggage, link);
  }
  return link;
}
