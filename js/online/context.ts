/** What hosting and joining share: the board that they belong to, and its way to the network. */

import type { VNode } from "preact";
import { download, importSource } from "../core/modules";
import type { ExtensionContext } from "../game/ui";
import type { SpellosionFrame } from "../protocol";
import type { Broker } from "./broker";
import type { Prompt } from "./lobby";
import type { Shapes } from "./shapes";

export interface OnlineContext extends ExtensionContext<SpellosionFrame> {
  /** Put a dialog of the lobby up. */
  dialog(body: VNode): void;
  shows(body: VNode): boolean;
  closeDialog(): void;
  /** Go back to the choice of ways to connect. */
  prompt(prompt: Prompt): void;
  hostManually(): void;
}

export function iceOf({ client }: OnlineContext): RTCIceServer[] {
  return client.screen?.online?.ice ?? [];
}

/** PeerJS and the shapes of a host's messages: from a published page's files, or from Python. */
export async function loadPeerModule(context: OnlineContext) {
  return importSource<{ Peer: Broker["Peer"]; SHAPES: Shapes }>(await peerSource(context));
}

export async function loadBroker(context: OnlineContext): Promise<Broker & { shapes: Shapes }> {
  const address = context.client.screen?.online?.broker;
  if (!address) throw new Error("Online play is not set up here.");
  const { Peer, SHAPES: shapes } = await loadPeerModule(context);
  return { Peer, address, ice: iceOf(context), shapes };
}

async function peerSource({ client }: OnlineContext): Promise<string> {
  if (client.files) return (await download(new URL("peer.js", client.files))).text();
  const reply = await client.query("peer-module");
  if (!reply.ok) throw new Error(reply.reason);
  return reply.result.text;
}
