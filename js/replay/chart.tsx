/** The chart behind a replay's slider: a chance of winning with its turning points, or the score. */

import { turningPoints } from "./course";

export function ChanceChart({ chances, seat }: { chances: (number | null)[]; seat: number }) {
  const width = Math.max(1, chances.length - 1);
  const known = chances.flatMap((chance, n) => (chance === null ? [] : [`${n},${1 - chance}`]));
  const [from, to] = [known[0], known.at(-1)].map((point) => point?.split(",")[0]);
  return (
    <svg class="sl-chart" viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <line x2={width} y1={0.5} y2={0.5} />
      {from && <polygon points={`${from},1 ${known.join(" ")} ${to},1`} data-seat={seat} />}
      <polyline points={known.join(" ")} data-seat={seat} />
      {turningPoints(chances).map((n) => (
        <path class="sl-turning" d={`M${n} ${1 - (chances[n] ?? 0)}h0`} />
      ))}
    </svg>
  );
}

export function ScoreChart({ totals }: { totals: number[][] }) {
  const top = Math.max(1, ...totals.flat());
  const line = (seat: number) => totals.map((row, n) => `${n},${top - (row[seat] ?? 0)}`).join(" ");
  return (
    <svg
      class="sl-chart"
      data-score
      viewBox={`0 0 ${Math.max(1, totals.length - 1)} ${top}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {totals[0]?.map((_, seat) => (
        <polyline points={line(seat)} data-seat={seat} />
      ))}
    </svg>
  );
}
