import assert from "node:assert/strict";
import { test } from "node:test";
import { FlagKey, isFlagKey } from "../../js/lode/flag-key";

function pressed({ mock }, mayBeginWord) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const flags = [];
  const key = new FlagKey((cell) => flags.push(cell), new AbortController().signal);
  key.press("d4", "f", mayBeginWord);
  return { key, flags };
}

test("a letter that follows at once makes F the start of a word", (t) => {
  const { key, flags } = pressed(t, true);
  assert.equal(key.beginWord(), "f");
  t.mock.timers.tick(5000);
  assert.deepEqual(flags, []);
});

test("a flag that has been set stays, and the next word has no F", (t) => {
  const { key, flags } = pressed(t, true);
  t.mock.timers.tick(400);
  assert.equal(key.beginWord(), "");
  assert.deepEqual(flags, ["d4"]);
});

test("F flags at once if no open tile has an F", (t) => {
  assert.deepEqual(pressed(t, false).flags, ["d4"]);
});

test("the key in F's place flags only on a keyboard with no Latin letters", () => {
  const flags = (key) => isFlagKey({ key, code: "KeyF" });
  assert.deepEqual(["F", "\u0430", "u", "é"].map(flags), [true, true, false, false]);
});
