/** Spellosion's words and screens. */

import { capital } from "../core/english";
import { capitals } from "../core/letters";
import { tappable } from "../game/definitions";
import type { Choices, Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import { button, buttonRow } from "../ui/buttons";
import { choice, type Option } from "../ui/choices";
import { h } from "../ui/dom";
import basics from "./basics";
import { colouredWord } from "./colours";
import type { SpellosionFrame } from "./frame";
import { CRACK_BONUS, rules } from "./rules";

type Value = Choices[string];

const OPPONENTS = [
  { value: "easy", label: "Easy", detail: "Gentle" },
  { value: "normal", label: "Normal", detail: "A fair fight" },
  { value: "hard", label: "Hard", detail: "Sharp" },
  { value: "expert", label: "Expert", detail: "Looks ahead" },
  { value: "local", label: "Pass the device", detail: "Two people here" },
];

const ONLINE = { value: "online", label: "Online", detail: "By a code" };

const OWN_BOT = { value: "function", label: "Your bot", detail: "From your cell" };
const RANDOM = { value: "random", label: "Random", detail: "From your cell" };

const CLASSIC = { rules: "classic", orbs_per_tile: 1 };
const MODES: Option<Choices>[] = [
  { value: CLASSIC, label: "Classic", detail: "Find the secret to win" },
  {
    value: { ...CLASSIC, orbs_per_tile: 2 },
    label: "Fireworks!",
    detail: "Classic, with more pops",
  },
  {
    value: { rules: "showdown", orbs_per_tile: 2 },
    label: "Showdown",
    detail: "Many secrets, big chains",
  },
];

export const spellosionUI: GameUI<SpellosionFrame> = {
  ...basics,
  labels: { deal: "New game", again: "Rematch", overlay: "Candidates" },
  rules,
  welcome: ({ frame }) =>
    frame.rules === "showdown"
      ? `Cover the star to begin. The higher total wins, and each secret that you crack scores ${CRACK_BONUS}.`
      : `The first word covers the star. The secret word's theme is ${themeName(frame.theme)}.`,
  subtitle: ({ frame, practice }) =>
    `${practice ? "Practice. " : ""}${frame.rules === "showdown" ? "Showdown" : "Theme"}: ${themeName(frame.theme)}`,
  brief: (move) =>
    move.replace(/^play (\S+) \S+ (\S+)$/, (_, cell, word) => `${capitals(word)} ${cell}`),

  start(screen, deal) {
    const chosen: Choices = { theme: null, size: 9, ...CLASSIC, ...screen.chosen };
    let opponent = screen.opponent ?? "normal";
    const fromCell = [OWN_BOT, RANDOM].filter(({ value }) => value === opponent);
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
      choice("Game", MODES, modeOf(chosen)?.value ?? CLASSIC, (mode) =>
        Object.assign(chosen, mode),
      ),
      choice(
        "Opponent",
        [...fromCell, ...OPPONENTS, ...(screen.allow.online ? [ONLINE] : [])],
        opponent,
        (value) => (opponent = value),
      ),
      themes(screen).length > 1 && setting("theme", "Theme of the secret word", themes(screen)),
      setting("size", "Board", sizes),
      buttonRow(button("Start", begin, { icon: "play", kind: "primary" })),
    ];
  },

  describe({ over, winner, names, totals, status, opponent, chosen, mode }) {
    const verdict = !over ? "Unfinished" : winner === null ? "A draw" : `${names[winner]} won`;
    const how = status === "secret" && chosen.rules !== "showdown" ? " by finding the secret" : "";
    const against = [...OPPONENTS, ONLINE, RANDOM].find(({ value }) => value === opponent);
    return {
      result: `${verdict}${how}`,
      kind: [
        names.map((name, seat) => `${name}: ${totals[seat]}`).join(", "),
        against?.label ?? OWN_BOT.label,
        modeOf({ ...CLASSIC, ...chosen })?.label ?? "Classic",
        chosen.theme === "own" ? "Your words" : capital(themeName(chosen.theme ?? "any word")),
        ...(mode === "practice" ? ["Tried again"] : []),
      ],
    };
  },

  ending({ frame, names }) {
    const winner = names[frame.winner ?? -1];
    const secret = frame.secret && tappable(colouredWord(frame.secret, "GGGG"));
    const was = frame.cracked?.length ? "The last secret was " : "The secret word was ";
    return {
      heading: !winner ? "A draw" : winner === "You" ? "You win!" : `${winner} wins`,
      body: [h("p", "sl-secret", {}, was, secret), h("p", "", {}, frame.why)],
    };
  },
};

function modeOf({ rules, orbs_per_tile }: Choices): Option<Choices> | undefined {
  const orbs = rules === "showdown" ? 2 : orbs_per_tile;
  return MODES.find(({ value }) => value.rules === rules && value.orbs_per_tile === orbs);
}

function themeName(theme: Value): string {
  return theme === "any" ? "any everyday word" : String(theme);
}

/** The shipped themes are English, so a list with its own alphabet is not offered them. */
function themes({ choices, chosen, frame }: Screen<SpellosionFrame>): Option<Value>[] {
  const offered = (choices.theme ?? []).filter((name) => !frame.letters || name === chosen.theme);
  const shipped = offered.map((value) => ({
    value,
    label: capital(themeName(value)),
  }));
  const own = chosen.theme === "own" ? [{ value: "own", label: "Your words" }] : [];
  return [...own, { value: null, label: "Surprise me" }, ...shipped];
}
