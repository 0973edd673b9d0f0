/** The transport for a widget's model: its kernel, or on a published page, Python in a worker. */

import type { AnyModel } from "@anywidget/types";
import { Link } from "../portable/link";
import type { Luggage } from "../portable/protocol";
import { commTransport } from "./comm";
import type { Transport } from "./transport";

const KERNEL_PATIENCE = 1000; // ms for which a portable board waits to hear from a kernel

const links = new WeakMap<Luggage, Link>();

export function connect<Scene>(model: AnyModel): Transport<Scene> {
  const link = links.get(model.get("_portable"));
  return link ? (link as Transport<unknown> as Transport<Scene>) : commTransport(model);
}

/** Settle where a model's Python is, before `connect`. The link is null if that is a kernel. */
export async function linkFor(model: AnyModel): Promise<Link | null> {
  const luggage: Luggage | undefined = model.get("_portable");
  if (!luggage?.recipe) return null;
  if (!luggage.published && !links.has(luggage) && (await hasKernel(model))) return null;
  let link = links.get(luggage);
  if (!link) {
    link = new Link(luggage, { ...model.get("view"), ...luggage.scene });
    links.set(luggage, link);
  }
  return link;
}

/** A busy kernel answers nothing, so the host's word comes first. Not every host gives it. */
function hasKernel(model: AnyModel): boolean | Promise<boolean> {
  try {
    if ((model.widget_manager as { kernel?: unknown }).kernel) return true;
  } catch {
    // Some hosts have no widget manager, and throw when asked for it.
  }
  const probe = new AbortController();
  const comm = commTransport(model);
  return new Promise<boolean>((resolve) => {
    comm.listen((message) => message.kind === "reply" && resolve(true), probe.signal);
    comm.send({ id: "kernel?", kind: "sync" });
    setTimeout(resolve, KERNEL_PATIENCE, false);
  }).finally(() => probe.abort());
}
