/** The least that a page needs to show boards by itself. `publish/boards.py` writes what it reads. */

import { importSource } from "../core/modules";

type Traits = Record<string, unknown>;
type Model = ReturnType<typeof modelOf>;
type Bundle = { default: { render(props: { model: Model; el: HTMLElement }): Promise<unknown> } };

// Jupyter Book puts this class around an HTML output, and its styles would reach into a board.
const PROSE = "jp-RenderedHTMLCommon";

/** Show each board that is not yet shown. A page may run this once for each of its boards. */
export function showBoards(): void {
  const bundles = new Map<string, Promise<Bundle>>();
  const models = new Map<string, Model>();
  const sources = [...document.querySelectorAll("script[data-bundles]")].map(jsonIn);
  for (const place of document.querySelectorAll<HTMLElement>("[data-bundle]:not([data-shown])")) {
    const { bundle: name = "", model: id = "" } = place.dataset;
    const source = sources.find((each) => name in each)?.[name];
    if (typeof source !== "string") continue;
    place.dataset.shown = "";
    place.closest(`.${PROSE}`)?.classList.remove(PROSE);
    const bundle = bundles.get(name) ?? importSource<Bundle>(source);
    const model = models.get(id) ?? modelOf(jsonIn(place.querySelector("script")));
    bundles.set(name, bundle);
    models.set(id, model);
    const picture = place.querySelector(":scope > svg");
    void bundle.then((b) => b.default.render({ model, el: place })).then(() => picture?.remove());
  }
}

/** A model with no kernel. Its views hear of each other's changes. */
function modelOf(traits: Traits) {
  const events = new EventTarget();
  return {
    get: (name: string) => traits[name],
    set(name: string, value: unknown) {
      if (traits[name] === value) return;
      traits[name] = value;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: events.addEventListener.bind(events),
    off: events.removeEventListener.bind(events),
    send() {},
    save_changes() {},
  };
}

function jsonIn(script: Element | null): Traits {
  return JSON.parse(script?.textContent ?? "{}");
}
