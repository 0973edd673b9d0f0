/** The Daily dialog: a day's game, its result to copy, the streak, and a chart of recent days. */

import { counted, localDay } from "../core/english";
import type { Screen } from "../game/screen";
import type { Client } from "../transports/client";
import { button, buttonRow, copyBox } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import type { Layout } from "../ui/layout";
import { linkTo } from "./links";

interface Day {
  date: string;
  score: number | null;
  /** The par, or the opponent's total. */
  against: number | null;
}

/** `session/daily_summary.py` writes it. */
interface Summary {
  date: string;
  standing: "new" | "begun" | "finished" | "spent";
  result: string | null;
  played: number;
  streak: number;
  longest: number;
  days: Day[];
  page: string | null;
}

const PLAY = {
  new: "Play today's game",
  begun: "Continue",
  finished: "Play again",
  spent: "Play again",
};

/** By the player's own clock, as in 2026-03-14. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** What to say before a daily game's first move. */
export function aboutDaily({ daily, mode }: Screen): string {
  if (!daily) return "";
  const start =
    mode === "solo" ? "You need never guess." : "Cover the star. The higher total wins.";
  return `Daily game of ${localDay(daily.date)}. ${start}`;
}

export async function showDaily<S extends Screen>(
  layout: Layout,
  client: Client<S>,
  leave: () => void,
  date = today(),
) {
  const title = `Daily game: ${localDay(date)}`;
  const fail = (reason: string) =>
    layout.open(title, [h("p", "sl-warning", { role: "alert" }, reason)], leave);
  const reply = await client.query<Summary>("daily-summary", { date, today: today() });
  if (!reply.ok) return fail(reply.reason);
  const { screen } = client;
  const summary = reply.result;
  const { result, standing } = summary;
  const play = async () => {
    const started = await client.change("daily", { date });
    if (started.ok) layout.close();
    else fail(started.reason);
  };
  const link = linkTo(client, summary.page, "daily");
  const solo = screen?.mode === "solo";
  const leaving = screen && screen.step > 0 && !screen.over && screen.daily?.date !== date;
  const kept = screen?.saves ? "It stays under Games, to continue later." : "It will be lost.";
  layout.open(
    title,
    [
      result
        ? copyBox("Your result", link ? `${result}\n${link}` : result, 5)
        : h("p", "", {}, solo ? ABOUT_SOLO : ABOUT_DUEL),
      ...(screen?.saves
        ? [figures(summary), chart(summary.days, solo)]
        : [h("p", "sl-muted", {}, "This board saves nothing, so it keeps no streak.")]),
      leaving && h("p", "sl-warning", {}, `Leave your game unfinished? ${kept}`),
      buttonRow(
        button(PLAY[standing], play, { icon: "play", kind: result ? undefined : "primary" }),
        h("span", "sl-muted sl-grow", {}, remark(standing, date)),
      ),
    ],
    leave,
  );
}

const ABOUT_SOLO =
  "Each day everyone digs the same board, which never needs a guess. Par is the best score possible.";
const ABOUT_DUEL =
  "Each day everyone gets the same tiles and secrets, in a Showdown against the Normal computer.";

function remark(standing: Summary["standing"], date: string): string {
  if (standing === "spent") return "You have seen this deal, so another try will not count.";
  const more = standing === "finished" && date === today() ? " A new game comes tomorrow." : "";
  return `Only your first try counts.${more}`;
}

function figures({ streak, longest, played }: Summary): HTMLElement {
  const stat = (count: number, caption: string) =>
    h("div", "sl-stat", {}, h("b", "", {}, String(count)), h("span", "sl-caption", {}, caption));
  const stats = [stat(streak, "Streak"), stat(longest, "Best streak"), stat(played, "Played")];
  return h("div", "sl-stats", {}, ...stats);
}

/** A bar for each day's score, with a line across it for what the score was up against. */
function chart(days: Day[], solo: boolean): Child {
  if (days.every(({ score }) => score === null)) return null;
  const other = solo ? "par" : "the computer's total";
  const most = Math.max(1, ...days.flatMap(({ score, against }) => [score ?? 0, against ?? 0]));
  const part = (name: string, value: number | null) => {
    const element = h("span", name, { hidden: value === null });
    element.style.height = `${(100 * (value ?? 0)) / most}%`;
    return element;
  };
  const column = ({ date, score, against }: Day) => {
    const told = score === null ? "not played" : `${counted(score, "point")}, ${other} ${against}`;
    const title = `${localDay(date)}: ${told}`;
    const plot = h("span", "sl-day-plot", { role: "img", "aria-label": title, title });
    plot.append(part("sl-day-score", score), part("sl-day-against", against));
    const label = h("small", "", { "aria-hidden": "true" }, String(Number(date.slice(-2))));
    return h("li", "", {}, plot, label);
  };
  const caption = `Your last ${days.length} days. Each line is ${other}.`;
  return h(
    "figure",
    "sl-days",
    {},
    h("ol", "", {}, ...days.map(column)),
    h("figcaption", "sl-muted", {}, caption),
  );
}
