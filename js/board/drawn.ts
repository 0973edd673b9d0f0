/** The parts of a drawing as elements, and in words. `display/drawn.py` draws them in a picture. */

import type { DrawingJson } from "../protocol";
import { type Child, h, svg } from "../ui/dom";
import { type Scale, SHADES } from "./heat";
import { type Cell, placeOf } from "./places";

export type Drawing = Required<DrawingJson>;

const HUES = 6;

/** Drawings, lowest first. A heat map has a scale of its own, so the top one hides the rest. */
export function together(layers: DrawingJson[]): Drawing {
  return {
    marks: Object.assign({}, ...layers.map(({ marks }) => marks)),
    heat: layers.findLast(({ heat }) => Object.keys(heat ?? {}).length > 0)?.heat ?? {},
    labels: Object.assign({}, ...layers.map(({ labels }) => labels)),
    paths: layers.flatMap(({ paths }) => paths ?? []),
    caption: layers.flatMap(({ caption }) => caption || []).join(" "),
  };
}

/** What a drawing puts on one cell. */
export interface OnCell {
  mark: Drawing["marks"][Cell] | undefined;
  colours: [shade: string, ink: string] | undefined;
  figure: string;
  /** For a screen reader, after what the game says of the cell. */
  spoken: string[];
}

export function onCell({ marks, heat, labels, paths }: Drawing, scale: Scale, cell: Cell): OnCell {
  const [mark, value, label] = [marks[cell], heat[cell], labels[cell]];
  const figure = value === undefined ? "" : scale.figure(value);
  const onward = paths.flatMap((path) => path.filter((_, n) => path[n - 1] === cell));
  return {
    mark,
    colours: value === undefined ? undefined : scale.colours(value),
    figure: label ?? figure,
    spoken: [
      mark ? `marked ${mark}` : "",
      figure,
      label ?? "",
      ...onward.map((next) => `arrow to ${next}`),
    ].filter(Boolean),
  };
}

/** A line from a disc on the first cell to a head on the last. */
export function arrow(path: Cell[], number: number): SVGElement {
  const points = path.map(placeOf);
  const [[cx, cy] = [0, 0], [x, y] = [0, 0]] = [points[0], points.at(-1)];
  const group = svg("g", { "data-hue": number % HUES }, svg("circle", { cx, cy, r: 0.19 }));
  const from = points.findLast(([column, row]) => column !== x || row !== y);
  if (!from) return group;
  const angle = Math.atan2(y - from[1], x - from[0]);
  const shaft = [...points.slice(0, -1), [x - Math.cos(angle) / 4, y - Math.sin(angle) / 4]];
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  group.append(
    svg("polyline", { points: shaft.join(" ") }),
    svg("path", { d: "M.12 0l-.4 .26v-.52z", transform }),
  );
  return group;
}

/** The heat map's shades between its least and its most. */
export function legend(scale: Scale): Child[] {
  const swatches = SHADES.map((shade) => {
    const swatch = h("i");
    swatch.style.background = shade;
    return swatch;
  });
  const bar = h("span", "sl-shades", { role: "img", "aria-label": "light to dark" }, ...swatches);
  return [scale.figure(scale.least), bar, scale.figure(scale.most)];
}
