/** Connecting with no broker: the host's invitation and the guest's reply, swapped as text. */

import { Timer } from "../core/lifetime";
import { inflated } from "../core/packed";
import { readCode } from "./codes";
import { fieldsOf, PROTOCOL, type Socket } from "./peer-link";

type Kind = "INVITE" | "REPLY";

// Letters and digits in one case, which no chat or mail program takes for formatting.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const LONGEST = 20_000; // characters, in a code or unpacked from one
const GATHERING = 3000; // ms to wait for a STUN server, which may never answer
const RETRY = 5000; // ms between a guest's tries to reach the host

/** The host's `text` to send, a way to `accept` the reply, and the `socket` once it is open. */
export async function invite(ice: RTCIceServer[], code: string, signal: AbortSignal) {
  const { connection, socket } = open(ice, signal);
  const text = await written("INVITE", code, await describe(connection, signal));
  const accept = async (reply: string) => {
    const read = await readText("REPLY", reply);
    if (read.code !== code) throw new Error("That is the reply to another game's invitation.");
    await setRemote(connection, "answer", read.sdp);
  };
  return { text, socket, accept };
}

/** The game's `code`, the guest's `text` to send back, and the `socket` once it is open. */
export async function reply(ice: RTCIceServer[], invitation: string, signal: AbortSignal) {
  const { code, sdp } = await readText("INVITE", invitation);
  const { connection, socket } = open(ice, signal);
  await setRemote(connection, "offer", sdp);
  const text = await written("REPLY", code, await describe(connection, signal));
  keepTrying(connection, sdp, signal);
  return { code, socket, text };
}

/**
 * Routers let the two through only while both are trying, and the host starts when the reply is
 * pasted. Chromium gives an address up after 15 seconds, but under a new foundation it is new.
 */
function keepTrying(connection: RTCPeerConnection, offer: string, signal: AbortSignal): void {
  const addresses = [...offer.matchAll(/^a=candidate:\S+ (.+)/gm)].map((match) => match[1]);
  const timer = new Timer(signal);
  let foundation = 0;
  const again = () => {
    if (["connected", "closed"].includes(connection.connectionState)) return;
    for (const address of addresses) {
      const candidate = `candidate:${++foundation} ${address}`;
      // A browser may refuse one address, and still reach another.
      connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    }
    timer.set(RETRY, again);
  };
  timer.set(RETRY, again);
}

function open(iceServers: RTCIceServer[], signal: AbortSignal) {
  const connection = new RTCPeerConnection({ iceServers });
  const channel = connection.createDataChannel("game", { negotiated: true, id: 0 });
  signal.addEventListener("abort", () => connection.close());
  const socket: Socket = {
    send: (text) => channel.send(text),
    close: () => connection.close(),
    listen(onData, onClose) {
      channel.addEventListener("message", ({ data }) => onData(data));
      channel.addEventListener("close", onClose);
    },
  };
  return {
    connection,
    socket: new Promise<Socket>((resolve) =>
      channel.addEventListener("open", () => resolve(socket)),
    ),
  };
}

async function setRemote(connection: RTCPeerConnection, type: RTCSdpType, sdp: string) {
  try {
    await connection.setRemoteDescription({ type, sdp });
  } catch {
    throw new Error("That code has been used already, or is damaged. Start again with new ones.");
  }
}

/** This side's description, with every address found: there is no way to send more later. */
async function describe(connection: RTCPeerConnection, signal: AbortSignal): Promise<string> {
  const timer = new Timer(signal);
  const gathered = new Promise<void>((done) => {
    connection.addEventListener("icecandidate", ({ candidate }) => candidate || done());
    timer.set(GATHERING, done);
  });
  await connection.setLocalDescription();
  await gathered;
  timer.cancel();
  return connection.localDescription?.sdp ?? "";
}

async function written(kind: Kind, code: string, sdp: string): Promise<string> {
  const stream = new Blob([JSON.stringify({ code, sdp })]).stream();
  const deflated = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bits = [...new Uint8Array(await deflated.arrayBuffer())]
    .map((byte) => binary(byte, 8))
    .join("");
  const digits = (bits.match(/.{1,5}/g) ?? []).map(
    (five) => DIGITS[Number.parseInt(five.padEnd(5, "0"), 2)],
  );
  return `SPELL${PROTOCOL}${kind}0${digits.join("")}0`;
}

async function readText(kind: Kind, text: string): Promise<{ code: string; sdp: string }> {
  // Wrapping adds spaces and quoting adds ">", and a greeting may stand around the code.
  const bare = text
    .slice(0, LONGEST)
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();
  const [, version, found, digits = ""] = /SPELL(\d+)(INVITE|REPLY)0([A-Z2-7]*)/.exec(bare) ?? [];
  const wanted = kind === "INVITE" ? "an invitation" : "a reply";
  if (found !== kind)
    throw new Error(`That is not ${wanted}. It starts with SPELL${PROTOCOL}${kind}.`);
  if (Number(version) !== PROTOCOL)
    throw new Error("Your friend has a different version of the game. Both need the same one.");
  const bits = [...digits].map((digit) => binary(DIGITS.indexOf(digit), 5)).join("");
  const bytes = Uint8Array.from(bits.match(/.{8}/g) ?? [], (eight) => Number.parseInt(eight, 2));
  const fields = fieldsOf(await inflated(bytes, LONGEST).catch(() => ""));
  const code = typeof fields.code === "string" && readCode(fields.code);
  if (!code || typeof fields.sdp !== "string")
    throw new Error("Part of that code is missing or changed. Copy all of it again.");
  return { code, sdp: fields.sdp };
}

function binary(value: number, width: number): string {
  return value.toString(2).padStart(width, "0");
}
