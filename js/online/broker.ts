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
    "The game was found, but this network blocks the connection. Another network may work, and so may connecting manually.",
  taken: "This game's code is in use in another window.",
};

export const DEADLINE = 8500; // ms: the broker takes six seconds to say that a code is unknown
const RETRY = 1500; // ms

const nameFor = (code: string) => `spell-lode-${code}`;

function connectTo({ Peer, address, ice }: Broker, name: string, token: string): Peer {
  return new Peer(name, { ...address, token, config: { iceServers: ice } });
}

/** Listen under a code until `signal`. `onTrouble` hears what is wrong, and null once all is well. */
export function listen(
  broker: Broker,
  code: string,
  signal: AbortSignal,
  onSocket: (socket: Socket) => void,
  onTrouble: (trouble: string | null) => void,
): void {
  const timer = new Timer(signal);
  // The token lets a reloaded page take its name back from the page that it replaced.
  const peer = connectTo(broker, nameFor(code), tokenFor(`host-${code}`));
  const stop = () => peer.destroy();
  signal.addEventListener("abort", stop);
  const failed = (trouble: string) => {
    if (signal.aborted) return;
    onTrouble(trouble);
    timer.set(RETRY, () => {
      if (peer.destroyed) {
        signal.removeEventListener("abort", stop);
        listen(broker, code, signal, onSocket, onTrouble);
        return;
      }
      // Unlike a new peer, this keeps the guest's connection, which needs no broker.
      peer.disconnect();
      peer.reconnect();
      timer.set(DEADLINE, () => failed(TROUBLES.broker));
    });
  };
  timer.set(DEADLINE, () => failed(TROUBLES.broker));
  peer.on("open", () => {
    timer.cancel();
    onTrouble(null);
  });
  peer.on("error", ({ type }) => {
    if (type === "unavailable-id") failed(TROUBLES.taken);
    else if (type !== "peer-unavailable" && type !== "webrtc") failed(TROUBLES.broker);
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
