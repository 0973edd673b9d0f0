/** Running a script from its text. That works whatever type a server gave the file. */

export function scriptAddress(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export async function importSource<Module>(source: string): Promise<Module> {
  const address = scriptAddress(source);
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

const plainFetch = fetch.bind(globalThis); // a worker replaces `fetch`, to count what arrives

/** A response that is OK, or an error that names the address. */
export async function download(address: string | URL, cache: RequestCache = "default") {
  const response = await plainFetch(address, { cache }).catch(() => null);
  if (response?.ok) return response;
  const status = response ? ` (error ${response.status})` : "";
  throw new Error(`${address} could not be fetched${status}.`);
}
