/** The steps that a replay can take from where it is: the game as played, or one line from it. */

import { unpacked } from "../core/packed";
import type { BranchData, Recording, ReplayData, Verdicts } from "../protocol";

/** The game or a line, with its recording and its review unpacked. */
export interface Branch {
  data: BranchData;
  recording: Recording;
  review: Verdicts;
}

export interface Loaded {
  replay: ReplayData;
  main: Branch;
  lines: Branch[];
}

/** A step of the game, or of the line with that index. */
export interface Place {
  line: number | null;
  step: number;
}

const TURNING_POINTS = 3;
const LEAST_SWING = 0.15;

/** Whatever is as it was `before` is not unpacked again. */
export async function load(replay: ReplayData, before?: Loaded): Promise<Loaded> {
  const known = before ? [before.main, ...before.lines] : [];
  const branch = async (data: BranchData): Promise<Branch> => ({
    data,
    recording:
      known.find((each) => each.data.reel === data.reel)?.recording ?? (await unpacked(data.reel)),
    review:
      known.find((each) => each.data.review === data.review)?.review ??
      (await unpacked(data.review)),
  });
  return { replay, main: await branch(replay), lines: await Promise.all(replay.lines.map(branch)) };
}

export function isJudged({ progress: [done, all] }: BranchData): boolean {
  return done === all;
}

export class Course {
  readonly first: number;
  readonly last: number;
  readonly #line: Branch | undefined;

  constructor(
    readonly loaded: Loaded,
    line: number | null,
  ) {
    this.#line = line === null ? undefined : loaded.lines[line];
    this.first = loaded.main.data.first;
    this.last = (this.#line ?? loaded.main).data.last;
  }

  /** Whether a step is one of the line's own, and not of the game that it leaves. */
  inLine(step: number): boolean {
    return !!this.#line && this.#line.data.first < step && step <= this.last;
  }

  at(step: number) {
    const { data, recording, review } = (this.inLine(step) && this.#line) || this.loaded.main;
    const n = step - data.first;
    return {
      frame: (eyes: string) => recording.tracks.find((track) => track.eyes === eyes)?.frames[n],
      move: recording.moves[n - 1],
      turn: recording.turns[n] ?? null,
      totals: recording.totals[n] ?? [],
      chance: review.chances[n] ?? null,
      verdict: review.moves[step],
      note: data.notes.find((note) => note.step === step),
    };
  }

  get steps(): number[] {
    return Array.from({ length: this.last - this.first + 1 }, (_, n) => this.first + n);
  }
}

/** The indices at which a chance of winning swung most. */
export function turningPoints(chances: (number | null)[]): number[] {
  return chances
    .map((chance, n) => ({ n, swing: Math.abs((chance ?? NaN) - (chances[n - 1] ?? NaN)) }))
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((one, other) => other.swing - one.swing)
    .slice(0, TURNING_POINTS)
    .map(({ n }) => n);
}

/** Steps in rows. Guesses that one seat made one after another share a row. */
export function rowsOf(
  steps: number[],
  moveAt: (step: number) => { text: string; seat: number } | undefined,
) {
  const guesser = (step: number) => {
    const move = moveAt(step);
    return move?.text.startsWith("guess") ? move.seat : undefined;
  };
  const rows: number[][] = [];
  for (const step of steps) {
    if (guesser(step) !== undefined && guesser(step) === guesser(step - 1)) rows.at(-1)?.push(step);
    else rows.push([step]);
  }
  return rows;
}
