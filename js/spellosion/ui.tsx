/** Spellosion's words and screens. */

import { useState } from "preact/hooks";
import { capital } from "../core/english";
import { capitals } from "../core/letters";
import { Tappable } from "../game/definitions";
import type { Choices, Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { SpellosionFrame } from "../protocol";
import { Button } from "../ui/buttons";
import { Choice, type Option } from "../ui/choices";
import basics from "./basics";
import { ColouredTiles } from "./colours";
import { racksOf } from "./lists";
import { CRACK_BONUS, HEAD_START, rules } from "./rules";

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
      ? `Cover the star to begin. The higher total wins. Each secret scores ${CRACK_BONUS}, and whoever plays second starts with ${HEAD_START}.`
      : `The first word covers the star. The secret word's theme is ${themeName(frame.theme)}.`,
  subtitle: ({ frame, practice }) =>
    `${practice ? "Practice. " : ""}${frame.rules === "showdown" ? "Showdown" : "Theme"}: ${themeName(frame.theme)}`,
  brief: (move) =>
    move.replace(/^play (\S+) \S+ (\S+)$/, (_, cell, word) => `${capitals(word)} ${cell}`),

  Start({ screen, deal, children }) {
    const [chosen, setChosen] = useState<Choices>({
      theme: null,
      size: 9,
      ...CLASSIC,
      ...screen.chosen,
    });
    const [opponent, setOpponent] = useState(screen.opponent ?? "normal");
    const choose = (more: Choices) => setChosen({ ...chosen, ...more });
    const opponents = [
      ...[OWN_BOT, RANDOM].filter(({ value }) => value === screen.opponent),
      ...OPPONENTS,
      ...(screen.canGoOnline ? [ONLINE] : []),
    ];
    const begin = () => {
      // What came from a cell cannot be named here. Left out, it stays as it is.
      const choices = Object.fromEntries(
        Object.entries(chosen).filter(([, value]) => value !== "own"),
      );
      deal({ choices, opponent: opponent === "function" ? undefined : opponent });
    };
    const sizes = (screen.choices?.size ?? []).map((value) => ({
      value,
      label: `${value} × ${value}`,
    }));
    return (
      <>
        <Choice
          legend="Game"
          options={MODES}
          chosen={modeOf(chosen)?.value ?? CLASSIC}
          choose={choose}
        />
        <Choice legend="Opponent" options={opponents} chosen={opponent} choose={setOpponent} />
        {themes(screen).length > 1 && (
          <Choice
            legend="Theme of the secret word"
            options={themes(screen)}
            chosen={chosen.theme ?? null}
            choose={(theme) => choose({ theme })}
          />
        )}
        <Choice<Value>
          legend="Board"
          options={sizes}
          chosen={chosen.size ?? null}
          choose={(size) => choose({ size })}
        />
        <div class="sl-buttons">
          <Button act={begin} icon="play" kind="primary">
            Start
          </Button>
          {children}
        </div>
      </>
    );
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
    return {
      heading: !winner ? "A draw" : winner === "You" ? "You win!" : `${winner} wins`,
      body: (
        <>
          <p class="sl-secret">
            The {frame.cracked.length > 0 ? "last secret" : "secret word"} was{" "}
            <Tappable>
              <ColouredTiles word={frame.secret ?? ""} />
            </Tappable>
          </p>
          <p>{frame.why}</p>
          {frame.ending === "no-words" && (
            <p class="sl-racks">{racksOf(frame, names).join(" · ")}</p>
          )}
        </>
      ),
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
function themes({ choices, chosen = {}, frame }: Screen<SpellosionFrame>): Option<Value>[] {
  const offered = (choices?.theme ?? []).filter((name) => !frame.letters || name === chosen.theme);
  const shipped = offered.map((value) => ({
    value,
    label: capital(themeName(value)),
  }));
  const own = chosen.theme === "own" ? [{ value: "own", label: "Your words" }] : [];
  return [...own, { value: null, label: "Surprise me" }, ...shipped];
}
