import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../js/lesson/attempt";
import { blank, merged } from "../../js/lesson/stars";
import { verdictOn } from "../../js/lesson/table";

const STEP = {
  kind: "move",
  verb: "play",
  needed: 1,
  drawing: { marks: { e5: "look" } },
  ending: { caption: "Done." },
  hint: "Try e5.",
  why: "It scores.",
  shown: ["play AT"],
  right: [["place e5=a f5=t"]],
  wrong: [
    ["place .*", "No word.", false],
    [".*", "Place tiles.", true],
  ],
};

function after(...drafts) {
  const attempt = new Attempt(STEP);
  for (const draft of drafts) attempt.give(draft, verdictOn(STEP, draft));
  return attempt;
}

test("tiles may be put down in any order, and the drawing then gives way to the ending", () => {
  const attempt = after("place f5=T e5=A");
  assert.deepEqual([attempt.done, attempt.worth], [true, 2]);
  assert.deepEqual(attempt.drawing, { caption: "Done.", marks: {} });
});

test("a slip costs nothing, a mistake costs a star, and a second one brings the hint", () => {
  assert.equal(after("pass").worth, 2);
  assert.equal(after("place a1=q").worth, 1);
  assert.equal(after("place a1=q", "place a2=q").text, "No word. Hint: Try e5.");
});

test("a step that takes any good move leaves an unlisted one to Python", () => {
  assert.equal(verdictOn({ ...STEP, verb: "best" }, "pass"), undefined);
});

test("a first answer stands, help on another board counts, and only a restart erases", () => {
  const none = blank({ version: "v", steps: [STEP, STEP, { kind: "talk" }] });
  const first = { ...none, earned: [1, null, null], worth: [1, 0, 0] };
  assert.equal(none.outOf, 4);
  assert.deepEqual(merged(first, { ...none, earned: [2, 2, 0] }).earned, [1, 0, 0]);
  assert.deepEqual(merged(first, { ...none, restarts: 1 }).earned, [null, null, null]);
});
