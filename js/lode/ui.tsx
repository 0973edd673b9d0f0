/** Spell Lode's words and screens. */

import { useState } from "preact/hooks";
import { counted } from "../core/english";
import { capitals } from "../core/letters";
import type { GameUI } from "../game/ui";
import type { LodeFrame } from "../protocol";
import { Button } from "../ui/buttons";
import { Choice } from "../ui/choices";
import basics from "./basics";
import { rules } from "./rules";

const DEALS = [
  { value: "random", label: "Normal", detail: "Mines anywhere. Sets best scores." },
  { value: "classic", label: "Classic", detail: "A safe start, and buried words." },
  { value: "no-guess", label: "Practice", detail: "Never a guess, and you can undo." },
];

const STATUSES: Record<string, string> = {
  complete: "Lode complete",
  lost: "Out of hearts",
  capped: "Out of moves",
};

export const lodeUI: GameUI<LodeFrame> = {
  ...basics,
  explains: true,
  labels: { deal: "New excavation", again: "Dig again", overlay: "Odds" },
  rules,

  welcome: ({ frame }) =>
    Object.values(frame.tiles).some((tile) => tile.look === "open")
      ? "Each small number counts the mines around its tile. Dig a safe one!"
      : "Dig any tile to start. Careful: even the first can be a mine.",

  subtitle: ({ practice, best, daily }) =>
    daily
      ? `Par ${daily.par}`
      : practice
        ? "Practice"
        : best?.complete
          ? `Best ${best.complete}`
          : "",

  brief: (move, { last, words }) =>
    (last?.kind === "word" && capitals(words.at(-1)?.word ?? "")) || move,

  Start({ screen, deal, children }) {
    const [dealer, setDealer] = useState(String(screen.chosen?.deal ?? "random"));
    const begin = () => deal({ choices: { deal: dealer }, practice: dealer === "no-guess" });
    return (
      <>
        <Choice legend="Kind of board" options={DEALS} chosen={dealer} choose={setDealer} />
        <div class="sl-buttons">
          <Button act={begin} icon="pick" kind="primary">
            Start digging
          </Button>
          {children}
        </div>
      </>
    );
  },

  describe: ({ status, totals, chosen, mode, daily }) => ({
    result: `${STATUSES[status] ?? "Unfinished"}: ${counted(totals[0] ?? 0, "point")}`,
    kind: [
      daily
        ? `Par ${daily.par}`
        : (DEALS.find(({ value }) => value === chosen.deal)?.label ?? "Your own board"),
      ...(mode === "practice" && chosen.deal !== "no-guess" ? ["Tried again"] : []),
    ],
  }),

  ending({ frame, best, daily }) {
    const complete = frame.status === "complete";
    const table = complete ? "complete" : "incomplete";
    const record = best?.[table] ? ` Your best ${table} round: ${best[table]}.` : "";
    const beside = daily
      ? ` Par is ${daily.par}${frame.score === daily.par ? ": perfect!" : "."}`
      : record;
    return {
      heading: `${STATUSES[frame.status]}${complete ? "!" : ""}`,
      body: (
        <p>
          {counted(frame.score, "point")} from {counted(frame.words.length, "word")}.{beside}
        </p>
      ),
    };
  },
};
