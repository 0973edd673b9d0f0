/** Letters of any alphabet, as tiles show them. `words/spelling.py` has the same rules. */

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

/** Text in capitals. A letter with no capital of its own, such as ß, stays as it is. */
export function capitals(text: string): string {
  return text.replace(/\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? capital : letter;
  });
}

const PLAIN: Record<string, string> = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss" };

/** Text in lower case, without accents. */
export function fold(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return [...bare].map((letter) => PLAIN[letter] ?? letter).join("");
}

export function isLetter(key: string): boolean {
  return /^[\p{L}\p{M}]$/u.test(key);
}

export function isCharacter({ key }: KeyboardEvent): boolean {
  return /^.$/u.test(key);
}

/** A key that belongs to an input method, such as the Enter that accepts its word. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229; // Safari ends the composition before it sends that key
}

/** Whether Alt is held only to type a letter: AltGr and L for ł, or a Mac's Option and S for ß. */
export function isAltLetter({ key, altKey, metaKey }: KeyboardEvent): boolean {
  return altKey && !metaKey && /^(?!\p{ASCII})\p{Script=Latin}$/u.test(key);
}
