/** What hosting and joining share: the board that they belong to, and its way to the network. */

import type { Around } from "../game/screen";
import type { SpellosionFrame } from "../spellosion/frame";
import type { Child } from "../ui/dom";
import type { Broker } from "./broker";
import type { Prompt } from "./lobby";

export interface Home extends Around<SpellosionFrame> {
  /** Put a sheet of the lobby up. */
  sheet(body: Child[]): void;
  closeSheet(): void;
  /** Go back to the choice of ways to connect. */
  prompt(prompt: Prompt): void;
}

export function iceOf({ client }: Home): RTCIceServer[] {
  return client.scene?.online?.ice ?? [];
}

/** Load PeerJS: from a published page's own files, or else by message from Python. */
export async function loadBroker(home: Home): Promise<Broker> {
  const address = home.client.scene?.online?.broker;
  if (!address) throw new Error("Online play is not set up here.");
  const { files } = home.transport;
  const url = files ? new URL("peer.js", files).href : await moduleFromPython(home);
  try {
    return { Peer: (await import(url)).Peer, address, ice: iceOf(home) };
  } finally {
    if (!files) URL.revokeObjectURL(url);
  }
}

async function moduleFromPython({ client }: Home): Promise<string> {
  const reply = await client.query<{ text: string }>("peer-module");
  if (!reply.ok) throw new Error(reply.reason);
  return URL.createObjectURL(new Blob([reply.result.text], { type: "text/javascript" }));
}
