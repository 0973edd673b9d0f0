/** Saved games: the list to continue, review, export or delete them, and the offer of one. */

import type { ComponentChildren } from "preact";
import { counted, localDate, localDay } from "../core/english";
import type { GameClient, Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { SavedGame } from "../protocol";
import type { Reply } from "../transports/transport";
import { Button } from "../ui/buttons";
import { download } from "../ui/download";
import type { Layout } from "../ui/layout";
import { showChallenge } from "./challenge";

const TITLE = "Your games";
const PAGE = 20;

interface SavedProps {
  saved: SavedGame;
  describe: GameUI["describe"];
}

export async function showHistory(
  layout: Layout,
  ui: Pick<GameUI, "describe" | "practice">,
  client: GameClient,
  offset = 0,
  trouble = "",
) {
  const reply = await client.query("history", { offset });
  const { games, more } = reply.ok ? reply.result : { games: [], more: false };
  const again = (last?: Reply, at = offset) =>
    showHistory(layout, ui, client, at, last && !last.ok ? last.reason : "");

  const row = (saved: SavedGame) => {
    const text = { text: saved.id };
    const open = async () => {
      const opened = await client.change("open", text);
      if (!opened.ok) void again(opened);
      // An online game has put its lobby in this dialog's place.
      else if (layout.shows(TITLE)) layout.close();
    };
    const save = async () => {
      const file = await client.query("export", text);
      if (file.ok) download(file.result.name, file.result.text);
      else void again(file);
    };
    const remove = () =>
      layout.ask(
        "Delete this game?",
        `${localDate(saved.date)}. This cannot be undone.`,
        "Delete",
        async () => again(await client.change("delete", text)),
      );
    return (
      <li key={saved.id} class="sl-saved">
        <Described saved={saved} describe={ui.describe} />
        <Button act={open}>{saved.over ? "Review" : "Continue"}</Button>
        {saved.over && (
          <Button act={() => showChallenge(layout, client, saved.id)} icon="flag" kind="bare">
            Challenge a friend
          </Button>
        )}
        <Button act={save} icon="download" kind="bare">
          Export
        </Button>
        <Button act={remove} icon="trash" kind="bare">
          Delete
        </Button>
      </li>
    );
  };

  const problem = trouble || (reply.ok ? "" : reply.reason);
  const best = Object.entries(client.screen?.best ?? {});
  const anyFinished = games.some(({ over }) => over);
  layout.open(
    TITLE,
    <>
      {problem && (
        <p class="sl-warning" role="alert">
          {problem}
        </p>
      )}
      {best.length > 0 && (
        <p>{best.map(([table, score]) => `Best ${table} round: ${score}`).join(" · ")}</p>
      )}
      {offset === 0 && ui.practice?.forGames(layout, anyFinished)}
      {games.length > 0 ? (
        <ul class="sl-stack">{games.map(row)}</ul>
      ) : (
        <p class="sl-muted">No saved games yet. Every move that you make is saved here.</p>
      )}
      <div class="sl-buttons">
        {offset > 0 && (
          <Button act={() => again(undefined, offset - PAGE)} icon="left">
            Newer
          </Button>
        )}
        {more && (
          <Button act={() => again(undefined, offset + PAGE)} icon="right">
            Older
          </Button>
        )}
      </div>
    </>,
  );
}

/** The bar that offers an unfinished game in place of a new one. */
export function Offer({
  open,
  children,
  ...game
}: SavedProps & { open(): void; children?: ComponentChildren }) {
  return (
    <div class="sl-offer">
      <Described {...game} brief />
      <Button act={open} icon="play">
        Continue
      </Button>
      {children}
    </div>
  );
}

/** What becomes of the game on the board, if one is under way, when another begins. */
export function Leaving({ screen }: { screen: Screen }) {
  const kept = screen.saves ? "It stays under Games, to continue later." : "It will be lost.";
  return (
    screen.step > 0 && !screen.over && <p class="sl-warning">Leave this game unfinished? {kept}</p>
  );
}

function Described({ saved, describe, brief }: SavedProps & { brief?: boolean }) {
  const { result, kind } = describe(saved);
  const when = saved.daily ? `Daily game of ${localDay(saved.daily.date)}` : localDate(saved.date);
  return (
    <span class="sl-described">
      <b>{result}</b>
      <small>
        {[when, ...(brief ? kind.slice(0, 1) : kind), counted(saved.moves, "move")].join(" · ")}
      </small>
    </span>
  );
}
