/**
 * What a guest accepts from a host: the Python types, within bounds that keep a board drawable.
 * `online/peer_module.py` sends their shapes.
 */

import type * as Python from "../protocol";

/** As in `core/shapes.py`. */
export interface Shape {
  kind: string;
  parts: Shape[];
  value: unknown;
  fields: Record<string, Shape>;
  optional: string[];
}

interface Checked {
  GuestSeatScreen: Python.GuestSeatScreen;
  SpellosionFrame: Python.SpellosionFrame;
  PlayPreview: Python.PlayPreview;
  GuestRecord: Python.GuestRecord;
  Defined: Python.Defined;
  Refused: Python.Refused;
}
export type Shapes = Record<keyof Checked, Shape>;

type Field = keyof (Python.SpellosionFrame &
  Python.SpellosionSquare &
  Python.SpellosionMove &
  Python.PlayPreview &
  Python.GuestRecord &
  Python.ColouredWord);

/** The most that a field may count or hold, wherever it is. */
const MOST: Record<string, number> = {
  size: 11,
  squares: 121,
  slots: 4,
  orbs: 16,
  seats: 2,
  seat: 1,
  turn: 1,
  owner: 1,
  winner: 1,
  word: 24,
  rack: 24,
  letter: 2,
  letters: 120,
  words: 16,
  clues: 1000,
  stages: 1000,
  // A record may carry its own word list.
  code: Infinity,
  text: Infinity,
} satisfies Partial<Record<Field, number>>;
const USUAL = { whole: 2 ** 40, text: 2000, items: 10_000 };

export function is<Name extends keyof Checked>(
  name: Name,
  value: unknown,
  shapes: Shapes,
): value is Checked[Name] {
  return fits(shapes[name], value);
}

/** A kind of shape that no host's message has fits nothing. */
export function fits(shape: Shape, value: unknown, most?: number): boolean {
  const all = (items: unknown[]) =>
    items.length <= (most ?? USUAL.items) &&
    items.every((item) => shape.parts.some((part) => fits(part, item)));
  switch (shape.kind) {
    case "null":
      return value === null;
    case "exactly":
      return value === shape.value;
    case "flag":
      return typeof value === "boolean";
    case "whole":
      return (
        Number.isInteger(value) && Number(value) >= 0 && Number(value) <= (most ?? USUAL.whole)
      );
    case "text":
      return typeof value === "string" && value.length <= (most ?? USUAL.text);
    case "either":
      return shape.parts.some((part) => fits(part, value, most));
    case "list":
      return Array.isArray(value) && all(value);
    case "map":
      return isObject(value) && all(Object.values(value));
    case "object":
      return (
        isObject(value) &&
        Object.entries(shape.fields).every(([key, field]) =>
          key in value ? fits(field, value[key], MOST[key]) : shape.optional.includes(key),
        )
      );
    default:
      return false;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
