/** Small synthesised sounds, for a player who has switched them on. */

import { render } from "preact";
import { Button } from "./buttons";
import { h, patch } from "./dom";

const LOUDNESS = 0.16;
const PENTATONIC = [0, 2, 4, 7, 9]; // semitones. Any run of these is in tune
const HIGHEST_STEP = 12;

let context: AudioContext | undefined;

/** A note that glides from one pitch to another as it dies away. Times are in seconds. */
export interface Note {
  shape: OscillatorType;
  hertz: [from: number, to: number];
  lasts: number;
  after: number;
}

function pitch(lowest: number, step: number): number {
  const n = Math.min(step, HIGHEST_STEP);
  return lowest * 2 ** (Math.floor(n / 5) + (PENTATONIC[n % 5] ?? 0) / 12);
}

function run(length: number, noteAt: (n: number) => Note): Note[] {
  return Array.from({ length: Math.min(length, HIGHEST_STEP) }, (_, n) => noteAt(n));
}

/** A knock for each ring of tiles that opens. */
export function dig(rings: number): Note[] {
  return run(rings, (n) => ({
    shape: "triangle",
    hertz: [pitch(420, n), 140],
    lasts: 0.09,
    after: n * 0.055,
  }));
}

/** Three low notes that clash, and fall. */
export function mine(): Note[] {
  return run(3, (n) => ({ shape: "sawtooth", hertz: [130 + 47 * n, 28], lasts: 0.6, after: 0 }));
}

/** A chime for each letter, so that a longer word climbs higher. */
export function word(letters: number): Note[] {
  return run(letters, (n) => ({
    shape: "sine",
    hertz: [pitch(523, n), pitch(523, n)],
    lasts: 0.25,
    after: n * 0.055,
  }));
}

/** The nth wave of a chain, from 0. Each pops higher than the last. */
export function wave(n: number, after = 0): Note[] {
  return [
    { shape: "sine", hertz: [pitch(262, n), pitch(786, n)], lasts: 0.16, after },
    { shape: "triangle", hertz: [180, 50], lasts: 0.22, after },
  ];
}

/** Play notes, if the board that holds `source` has its sound on. */
export function sound(source: Element, notes: Note[]): void {
  // Notes given to a suspended context would all sound together when it woke.
  if (context?.state !== "running" || !source.closest("[data-sound]")) return;
  for (const { shape, hertz, lasts, after } of notes) {
    const start = context.currentTime + after;
    const voice = new OscillatorNode(context, { type: shape });
    const volume = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(hertz[0], start);
    voice.frequency.exponentialRampToValueAtTime(hertz[1], start + lasts);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    voice.connect(volume).connect(context.destination);
    voice.start(start);
    voice.stop(start + lasts);
  }
}

export class SoundSwitch {
  readonly element = h("span", "sl-switch");
  #on = false;
  #remembered = false;

  constructor(
    private readonly board: HTMLElement,
    private readonly remember: (on: boolean) => void,
    signal: AbortSignal,
  ) {
    this.#turn(false);
    // A browser lets sound begin only during a press.
    for (const press of ["click", "keydown"])
      board.addEventListener(press, () => this.#on && wake(), true);
    signal.addEventListener("abort", () => {
      void context?.close();
      context = undefined;
    });
  }

  /** Follow the remembered setting whenever that changes. */
  show(remembered = this.#remembered): void {
    if (remembered !== this.#remembered) this.#turn(remembered);
    this.#remembered = remembered;
  }

  async #toggle(): Promise<void> {
    this.#turn(!this.#on);
    this.remember(this.#on);
    if (this.#on) await wake();
    sound(this.board, word(2));
  }

  #turn(on: boolean): void {
    this.#on = on;
    patch(this.board, { "data-sound": on });
    render(
      <Button act={() => this.#toggle()} icon={on ? "sound" : "mute"} kind="bare" pressed={on}>
        Sound
      </Button>,
      this.element,
    );
  }
}

function wake(): Promise<void> {
  context ??= new AudioContext();
  return context.resume();
}
