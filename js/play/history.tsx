/** The list of saved games: continue or review one, export it, or delete it. */

import { counted, localDate, localDay } from "../core/english";
import type { Screen } from "../game/screen";
import type { GameUI, SavedGame } from "../game/ui";
import type { Client } from "../transports/client";
import type { Reply } from "../transports/transport";
import { button, buttonRow } from "../ui/buttons";
import { h } from "../ui/dom";
import { download } from "../ui/download";
import type { Layout } from "../ui/layout";
import { showChallenge } from "./challenge";

const PAGE = 20;

export async function showHistory<S extends Screen>(
  layout: Layout,
  describe: GameUI["describe"],
  client: Client<S>,
  offset = 0,
  trouble = "",
) {
  const reply = await client.query<{ games: SavedGame[]; more: boolean }>("history", { offset });
  const { games, more } = reply.ok ? reply.result : { games: [], more: false };
  const again = (last?: Reply, at = offset) =>
    showHistory(layout, describe, client, at, last && !last.ok ? last.reason : "");

  const row = (saved: SavedGame) => {
    const text = { text: saved.id };
    const open = async () => {
      const opened = await client.change("open", text);
      if (opened.ok) layout.close();
      else void again(opened);
    };
    const save = async () => {
      const file = await client.query<{ name: string; text: string }>("export", text);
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
    const { result, kind } = describe(saved);
    const { daily } = saved;
    const when = daily ? `Daily game of ${localDay(daily.date)}` : localDate(saved.date);
    const facts = [when, ...kind, counted(saved.moves, "move")].join(" · ");
    return h(
      "li",
      "sl-saved",
      {},
      h("span", "", {}, h("b", "", {}, result), h("small", "", {}, facts)),
      button(saved.over ? "Review" : "Continue", open),
      saved.over &&
        button("Challenge a friend", () => showChallenge(layout, client, saved.id), {
          icon: "flag",
          kind: "bare",
        }),
      button("Export", save, { icon: "download", kind: "bare" }),
      button("Delete", remove, { icon: "trash", kind: "bare" }),
    );
  };

  const problem = trouble || (reply.ok ? "" : reply.reason);
  const best = Object.entries(client.screen?.best ?? {});
  layout.open("Your games", [
    problem && h("p", "sl-warning", { role: "alert" }, problem),
    best.length > 0 &&
      h("p", "", {}, best.map(([table, score]) => `Best ${table} round: ${score}`).join(" · ")),
    games.length > 0
      ? h("ul", "sl-stack", {}, ...games.map(row))
      : h("p", "sl-muted", {}, "No saved games yet. Every move that you make is saved here."),
    buttonRow(
      offset > 0 && button("Newer", () => again(undefined, offset - PAGE), { icon: "left" }),
      more && button("Older", () => again(undefined, offset + PAGE), { icon: "right" }),
    ),
  ]);
}
