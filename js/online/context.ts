/** What hosting and joining share: the board that they belong to, and its way to the network. */

import { download, importSource } from "../core/modules";
import type { ExtensionContext } from "../game/ui";
import type { SpellosionFrame } from "../spellosion/frame";
import type { Child } from "../ui/dom";
import type { Broker } from "./broker";
import type { Prompt } from "./lobby";

export interface OnlineContext extends ExtensionContext<SpellosionFrame> {
  /** Put a dialog of the lobby up. */
  dialog(body: Child[]): void;
  closeDialog(): void;
  /** Go back to the choice of ways to connect. */
  prompt(prompt: Prompt): void;
  hostManually(): void;
}

export function iceOf({ client }: OnlineContext): RTCIceServer[] {
  return client.screen?.online?.ice ?? [];
}

/** Load PeerJS: from a published page's own files, or else by message from Python. */
export async function loadBroker(context: OnlineContext): Promise<Broker> {
  const address = context.client.screen?.online?.broker;
  if (!address) throw new Error("Online play is not set up here.");
  const { Peer } = await importSource<Pick<Broker, "Peer">>(await peerSource(context));
  return { Peer, address, ice: iceOf(context) };
}

async function peerSource({ client }: OnlineContext): Promise<string> {
  if (client.files) return (await download(new URL("peer.js", client.files))).text();
  const reply = await client.query<{ text: string }>("peer-module");
  if (!reply.ok) throw new Error(reply.reason);
  return reply.result.text;
}
