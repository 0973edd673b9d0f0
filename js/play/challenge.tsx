/** Challenge a friend: sending a finished deal, and opening one that was sent. */

import { counted } from "../core/english";
import type { GameClient, Screen } from "../game/screen";
import { Button, CopyBox } from "../ui/buttons";
import type { Layout } from "../ui/layout";
import { linkTo } from "./links";

/** Offer the game on the board, or a `saved` one, as a link and as a cell. */
export async function showChallenge(layout: Layout, client: GameClient, saved?: string) {
  const title = "Challenge a friend";
  const reply = await client.query("challenge", { saved });
  if (!reply.ok) return layout.refuse(title, reply.reason);
  const { game, cell, code, page } = reply.result;
  const link = code && linkTo(client, page, `challenge=${game}-${code}`);
  const noLink = code
    ? "On a published site, this gives a link too."
    : "This game's word list is too long for a link.";
  layout.open(
    title,
    <>
      <p>Your friend gets the same deal and your score to beat, and none of your moves.</p>
      {link && <span class="sl-caption">A link, for any browser</span>}
      {link && <CopyBox label="The challenge as a link" text={link} rows={2} />}
      <span class="sl-caption">A cell, for a notebook</span>
      <CopyBox label="The challenge as a cell" text={cell} rows={link ? 2 : 7} />
      {!link && <p class="sl-muted">{noLink}</p>}
    </>,
  );
}

export async function acceptChallenge(
  layout: Layout,
  client: GameClient,
  leave: () => void,
  code: string,
): Promise<void> {
  // Python may start by resuming a saved game, and a change made before that would be stale.
  const started = await client.query("sync");
  const reply = started.ok ? await client.change("accept", { text: code }) : started;
  if (reply.ok) return layout.close();
  layout.open(
    "That challenge did not open",
    <>
      <p class="sl-warning" role="alert">
        {reply.reason}
      </p>
      {reply.code === "stale" ? (
        <div class="sl-buttons">
          <Button act={() => acceptChallenge(layout, client, leave, code)}>Try again</Button>
        </div>
      ) : (
        <p>Check that you have the whole link from your friend.</p>
      )}
    </>,
    leave,
  );
}

/** The friend's score: before the game, as the aim, and after it, beside the player's. */
export function aboutChallenge({ challenge, over, score = 0, mode }: Screen): string {
  if (!challenge) return "";
  const did = mode === "solo" ? "scored" : challenge.won ? "won with" : "did not win, with";
  const theirs = `Your friend ${did} ${counted(challenge.score, "point")}`;
  const lead = score - challenge.score;
  if (!over) return `${theirs}.`;
  if (lead === 0) return `${theirs} too.`;
  return lead > 0 ? `${theirs}. You got ${lead} more!` : `${theirs}, ${-lead} more than you.`;
}
