/** Challenge a friend: sending a finished deal, and opening one that was sent. */

import { counted } from "../core/english";
import type { Screen } from "../game/screen";
import type { Client } from "../transports/client";
import { button, buttonRow, copyBox } from "../ui/buttons";
import { h } from "../ui/dom";
import type { Layout } from "../ui/layout";
import { linkTo } from "./links";

/** `session/challenges.py` writes it. */
interface Ways {
  game: string;
  cell: string;
  code: string | null;
  page: string | null;
}

/** Offer the game on the board, or a `saved` one, as a link and as a cell. */
export async function showChallenge<S extends Screen>(
  layout: Layout,
  client: Client<S>,
  saved?: string,
) {
  const title = "Challenge a friend";
  const reply = await client.query<Ways>("challenge", { saved });
  if (!reply.ok) return layout.open(title, [h("p", "sl-warning", { role: "alert" }, reply.reason)]);
  const { game, cell, code, page } = reply.result;
  const link = code && linkTo(client, page, `challenge=${game}-${code}`);
  const noLink = code
    ? "On a published site, this gives a link too."
    : "This game's word list is too long for a link.";
  layout.open(title, [
    h(
      "p",
      "",
      {},
      "Your friend gets the same deal and your score to beat, and none of your moves.",
    ),
    link && h("span", "sl-caption", {}, "A link, for any browser"),
    link && copyBox("The challenge as a link", link, 2),
    h("span", "sl-caption", {}, "A cell, for a notebook"),
    copyBox("The challenge as a cell", cell, link ? 2 : 7),
    !link && h("p", "sl-muted", {}, noLink),
  ]);
}

export async function acceptChallenge<S extends Screen>(
  layout: Layout,
  client: Client<S>,
  leave: () => void,
  code: string,
): Promise<void> {
  // Python may start by resuming a saved game, and a change made before that would be stale.
  const started = await client.query("sync");
  const reply = started.ok ? await client.change("accept", { text: code }) : started;
  if (reply.ok) return layout.close();
  const again = button("Try again", () => acceptChallenge(layout, client, leave, code));
  layout.open(
    "That challenge did not open",
    [
      h("p", "sl-warning", { role: "alert" }, reply.reason),
      reply.code === "stale"
        ? buttonRow(again)
        : h("p", "", {}, "Check that you have the whole link from your friend."),
    ],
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
