/** The rack, and what the tiles put down so far would score. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import type { PlayPreview } from "../protocol";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import { Slot } from "../ui/slot";
import type { Draft } from "./draft";
import type { Placing, PlacingHost } from "./placing";

interface RackProps {
  draft: Draft;
  placing: Placing;
  host: PlacingHost;
  /** What Python makes of the draft. With none, the `guidance` shows. */
  preview?: PlayPreview;
  guidance: string;
}

export function Rack({ draft, placing, host, preview, guidance }: RackProps) {
  const changing = (change: () => void) => () => {
    change();
    host.onChange();
  };
  const tiles = draft.tiles.map((tile) => (
    <button
      type="button"
      class="sl-rack-tile"
      data-placed={!!tile.cell || undefined}
      aria-pressed={tile === draft.held}
      aria-label={tile.cell && `${capitals(tile.letter)}, on ${tile.cell}: take it back`}
      onClick={(event) => placing.hold(tile, event.detail > 0)}
      onPointerDown={(event) => placing.startDrag(tile, event)}
    >
      {capitals(tile.letter)}
    </button>
  ));
  return (
    <div class="sl-stack sl-racked" data-verdict={preview && (preview.valid ? "valid" : "invalid")}>
      <div class="sl-buttons">
        <fieldset class="sl-rack" aria-label="Your rack">
          {tiles}
        </fieldset>
        <Button act={changing(() => draft.shuffle())} icon="shuffle" kind="bare">
          Shuffle
        </Button>
        <Button act={changing(() => draft.recall())} icon="undo" kind="bare" disabled={!draft.text}>
          Recall
        </Button>
      </div>
      <div class="sl-buttons">
        <div class="sl-verdict" aria-hidden={!!preview}>
          {preview ? <Verdict {...preview} /> : guidance}
        </div>
        {/* One text, in a new node for each verdict, so that it is read out whole, and once. */}
        <span class="sl-unseen" aria-live="polite">
          {preview && <span key={spoken(preview)}>{spoken(preview)}</span>}
        </span>
        {host.keepsAccents && <Slot element={placing.composer} />}
        <Button act={() => host.submit()} kind="primary" disabled={!draft.text}>
          Play
        </Button>
      </div>
    </div>
  );
}

function Verdict(preview: PlayPreview) {
  return (
    <>
      {formed(preview).map(({ word, valid }) => (
        <span class="sl-formed" data-valid={valid || undefined}>
          <Icon name={valid ? "check" : "cross"} />
          {capitals(word)}{" "}
        </span>
      ))}
      {preview.valid ? <b>{outcome(preview)}</b> : outcome(preview)}
    </>
  );
}

/** The ticks and crosses are not heard, so a refusal names only the words at fault. */
function spoken(preview: PlayPreview): string {
  const words = formed(preview).filter(({ valid }) => valid === preview.valid);
  const named = words.map(({ word }) => capitals(word)).join(", ");
  return named ? `${named}: ${outcome(preview)}` : outcome(preview);
}

/** The words that a play would make, unless it fails for some other reason than its words. */
function formed({ valid, code, words }: PlayPreview): PlayPreview["words"] {
  return valid || code === "unknown-word" ? words : [];
}

function outcome(preview: PlayPreview): string {
  const { valid, reason = "", points, bonus, gained, pops } = preview;
  if (!valid) return formed(preview).length > 0 ? "Not in the word list." : reason;
  const worth = [
    counted(points, "point"),
    bonus > 0 && "all 7 tiles!",
    counted(gained.length, "square"),
    pops.length > 0 && counted(pops.length, "pop"),
  ];
  return worth.filter(Boolean).join(", ");
}
