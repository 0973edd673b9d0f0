/**
 * Under `spell-lode lab`, a notebook is saved as soon as it shows a new board.
 *
 * A reload finds a board only through the notebook's file, and autosave waits for two minutes.
 */

import type { AnyModel } from "@anywidget/types";

const SAVER = Symbol.for("spell-lode-widget saver"); // each kind of widget has a copy of this module
const SETTINGS = "lab/api/settings/@jupyterlab/docmanager-extension:plugin";

/** JupyterLab's document context. */
interface Notebook {
  model: { dirty: boolean };
  save(): Promise<void>;
  [SAVER]?: () => Promise<void>;
}

/** Settles once the notebook is saved, or could not be. It is null if there is nothing to do. */
export function saveNotebook(model: AnyModel): Promise<void> | null {
  const page = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  if (!page.spellLodeSavesNotebooks) return null;
  const notebook = (model.widget_manager as { context?: Notebook }).context;
  // A save marks a notebook as clean even if a board came meanwhile, so only the first is spared.
  if (!notebook || !(notebook.model.dirty || notebook[SAVER])) return null;
  notebook[SAVER] ??= saverOf(notebook, page.baseUrl + SETTINGS);
  return notebook[SAVER]().catch(() => {}); // JupyterLab tells the user itself
}

/** Boards that come together share a save. Nothing is saved if the user has turned autosave off. */
function saverOf(notebook: Notebook, settingsAddress: string): () => Promise<void> {
  // Two saves at once look to JupyterLab like a change on the disk, so the user's take turns too.
  const save = notebook.save.bind(notebook);
  let last = Promise.resolve();
  const inTurn = (step: () => Promise<void>) => (last = last.then(step, step));
  notebook.save = () => inTurn(save);

  let next: Promise<void> | null = null;
  return () =>
    (next ??= inTurn(async () => {
      const response = await fetch(settingsAddress).finally(() => (next = null));
      if ((await response.json()).settings?.autosave !== false) await save();
    }));
}
