/** The toolbar of a replay. */

import { Button } from "../ui/buttons";
import type { Loaded } from "./course";
import type { Explorer } from "./explorer";

interface ToolsProps {
  loaded: Loaded;
  eyes: string;
  explorer: Explorer;
  mayExplore: boolean;
  lookThrough(eyes: string): void;
  use: Record<"note" | "explore" | "spar" | "copy" | "close", () => unknown>;
}

export function Tools({ loaded, eyes, explorer, mayExplore, lookThrough, use }: ToolsProps) {
  const { tracks, names } = loaded.main.recording;
  const sparring = explorer.seat !== null;
  return (
    <>
      {tracks.length > 1 && (
        <select
          class="sl-input"
          aria-label="Point of view"
          value={eyes}
          onChange={({ currentTarget }) => lookThrough(currentTarget.value)}
        >
          {tracks.map(({ eyes, label }) => (
            <option value={eyes}>{label}</option>
          ))}
        </select>
      )}
      <Button act={use.note} icon="note" kind="quiet">
        Note
      </Button>
      {mayExplore && (
        <>
          <Button
            act={use.explore}
            icon="search"
            kind="quiet"
            pressed={explorer.on && !sparring}
            title="Play any move from here. It starts a line, and the game stays as it was"
          >
            Explore
          </Button>
          <Button
            act={use.spar}
            icon="undo"
            kind="quiet"
            pressed={sparring}
            title={`Go back to before this move, and play a line${names.length > 1 ? " against the computer" : ""}`}
          >
            Try again
          </Button>
        </>
      )}
      <Button act={use.copy} icon="copy" kind="quiet">
        Copy as cell
      </Button>
      {loaded.replay.closable && (
        <Button act={use.close} icon="cross" kind="bare">
          Close
        </Button>
      )}
    </>
  );
}
