// Every text in a board that cannot be read whole: cut off, broken, overlapped or tiny.
// biome-ignore lint/correctness/noUnusedVariables: access.py calls it
function unreadable(board) {
  const SLACK = 1.5; // px
  const SMALLEST = 9; // px of type
  const LEAST_LIST = 48; // px. A box of less that scrolls hides its text
  const pen = document.createElement("canvas").getContext("2d");
  const faults = new Set();
  const report = (fault, text) => faults.add(`${fault}: ${text.trim().slice(0, 40)}`);

  function* ancestors(element) {
    for (let at = element; at !== board.parentElement; at = at.parentElement)
      yield [at, getComputedStyle(at)];
  }
  const isShown = (element) =>
    element.closest(":not(.sl-side)").checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[inert], option, textarea, title") &&
    ![...ancestors(element)].some(([, style]) => style.clipPath === "inset(50%)");
  const measure = (text, style) => {
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
    return pen.measureText(style.textTransform === "uppercase" ? text.toUpperCase() : text);
  };

  /** The box of each line of a text, from the top of its tallest letter to the foot of its lowest. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNode(node);
    const ink = measure(node.data, getComputedStyle(node.parentElement));
    return [...range.getClientRects()].map(({ left, right, top }) => {
      const baseline = top + ink.fontBoundingBoxAscent;
      const [above, below] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
      return { left, right, top: baseline - above, bottom: baseline + below, node };
    });
  }

  /** What shows of a line, once each box around it has had its say. */
  function showing(line) {
    for (const [element, style] of ancestors(line.node.parentElement)) {
      const box = element.getBoundingClientRect();
      const bounds = style.overflowY !== "visible" || parseFloat(style.borderLeftWidth) > 0;
      if (!bounds) continue;
      const across = line.left < box.left - SLACK || line.right > box.right + SLACK;
      const down = line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
      const isList =
        style.overflowY === "auto" && box.height >= LEAST_LIST && element.role !== "status";
      const isTable = isList && element.querySelector(":scope > table");
      if ((across && !isTable) || (down && !isList)) report("cut off", line.node.data);
      if (across || down) return [];
    }
    return [line];
  }

  /** The words of ordinary length that start on one line and end on the next. */
  const brokenWords = (node) =>
    [...node.data.matchAll(/(?<!\S)\p{L}{2,12}(?!\S)/gu)].filter(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      return new Set(boxes.map(({ top }) => Math.round(top))).size > 1;
    });

  const lines = [];
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    if (parseFloat(getComputedStyle(node.parentElement).fontSize) < SMALLEST)
      report("too small", node.data);
    for (const [word] of brokenWords(node)) report("broken", word);
    lines.push(...linesOf(node).flatMap(showing));
  }

  const bubbleOf = ({ node }) => node.parentElement.closest(".sl-definition"); // it lies on top
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const [n, a] of lines.entries())
    for (const b of lines.slice(0, n))
      if (
        a.node !== b.node &&
        bubbleOf(a) === bubbleOf(b) &&
        shared(a, b, "left", "right") > 1 &&
        shared(a, b, "top", "bottom") > 0
      )
        report("overlap", `${b.node.data.slice(0, 18)} / ${a.node.data}`);

  for (const box of board.querySelectorAll("select, input[type=text], input:not([type])")) {
    // A teacher's address and titles may be of any length. They scroll, or open as a list.
    if (!isShown(box) || box.matches("[inputmode=url], .sl-assignments select")) continue;
    const style = getComputedStyle(box);
    const arrow = box.selectedOptions ? 16 : 0;
    const room = box.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
    const text = box.selectedOptions?.[0]?.text ?? box.value;
    const { width } = text
      ? measure(text, style)
      : measure(box.placeholder, getComputedStyle(box, "::placeholder"));
    if (width > room + SLACK) report("cut off in its box", text || box.placeholder);
  }
  return [...faults];
}
