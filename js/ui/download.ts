import { h } from "./dom";

/** Offer text to the user as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const link = h("a", "", { href, download: name, hidden: true });
  // VS Code saves a link whose click reaches the body, and reads it some time after.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
