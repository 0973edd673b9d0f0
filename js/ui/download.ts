import { h } from "./dom";

const TYPES: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  ipynb: "application/x-ipynb+json",
  json: "application/json",
  jsonl: "application/x-ndjson",
};

/** Offer text to the user as a file, of the type that its name says. */
export function download(name: string, text: string): void {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  const link = h("a", "", { href, download: name, hidden: true });
  // VS Code saves a link whose click reaches the body, and reads it some time after.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
