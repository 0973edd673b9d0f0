/** The teacher's own file: what it lacks, and saving and opening it. */

import { useEffect, useMemo, useReducer } from "preact/hooks";
import { Button } from "../ui/buttons";
import { download } from "../ui/download";
import { usePage } from "./actions";
import { CAN_KEEP, KeptFile } from "./kept-file";
import { FileButton } from "./parts";

const PAUSE = 400; // ms without a change, before the file is written

export function OwnFile() {
  const { screen, page } = usePage();
  const kept = useKeptFile();
  if (!screen.file) return <span class="sl-own-file sl-muted">Kept in {screen.path}</span>;
  const { name, lacks } = screen.file;
  const behind = kept.state !== "kept" && lacks;
  const save = async () => {
    // Choosing a file that exists empties it, so the name that is offered is a new one each day.
    const fresh = `classroom-${new Date().toLocaleDateString("sv")}.jsonl`;
    if (CAN_KEEP) return kept.state === "paused" ? kept.allow() : kept.create(fresh);
    const copy = await page.ask("copy-file");
    if (!copy) return;
    download(fresh, copy.text);
    await page.act("note-file-saved", { name: fresh, edition: copy.edition });
  };
  const urgent = !!behind && !!page.client.files && /mark|term/.test(screen.step);
  return (
    <>
      <div class="sl-own-file sl-buttons">
        {(behind || (name && kept.state !== "kept")) && (
          <Button act={save} icon="download" kind={urgent ? "primary" : undefined}>
            Save your file
          </Button>
        )}
        {CAN_KEEP ? (
          <Button act={() => kept.open()}>Open your file</Button>
        ) : (
          <FileButton take={(files) => page.send("restore", files)}>Open your file</FileButton>
        )}
      </div>
      <p class="sl-file-status" role="status">
        {urgent && <b>{name ? "Save to finish. " : "A browser can erase your marks. "}</b>}
        {behind && `Not in ${name ? "your" : "any"} file yet: ${lacks}.`}
        {name && !behind && (lacks ? `Saving to ${name}…` : `Everything is in ${name}.`)}
      </p>
    </>
  );
}

function useKeptFile(): KeptFile {
  const { screen, page } = usePage();
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const kept = useMemo(() => new KeptFile(page, () => redraw(null)), []);
  const { file, unmarked, assignments } = screen;
  // After Erase no file has a name, so the one of the last visit does not bring everything back.
  useEffect(() => {
    if (CAN_KEEP && file?.name) void kept.resume(file.name);
  }, [!file?.name]);
  useEffect(() => {
    const timer = unmarked ? undefined : setTimeout(() => kept.update(), PAUSE);
    return () => clearTimeout(timer);
  }, [file?.edition, unmarked]);
  // On a published page the records are in the browser, which is asked not to evict them.
  useEffect(() => {
    if (page.client.files && assignments.length) void navigator.storage?.persist?.();
  }, [assignments.length > 0]);
  return kept;
}
