/** Finding the other player by a game's code, through a PeerJS broker. */

import type { DataConnection, Peer } from "peerjs";
import { Timer } from "../core/lifetime";
import { randomName, tokenFor } from "./codes";
import type { Socket } from "./peer-link";

export interface Broker {
  Peer: typeof Peer;
  address: { host: string; port: number; path: string; secure: boolean };
  ice: RTCIceServer[];
}

const TROUBLES = {
  broker: "The service that finds games did not answer. Check the network, or connect manually.",
  unknown: "No game has that code. Check it, and that your friend's board is still open.",
  blocked:
    "The game was found, but this network blocks the connection. Try another network, or ask its administrator for a TURN server.",
  taken: "This game's code is in use in another window.",
};

export const DEADLINE = 8500; // ms: the broker takes six seconds to say that a code is unknown
const FIRST_PATIENCE = 2000; // ms for the broker to confirm a name, doubled at each try

const nameFor = (code: string) => `spell-lode-${code}`;

function connectTo({ Peer, address, ice }: Broker, name: string, token: string): Peer {
  return new Peer(name, { ...address, token, config: { iceServers: ice } });
}

/**
 * Listen under a code until `signal`, however often the broker fails. `onTrouble` hears what is
 * wrong, and null once all is well.
 *
 * The token takes the name back from a connection that the broker still believes in. The broker
 * confirms nothing then, but hanging up frees the name, and so the next try is confirmed.
 */
export function listen(
  broker: Broker,
  code: string,
  signal: AbortSignal,
  onSocket: (socket: Socket) => void,
  onTrouble: (trouble: string | null) => void,
): void {
  const [retry, deadline] = [new Timer(signal), new Timer(signal)];
  const peer = connectTo(broker, nameFor(code), tokenFor(`host-${code}`));
  let patience = FIRST_PATIENCE;
  const tryAgain = () => {
    // Unlike a new peer, this keeps the guest's connection, which needs no broker.
    peer.disconnect();
    retry.set(patience / 4, () => {
      if (peer.destroyed) return;
      peer.reconnect();
      patience = Math.min(patience * 2, DEADLINE);
      retry.set(patience, tryAgain);
    });
  };
  signal.addEventListener("abort", () => peer.destroy());
  retry.set(patience, tryAgain);
  deadline.set(DEADLINE, () => onTrouble(TROUBLES.broker));
  peer.on("open", () => {
    retry.cancel();
    deadline.cancel();
    patience = FIRST_PATIENCE;
    onTrouble(null);
  });
  peer.on("error", ({ type }) => {
    if (signal.aborted || type === "peer-unavailable" || type === "webrtc") return;
    deadline.cancel();
    onTrouble(type === "unavailable-id" ? TROUBLES.taken : TROUBLES.broker);
    tryAgain();
  });
  peer.on("connection", (connection) => {
    // PeerJS's other serializations would piece a message of any size together before we saw it.
    if (connection.serialization !== "raw") connection.close();
    else connection.on("open", () => onSocket(socketOf(connection, () => connection.close())));
  });
}

/** Call the host of a code. It fails, within the deadline, with a sentence for the player. */
export function dial(broker: Broker, code: string, signal: AbortSignal): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const timer = new Timer(signal);
    const peer = connectTo(broker, randomName(), randomName());
    let connected = false;
    const stop = () => {
      signal.removeEventListener("abort", stop);
      peer.destroy();
    };
    const fail = (trouble: string) => {
      if (connected) return;
      timer.cancel();
      reject(new Error(trouble));
      stop();
    };
    signal.addEventListener("abort", stop);
    timer.set(DEADLINE, () => fail(peer.open ? TROUBLES.blocked : TROUBLES.broker));
    peer.on("error", ({ type }) =>
      fail(
        type === "peer-unavailable"
          ? TROUBLES.unknown
          : type === "webrtc"
            ? TROUBLES.blocked
            : TROUBLES.broker,
      ),
    );
    peer.on("open", () => {
      const connection = peer.connect(nameFor(code), { serialization: "raw", reliable: true });
      connection.on("error", () => fail(TROUBLES.blocked));
      connection.on("open", () => {
        connected = true;
        timer.cancel();
        resolve(socketOf(connection, stop));
      });
    });
  });
}

function socketOf(connection: DataConnection, close: () => void): Socket {
  return {
    send: (text) => void connection.send(text),
    close,
    listen(onData, onClose) {
      connection.on("data", onData);
      connection.on("close", onClose);
      connection.on("error", onClose);
    },
  };
}
