/** Spell Lode's words and screens. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import type { GameUI } from "../game/ui";
import { button, buttonRow } from "../ui/buttons";
import { choice } from "../ui/choices";
import { h } from "../ui/dom";
import basics from "./basics";
import type { LodeFrame } from "./frame";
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

  start({ chosen }, deal) {
    let dealer = String(chosen.deal ?? "random");
    const begin = () => deal({ choices: { deal: dealer }, practice: dealer === "no-guess" });
    return [
      choice("Kind of board", DEALS, dealer, (value) => (dealer = value)),
      buttonRow(button("Start digging", begin, { icon: "pick", kind: "primary" })),
    ];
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
      body: [
        h(
          "p",
          "",
          {},
          `${counted(frame.score, "point")} from ${counted(frame.words.length, "word")}.${beside}`,
        ),
      ],
    };
  },
};
