import { h } from "../ui/dom";
import { ruleList } from "../ui/prose";
import type { SpellosionFrame } from "./frame";

// As in `spellosion/showdown.py`.
export const CRACK_BONUS = 15;
const HEAD_START = 5;

const SHOWDOWN = `Every tile brings two orbs, and every square that you own counts double. Cracking the secret scores ${CRACK_BONUS} and brings a new one, with fresh clues and guesses for both of you. The higher total wins, and whoever plays second starts with ${HEAD_START}.`;

export const rules = (frame?: SpellosionFrame) => [
  frame?.rules === "showdown" && h("p", "", {}, h("b", "", {}, "Showdown. "), SHOWDOWN),
  basicRules(frame?.rules === "showdown"),
];

const basicRules = (showdown: boolean) =>
  ruleList([
    [
      "star",
      "Build words.",
      "Put tiles in one row or column. The first word covers the star, and each later one touches a tile. Every word that you form must be real.",
    ],
    [
      "plus",
      "Score.",
      `Each word scores 1 a letter, and 5 more from five letters up. All 7 tiles earn 20 more. Each square that you own adds ${showdown ? 2 : 1}.`,
    ],
    [
      "search",
      "Hunt the secret.",
      "A four-letter word from the theme is hidden. Each four-letter word that you play gets colours that only you see: a tick is the right place, a question mark belongs elsewhere, a cross is neither.",
    ],
    [
      "check",
      "Probe and guess.",
      `Each tick earns a token. A probe spends one, and your turn, to colour any word. You also have 3 guesses. ${showdown ? "Either can crack the secret, and a guess keeps your turn." : "Probe or guess the secret and you win at once."}`,
    ],
    [
      "blast",
      "Pop.",
      `Each new tile gains ${showdown ? "two orbs" : "an orb"}, and each of your squares beside one gains an orb. When all its dots are full, a square pops: its neighbours gain an orb and become yours, and may pop in turn.`,
    ],
    [
      "flag",
      "The end.",
      `${showdown ? "The" : "If nobody finds the secret, the"} higher total wins when the tiles run out, after four passes in a row, or when nobody can play. You can swap your rack 3 times.`,
    ],
    [
      "right",
      "Keys.",
      "Arrows move the cursor and Space turns it across or down. Type your word, Backspace takes a tile back, Escape takes all, Enter plays.",
    ],
  ]);
