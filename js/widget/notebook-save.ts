/**
 * A reload finds a board only through the notebook's file.
 *
 * Autosave waits for two minutes, so under `spell-lode lab` a new board saves its notebook at once.
 * In JupyterLite a reload ends the kernel, so the file gets the board's picture and not its widget.
 */

import type { AnyModel } from "@anywidget/types";

const SAVER = Symbol.for("spell-lode-widget saver"); // each kind of widget has a copy of this module
const PICTURES = Symbol.for("spell-lode-widget pictures");
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SETTINGS = "lab/api/settings/@jupyterlab/docmanager-extension:plugin";

/** JupyterLab's document context. */
interface Notebook {
  model: { dirty: boolean; toJSON(): { metadata: object }; [PICTURES]?: true };
  save(): Promise<void>;
  [SAVER]?: () => Promise<void>;
}

/** Settles once the notebook is saved, or could not be. It is null if there is nothing to do. */
export function saveNotebook(model: AnyModel): Promise<void> | null {
  const page = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  if (!page.spellLodeSavesNotebooks && !page.litePluginSettings) return null;
  const notebook = (model.widget_manager as { context?: Notebook }).context;
  if (page.litePluginSettings) {
    if (notebook) savePictures(notebook);
    return null;
  }
  // A save marks a notebook as clean even if a board came meanwhile, so only the first is spared.
  if (!notebook || !(notebook.model.dirty || notebook[SAVER])) return null;
  notebook[SAVER] ??= saverOf(notebook, page.baseUrl + SETTINGS);
  return notebook[SAVER]().catch(() => {}); // JupyterLab tells the user itself
}

/** A saved widget would be "Loading widget..." for good, unless the user saves its state too. */
function savePictures({ model }: Notebook): void {
  if (model[PICTURES]) return;
  model[PICTURES] = true;
  const toJSON = model.toJSON.bind(model);
  model.toJSON = () => {
    const file = toJSON();
    if ("widgets" in file.metadata) return file;
    return JSON.parse(
      JSON.stringify(file, (key, data) => (key === WIDGET_VIEW ? undefined : data)),
    );
  };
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
