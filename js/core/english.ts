/** Small pieces of English. */

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Only what is certain is 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.max(1, Math.min(99, rounded)) : rounded}%`;
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A day that is written as 2026-03-14. */
export function localDay(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function localDate(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
