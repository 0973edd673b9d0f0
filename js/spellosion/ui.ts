/** Spellosion's words and screens. */

import { capital } from "../core/english";
import { capitals } from "../core/letters";
import type { Choices, Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import { button, buttonRow } from "../ui/buttons";
import { choice, type Option } from "../ui/choices";
import { h } from "../ui/dom";
import basics from "./basics";
import { colouredWord } from "./colours";
import type { SpellosionFrame } from "./frame";
import { rules } from "./rules";

type Value = Choices[string];

const OPPONENTS = [
  { value: "easy", label: "Easy", detail: "A gentle computer" },
  { value: "normal", label: "Normal", detail: "A fair fight" },
  { value: "hard", label: "Hard", detail: "Forgets nothing" },
  { value: "local", label: "Pass the device", detail: "Two people here" },
];

const ONLINE = { value: "online", label: "Online", detail: "Create or join" };

const ORBS = [
  { value: 1, label: "Classic", detail: "One orb a tile" },
  { value: 2, label: "Fireworks!", detail: "Two orbs: far more pops" },
];

export const spellosionUI: GameUI<SpellosionFrame> = {
  ...basics,
  labels: { deal: "New game", again: "Rematch", overlay: "Candidates" },
  rules,
  welcome: ({ frame }) =>
    `The first word covers the star. The secret word's theme is ${frame.theme}.`,
  subtitle: ({ frame, practice }) => `${practice ? "Practice. " : ""}Theme: ${frame.theme}`,
  brief: (move) =>
    move.replace(/^play (\S+) \S+ (\S+)$/, (_, cell, word) => `${capitals(word)} ${cell}`),

  start(screen, deal) {
    const chosen: Choices = { theme: null, size: 9, orbs_per_tile: 1, ...screen.chosen };
    let opponent = screen.opponent ?? "normal";
    const ownBot =
      opponent === "function"
        ? [{ value: opponent, label: "Your bot", detail: "From your cell" }]
        : [];
    const setting = (name: string, legend: string, options: Option<Value>[]) =>
      choice<Value>(legend, options, chosen[name] ?? null, (value) => (chosen[name] = value));
    const begin = () => {
      // What came from a cell cannot be named here. Left out, it stays as it is.
      const choices = Object.fromEntries(
        Object.entries(chosen).filter(([, value]) => value !== "own"),
      );
      deal({ choices, opponent: opponent === "function" ? undefined : opponent });
    };
    const sizes = (screen.choices.size ?? []).map((value) => ({
      value,
      label: `${value} × ${value}`,
    }));
    return [
      choice(
        "Opponent",
        [...ownBot, ...OPPONENTS, ...(screen.allow.online ? [ONLINE] : [])],
        opponent,
        (value) => (opponent = value),
      ),
      setting("theme", "Theme of the secret word", themes(screen)),
      h(
        "div",
        "sl-pair",
        {},
        setting("orbs_per_tile", "House rules: explosions", ORBS),
        setting("size", "House rules: board", sizes),
      ),
      buttonRow(button("Start", begin, { icon: "play", kind: "primary" })),
    ];
  },

  describe({ over, winner, names, totals, status, opponent, chosen, mode }) {
    const verdict = !over ? "Unfinished" : winner === null ? "A draw" : `${names[winner]} won`;
    const how = status === "secret" ? " by finding the secret" : "";
    const against = [...OPPONENTS, ONLINE].find(({ value }) => value === opponent);
    return {
      result: `${verdict}${how}`,
      kind: [
        names.map((name, seat) => `${name}: ${totals[seat]}`).join(", "),
        against?.label ?? "Your bot",
        chosen.theme === "own" ? "Your words" : capital(String(chosen.theme ?? "any word")),
        ...(mode === "practice" ? ["Tried again"] : []),
      ],
    };
  },

  ending({ frame, names }) {
    const winner = names[frame.winner ?? -1];
    const secret = frame.secret && colouredWord(frame.secret, "GGGG");
    return {
      heading: !winner ? "A draw" : winner === "You" ? "You win!" : `${winner} wins`,
      body: [h("p", "sl-secret", {}, "The secret word was ", secret), h("p", "", {}, frame.why)],
    };
  },
};

function themes({ choices, chosen }: Screen): Option<Value>[] {
  const shipped = (choices.theme ?? []).map((value) => ({ value, label: capital(String(value)) }));
  const own = chosen.theme === "own" ? [{ value: "own", label: "Your words" }] : [];
  return [...own, { value: null, label: "Surprise me" }, ...shipped];
}
