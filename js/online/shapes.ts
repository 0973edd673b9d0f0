/** What a guest accepts from a host. Anything of another shape never reaches the board. */

type Check = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const flag: Check = (value) => typeof value === "boolean";
const upTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
const like =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const maybe =
  (check: Check): Check =>
  (value) =>
    value == null || check(value);
const listOf =
  (check: Check, most: number): Check =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
const shape =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
const mapOf =
  (key: Check, check: Check): Check =>
  (value) =>
    isObject(value) && Object.entries(value).every(([name, item]) => key(name) && check(item));

const count = upTo(2 ** 40);
const seat = upTo(1);
const orbs = upTo(16);
const sentence = like(/^.{0,2000}$/s);
const word = like(/^[\p{L}\p{M}]{0,24}$/u);
const letter = like(/^[\p{L}\p{M}]$/u);
const colour = like(/^[GY-]$/);
const cell = like(/^[a-k]\d\d?$/);
const cells = listOf(cell, 121);

const frame = shape({
  rules: maybe(like(/^(classic|showdown)$/)),
  size: upTo(11),
  centre: cell,
  theme: sentence,
  step: count,
  over: flag,
  turn: seat,
  seat,
  squares: mapOf(
    cell,
    shape({
      slots: upTo(4),
      orbs,
      owner: maybe(seat),
      letter: maybe(letter),
      colour: maybe(colour),
    }),
  ),
  seats: listOf(
    shape({
      points: count,
      squares: count,
      bonus: maybe(count),
      total: count,
      swaps: count,
      guesses: count,
      rack: maybe(word),
    }),
    2,
  ),
  bag: count,
  rack: word,
  tokens: count,
  clues: listOf(
    shape({ word: like(/^[\p{L}\p{M}]{4}$/u), colours: like(/^[GY-]{4}$/), probe: flag }),
    1000,
  ),
  guessed: listOf(word, 3),
  cracked: maybe(listOf(shape({ seat, word }), 20)),
  alphabet: mapOf(letter, colour),
  letters: maybe(like(/^[\p{L}\p{M}]{0,60}$/u)),
  can: shape({ probe: flag, guess: flag, swap: flag }),
  log: listOf(
    shape({
      seat,
      kind: like(/^(play|probe|guess|swap|pass)$/),
      word: maybe(word),
      crosses: maybe(listOf(word, 11)),
      points: count,
    }),
    10_000,
  ),
  marked: cells,
  last: maybe(
    shape({
      cells,
      points: count,
      meltdown: flag,
      stages: listOf(
        shape({ popped: cells, squares: mapOf(cell, shape({ orbs, owner: seat })) }),
        1000,
      ),
    }),
  ),
  winner: maybe(seat),
  secret: maybe(like(/^[\p{L}\p{M}]{4}$/u)),
  why: sentence,
  said: sentence,
});

export const isScreen = shape({
  revision: count,
  match: count,
  frame,
  names: listOf(sentence, 2),
  seat,
  turn: seat,
  step: count,
  over: flag,
  winner: maybe(seat),
  rematch: listOf(seat, 2),
});

export const isRefusal = shape({ code: sentence, reason: sentence });

/** The result that each of a guest's queries has. A change has none. */
export const RESULTS: Record<string, Check | undefined> = {
  preview: shape({
    valid: flag,
    reason: maybe(sentence),
    words: listOf(shape({ word, valid: flag }), 8),
    points: count,
    bonus: count,
    pops: cells,
    gained: cells,
  }),
  record: shape({ code: like(/^\w+$/), text: (value) => typeof value === "string" }),
};
