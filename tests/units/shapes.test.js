import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { is } from "../../js/online/shapes";

// test_units.py writes these from Python: the peer script's shapes, and every frame of a game.
const { shapes, frames } = JSON.parse(readFileSync("from-python.json", "utf8"));
const accepts = (frame) => is("SpellosionFrame", frame, shapes);
const frame = frames.at(-1);

test("every frame of a real game is accepted", () => {
  assert.ok(frames.length > 10 && frames.every(accepts));
});

test("a frame that lacks any key, or has it of another type, is refused", () => {
  for (const key of Object.keys(frame)) {
    const { [key]: _, ...without } = frame;
    assert.ok(!accepts(without) && !accepts({ ...frame, [key]: -0.5 }), key);
  }
});

test("a size that would hang the board is refused", () => {
  const stage = { popped: [], squares: {} };
  for (const hostile of [
    { size: 900_000 },
    { squares: { a1: { slots: 4, orbs: 1e9 } } },
    { squares: { a1: { slots: 1e9, orbs: 0 } } },
    { rack: "a".repeat(1000) },
    { said: "a".repeat(100_000) },
    { seats: Array(3).fill(frame.seats[0]) },
    { log: Array(10_001).fill(frame.log[0]) },
    { last: { ...frame.last, stages: Array(1001).fill(stage) } },
    { rules: "chess" },
  ])
    assert.ok(!accepts({ ...frame, ...hostile }), Object.keys(hostile)[0]);
});
