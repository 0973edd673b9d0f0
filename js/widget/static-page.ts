/** The least that a page needs to show boards by itself. `publish/boards.py` writes what it reads. */

type Traits = Record<string, unknown>;

export function showBoards(): void {
  const sources: Record<string, string> = jsonIn(document, "script[data-bundles]");
  const bundles = new Map(
    Object.entries(sources).map(([name, source]) => {
      const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      return [name, import(address)];
    }),
  );
  for (const place of document.querySelectorAll<HTMLElement>("[data-bundle]")) {
    void bundles.get(place.dataset.bundle ?? "")?.then(async (bundle) => {
      const model = modelOf(jsonIn(place, "script"));
      const picture = place.querySelector(":scope > svg");
      await bundle.default.render({ model, el: place });
      picture?.remove();
    });
  }
}

/** A model with no kernel and no other view, so there is nobody to tell of a change. */
function modelOf(traits: Traits) {
  const unheard = () => {};
  return {
    get: (name: string) => traits[name],
    set(name: string, value: unknown) {
      traits[name] = value;
    },
    on: unheard,
    off: unheard,
    send: unheard,
    save_changes: unheard,
  };
}

function jsonIn<T>(parent: ParentNode, selector: string): T {
  return JSON.parse(parent.querySelector(selector)?.textContent ?? "{}");
}
