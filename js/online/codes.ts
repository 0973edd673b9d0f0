/** A game's short code, and what this browser remembers about each. */

const CODE = /^[CDFHJKMNPRTWXY34679]{6}$/;

/** A code typed in any case or spacing, or null if it cannot be one. */
export function readCode(text: string): string | null {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : null;
}

export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function codeInAddress(): string | null {
  return readCode(/^#join=(\w+)$/.exec(location.hash)?.[1] ?? "");
}

export function randomName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const tokens = new Map<string, string>(); // for a page that may not use storage

/** The secret that says "it is me again" in one game, even after this tab has been closed. */
export function tokenFor(code: string): string {
  const key = `spell-lode/token/${code}`;
  const token = stored(() => localStorage.getItem(key)) ?? tokens.get(key) ?? randomName();
  tokens.set(key, token);
  stored(() => localStorage.setItem(key, token));
  return token;
}

/** Whether the player has pressed Create or Join for a game in this tab, which outlasts a reload. */
export function hasAgreed(code: string): boolean {
  return !!stored(() => sessionStorage.getItem(`spell-lode/agreed/${code}`));
}

export function agree(code: string, agreed: boolean): void {
  stored(() => sessionStorage.setItem(`spell-lode/agreed/${code}`, agreed ? "yes" : ""));
}

function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
