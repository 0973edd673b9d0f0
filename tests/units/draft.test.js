import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../js/spellosion/draft";

function dealt(rack) {
  const draft = new Draft();
  draft.deal(rack);
  return draft;
}

test("a tile put on another sends that one back to the rack", () => {
  const draft = dealt("loot");
  draft.put(draft.spare("l", "e5"), "e5");
  draft.put(draft.spare("t", "e5"), "e5");
  assert.equal(draft.text, "place e5=t");
});

test("a letter can be laid only as often as the rack has it", () => {
  const draft = dealt("loot");
  for (const cell of ["a1", "b1"]) draft.put(draft.spare("o", cell), cell);
  assert.equal(draft.spare("o", "c1"), undefined);
  assert.equal(draft.spare("o", "b1"), draft.on("b1"));
});

test("the player's order lasts until the letters change", () => {
  const draft = dealt("tool");
  const order = () => draft.tiles.map(({ letter }) => letter).join("");
  draft.deal("loot");
  assert.equal(order(), "tool");
  draft.deal("loop");
  assert.equal(order(), "loop");
});
