import assert from "node:assert/strict";
import { test } from "node:test";
import { aboutPlace } from "../../js/game/asking";

const labels = (...rows) =>
  new Map(
    rows.flatMap((row, y) =>
      [...row].map((what, x) => [`${"abcd"[x]}${y + 1}`, `${"abcd"[x]}${y + 1}, ${what}`]),
    ),
  );
const BOARD = labels("###A", "#B#C", "DDE#");

test("a corner has three neighbours, and those alike are read once", () => {
  assert.equal(aboutPlace("1", "a1", BOARD), "Around a1. b1, a2: #. b2: B.");
});

test("a row or a column is read in order, with a long run as a span", () => {
  assert.equal(aboutPlace("2", "d1", BOARD), "Row 1. a1 to c1: #. d1: A.");
  assert.equal(aboutPlace("3", "c3", BOARD), "Column c. c1, c2: #. c3: E.");
});

test("any other key is left to the game", () => {
  assert.equal(aboutPlace("4", "a1", BOARD), undefined);
});
