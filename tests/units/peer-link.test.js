import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../../js/online/codes";
import { PeerLink } from "../../js/online/peer-link";

/** A link whose socket hands back whatever it is sent. */
function echoing({ mock }, longest) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const socket = { close() {}, listen: (onData) => (socket.hear = onData) };
  const pieces = [];
  socket.send = (piece) => pieces.push(piece);
  const link = new PeerLink(socket, longest, new AbortController().signal);
  const heard = [];
  link.onText = (text) => heard.push(JSON.parse(text));
  const send = (message) => {
    link.send(message);
    for (const piece of [...pieces]) socket.hear(piece);
  };
  return { link, pieces, heard, send };
}

test("a long message arrives whole, in pieces that split no character", (t) => {
  const { pieces, heard, send } = echoing(t, 100_000);
  const message = { text: "💎".repeat(20_000) };
  send(message);
  assert.deepEqual(heard, [message]);
  assert.ok(pieces.length > 1 && pieces.every((piece) => piece.isWellFormed()));
});

test("a message that is too long closes the link unheard", (t) => {
  const { link, heard, send } = echoing(t, 15_000);
  send({ text: "x".repeat(20_000) });
  assert.deepEqual([link.isOpen, heard], [false, []]);
});

test("a game's code is read in any case and spacing, and nothing else is", () => {
  assert.deepEqual([" cdf-hj k", "CDFHJA", "CDFHJ"].map(readCode), ["CDFHJK", null, null]);
});
