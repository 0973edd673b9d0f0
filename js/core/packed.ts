/** Undoing `core/differences.py`: packed JSON, and frames given as differences. */

type Path = (string | number)[];

/** `[path, value]` sets a value and `[path]` removes one. */
export type Difference = [Path, unknown?];

export async function unpacked<T>(text: string): Promise<T> {
  return JSON.parse(await unpackedText(text));
}

/** Text that was deflated and put in base 64. */
export function unpackedText(text: string): Promise<string> {
  return inflated(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
}

/** Deflated text. It fails once there are more than `longest` bytes of it. */
export function inflated(bytes: Uint8Array<ArrayBuffer>, longest = Infinity): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > longest) controller.error(new Error("too long"));
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}

/** A value with differences applied. It shares with the old value whatever did not change. */
export function changed<T>(old: T, differences: Difference[]): T {
  return differences.reduce((value, [path, ...given]) => set(value, path, given) as T, old);
}

/** Every frame of a track, the first of which differs from nothing. */
export function framesOf<F>(track: Difference[][]): F[] {
  let frame = {} as F;
  return track.map((differences) => (frame = changed(frame, differences)));
}

function set(value: unknown, [key, ...rest]: Path, given: unknown[]): unknown {
  if (key === undefined) return given[0];
  const copy = (Array.isArray(value) ? [...value] : { ...(value as object) }) as Record<
    string,
    unknown
  >;
  if (rest.length === 0 && given.length === 0) delete copy[key];
  else copy[key] = set(copy[key], rest, given);
  return copy;
}
