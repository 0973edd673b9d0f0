/** Letters of any alphabet, as tiles show them. `words/spelling.py` has the same rules. */

/** Text in capitals. A letter with no capital of its own, such as ß, stays as it is. */
export function capitals(text: string): string {
  return text.replace(/\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? capital : letter;
  });
}
