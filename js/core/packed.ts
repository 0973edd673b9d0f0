/** Reading what Python has packed. */

import type { Packed } from "../protocol";

export async function unpacked<T>(text: Packed<T>): Promise<T> {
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
