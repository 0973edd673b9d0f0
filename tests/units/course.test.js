import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf, turningPoints } from "../../js/replay/course";

test("guesses that one seat made in a run share a row", () => {
  const played = ["0 pass", "1 guess ab", "1 guess", "1 swap", "0 guess", "1 guess"];
  const moveAt = (step) =>
    played[step - 1] && { seat: Number(played[step - 1][0]), text: played[step - 1].slice(2) };
  assert.deepEqual(rowsOf([0, 1, 2, 3, 4, 5, 6], moveAt), [[0], [1], [2, 3], [4], [5], [6]]);
});

test("the turning points are the three largest swings between known chances", () => {
  assert.deepEqual(turningPoints([0.5, 0.55, 0.2, 0.9, 0.7, 0.1, null, 1]), [3, 5, 2]);
  assert.deepEqual(turningPoints([0.5, 0.6, 0.5]), []);
});
