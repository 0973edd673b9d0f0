/** Both totals, each split into words, squares and any bonus, and what an opponent has left. */

import { counted } from "../core/english";
import type { SpellosionFrame, SpellosionSeat } from "../protocol";
import { Score, Stat } from "../ui/figures";

interface ScoresProps {
  frame: SpellosionFrame;
  names: string[];
  animate: boolean;
}

export function Scores({ frame, names, animate }: ScoresProps) {
  const [first, second] = frame.seats.map((seat, n) => (
    <div
      class="sl-stat sl-seat"
      data-seat={n}
      aria-current={(!frame.over && frame.turn === n) || undefined}
    >
      <span class="sl-name">
        <i class="sl-owner" data-seat={n} />
        <span>{names[n]}</span>
      </span>
      <Score value={seat.total} animate={animate} />
      {sumOf(seat, frame, n).map((line) => (
        <small>{line}</small>
      ))}
    </div>
  ));
  return (
    <>
      <div class="sl-stats">
        {first}
        <Stat name="bag" caption="In bag">
          <b>{frame.bag}</b>
        </Stat>
        {second}
      </div>
      <p class="sl-holdings">
        {holdings(frame, names).map((line) => (
          <span>{line}</span>
        ))}
      </p>
    </>
  );
}

export function spokenScores(frame: SpellosionFrame, names: string[]): string {
  const totals = frame.seats.map(({ total }, n) => `${names[n]} ${total}`).join(", ");
  return [`${totals}. ${counted(frame.bag, "tile")} in the bag.`, ...holdings(frame, names)].join(
    " ",
  );
}

/** A player's own are on the rack and the buttons. */
function holdings({ seats, seat }: SpellosionFrame, names: string[]): string[] {
  return seats
    .map(
      ({ tiles, guesses, swaps }, n) =>
        `${names[n]}: ${counted(tiles, "tile")}, ${counted(guesses, "guess", "guesses")}, ${counted(swaps, "swap")}.`,
    )
    .filter((_, n) => n !== seat);
}

function sumOf(
  { points, squares, bonus }: SpellosionSeat,
  { rules, cracked }: SpellosionFrame,
  n: number,
): string[] {
  if (rules === "classic") return [`words\u00a0${points} + squares\u00a0${squares}`];
  const headStart = bonus > 0 && !cracked.some(({ seat }) => seat === n);
  return [
    `words ${points}, ${headStart ? "head\u00a0start" : "bonus"}\u00a0${bonus}`,
    `squares ${squares}×2`,
  ];
}
