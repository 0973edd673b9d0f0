/** The Daily dialog: a day's game, its result to copy, the streak, and a chart of recent days. */

import { counted, localDay } from "../core/english";
import type { GameClient, Screen } from "../game/screen";
import type { DailySummary, DayScore } from "../protocol";
import { Button, CopyBox } from "../ui/buttons";
import { Stat } from "../ui/figures";
import type { Layout } from "../ui/layout";
import { Leaving } from "./history";
import { linkTo } from "./links";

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

export async function showDaily(
  layout: Layout,
  client: GameClient,
  leave: () => void,
  date = today(),
) {
  const title = `Daily game: ${localDay(date)}`;
  const reply = await client.query("daily-summary", { date, today: today() });
  if (!reply.ok) return layout.refuse(title, reply.reason, leave);
  const { screen } = client;
  const { result, standing, page } = reply.result;
  const play = async () => {
    const started = await client.change("daily", { date });
    if (started.ok) layout.close({ onward: true });
    else layout.refuse(title, started.reason, leave);
  };
  const link = linkTo(client, page, "daily");
  const solo = screen?.mode === "solo";
  layout.open(
    title,
    <>
      {result ? (
        <CopyBox label="Your result" text={link ? `${result}\n${link}` : result} rows={5} />
      ) : (
        <p>{solo ? ABOUT_SOLO : ABOUT_DUEL}</p>
      )}
      {screen?.saves ? (
        <Streak summary={reply.result} solo={solo} />
      ) : (
        <p class="sl-muted">This board saves nothing, so it keeps no streak.</p>
      )}
      {screen && screen.daily?.date !== date && <Leaving screen={screen} />}
      <div class="sl-buttons">
        <Button act={play} icon="play" kind={result ? undefined : "primary"}>
          {PLAY[standing]}
        </Button>
        <span class="sl-muted sl-grow">{remark(standing, date)}</span>
      </div>
    </>,
    leave,
  );
}

const ABOUT_SOLO =
  "Each day everyone digs the same board, which never needs a guess. Par is the best score possible.";
const ABOUT_DUEL =
  "Each day everyone gets the same tiles and secrets, in a Showdown against the Normal computer.";

function remark(standing: DailySummary["standing"], date: string): string {
  if (standing === "spent") return "You have seen this deal, so another try will not count.";
  const more = standing === "finished" && date === today() ? " A new game comes tomorrow." : "";
  return `Only your first try counts.${more}`;
}

function Streak({ summary, solo }: { summary: DailySummary; solo: boolean }) {
  const { streak, longest, played, days } = summary;
  return (
    <>
      <div class="sl-stats">
        <Stat caption="Streak">
          <b>{streak}</b>
        </Stat>
        <Stat caption="Best streak">
          <b>{longest}</b>
        </Stat>
        <Stat caption="Played">
          <b>{played}</b>
        </Stat>
      </div>
      {days.some(({ score }) => score !== null) && (
        <Chart days={days} other={solo ? "par" : "the computer's total"} />
      )}
    </>
  );
}

/** A bar for each day's score, with a line across it for the `other` that it was up against. */
function Chart({ days, other }: { days: DayScore[]; other: string }) {
  const most = Math.max(1, ...days.flatMap(({ score, against }) => [score ?? 0, against ?? 0]));
  const part = (name: string, value: number | null) =>
    value !== null && <span class={name} style={{ height: `${(100 * value) / most}%` }} />;
  const columns = days.map(({ date, score, against }) => {
    const told = score === null ? "not played" : `${counted(score, "point")}, ${other} ${against}`;
    const title = `${localDay(date)}: ${told}`;
    return (
      <li>
        <span class="sl-day-plot" role="img" aria-label={title} title={title}>
          {part("sl-day-score", score)}
          {part("sl-day-against", against)}
        </span>
        <small aria-hidden="true">{Number(date.slice(-2))}</small>
      </li>
    );
  });
  return (
    <figure class="sl-days">
      <ol>{columns}</ol>
      <figcaption class="sl-muted">
        Your last {days.length} days. Each line is {other}.
      </figcaption>
    </figure>
  );
}
