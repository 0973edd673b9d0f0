import assert from "node:assert/strict";
import { test } from "node:test";
import { onCell, together } from "../../js/board/drawn";
import { Scale } from "../../js/board/heat";
import { withArrow, withMark } from "../../js/replay/notes";

test("layers add up, but the top heat map hides those under it", () => {
  const lower = { marks: { a1: "look", b1: "bad" }, heat: { a1: 5 }, caption: "One." };
  const drawing = together([lower, { heat: { b1: 0.5 } }, { marks: { a1: "good" }, heat: {} }]);
  assert.deepEqual(drawing.marks, { a1: "good", b1: "bad" });
  assert.deepEqual([drawing.heat, drawing.caption], [{ b1: 0.5 }, "One."]);
});

test("a label takes the figure's place, and both are read out", () => {
  const drawing = together([{ heat: { a1: 0.25 }, labels: { a1: "X" }, paths: [["a1", "b2"]] }]);
  const { figure, spoken } = onCell(drawing, new Scale([0.25]), "a1");
  assert.deepEqual([figure, spoken], ["X", ["25%", "X", "arrow to b2"]]);
});

test("drawing the same mark or arrow again takes it off, and another mark replaces it", () => {
  const drawn = withArrow(withMark({ caption: "Kept." }, "a1", "bad"), "a1", "b2");
  assert.deepEqual(withMark(drawn, "a1", "good").marks, { a1: "good" });
  assert.equal(withArrow(drawn, "b2", "a1").paths.length, 2);
  const undone = withArrow(withMark(drawn, "a1", "bad"), "a1", "b2");
  assert.deepEqual(undone, { caption: "Kept.", marks: {}, paths: [] });
});
