/** Accuracy over the latest games, and the commonest kind of mistake. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, localDate } from "../core/english";
import type { GameClient } from "../game/screen";
import type { GameAccuracy, Trend } from "../protocol";

interface TrendProps {
  client: GameClient;
  practise: ComponentChildren;
  /** Its room is kept from the start, or the list below would move from under the pointer. */
  expected: boolean;
}

/** It has Python review the games that have no summary, for as long as it is shown. */
export function AccuracyTrend(props: TrendProps) {
  const [trend, setTrend] = useState<Trend>();
  const finished = trend && trend.reviewed === trend.total;
  useEffect(() => {
    let shown = true;
    if (!finished)
      void props.client.update("summarise").then((reply) => {
        if (shown && reply.ok) setTrend(reply.result);
      });
    return () => (shown = false);
  }, [trend]);

  if (!trend?.total && !props.expected) return null;
  const { games = [], commonest, reviewed = 0, total = 1, poor = 0 } = trend ?? {};
  const mean = games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length;
  return (
    <div class="sl-trend">
      <Chart games={games} />
      <div class="sl-stack">
        {!finished && (
          <label class="sl-muted">
            Reviewing game {reviewed + 1} of {total}… <progress value={reviewed} max={total} />
          </label>
        )}
        {finished && games.length > 0 && (
          <p>
            Accuracy <b>{percent(mean)}</b> over {counted(games.length, "finished game")}
          </p>
        )}
        {commonest && (
          <p>
            Most common mistake: <b>{commonest[0]}</b>, {counted(commonest[1], "time")}
          </p>
        )}
        {finished && !commonest && <p>No poor moves!</p>}
        {poor > 0 && props.practise}
      </div>
    </div>
  );
}

/** A bar for each game, oldest first. */
function Chart({ games }: { games: GameAccuracy[] }) {
  const figures = games.map(({ accuracy }) => percent(accuracy)).join(", ");
  return (
    <div class="sl-accuracy" role="img" aria-label={`Accuracy, oldest game first: ${figures}`}>
      <div>
        {games.map(({ date, accuracy }) => (
          <i
            style={{ height: percent(accuracy) }}
            title={`${localDate(date)}: ${percent(accuracy)}`}
            data-figure={games.length <= 8 ? percent(accuracy) : undefined}
          />
        ))}
      </div>
      <p class="sl-muted">
        <small>Older</small>
        <small>Latest</small>
      </p>
    </div>
  );
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
