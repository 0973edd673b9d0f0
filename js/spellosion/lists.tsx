/** The private clues with their alphabet, and beside them the moves or the secret's candidates. */

import { counted } from "../core/english";
import { A_TO_Z, capitals } from "../core/letters";
import { definable } from "../game/definitions";
import type { GameActions } from "../game/view";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h, patch, redraw } from "../ui/dom";
import { colouredWord, MEANINGS, ownerShape } from "./colours";
import type { Candidates, LogEntry, SpellosionFrame } from "./frame";

const VERBS = { play: "", probe: "probed", guess: "guessed", swap: "swapped", pass: "passed" };

export class Lists {
  readonly element: HTMLElement;
  readonly #peek = h("p", "sl-peek");
  readonly #clues = h("div", "sl-scroll sl-clues", {
    tabindex: 0,
    role: "group",
    "aria-label": "Clues",
  });
  readonly #alphabet = h("div", "sl-alphabet", { role: "img" });
  readonly #moves = h("div", "sl-panel sl-scroll sl-log", {
    tabindex: 0,
    role: "group",
    "aria-label": "Moves",
  });
  readonly #palette: HTMLElement;
  #colourBlind = false;
  #remembered = false;

  constructor(actions: GameActions) {
    const toggle = () => {
      this.#usePalette(!this.#colourBlind);
      actions.set("colour-blind", this.#colourBlind);
    };
    this.#palette = button("Colour-blind palette", toggle, { icon: "eye", kind: "bare" });
    const head = buttonRow(h("span", "sl-caption sl-grow", {}, "Private clues"), this.#palette);
    const clues = h("div", "sl-panel sl-hunt", {}, head, this.#peek, this.#clues, this.#alphabet);
    this.element = h("div", "sl-pair", {}, clues, this.#moves);
  }

  show(
    frame: SpellosionFrame,
    names: string[],
    candidates?: Candidates,
    remembered = this.#remembered,
  ): void {
    this.#usePalette(remembered === this.#remembered ? this.#colourBlind : remembered);
    this.#remembered = remembered;
    if (redraw(this.#clues, [frame.clues, frame.guessed, frame.cracked], () => clueRows(frame))) {
      scrollToEnd(this.#clues);
    }
    this.#showAlphabet(frame);
    const peek = peekAt(frame, names);
    redraw(this.#peek, peek, () => peek.map((line) => h("span", "", {}, line)));
    const rows = () => (candidates ? candidateRows(candidates) : logRows(frame.log, names));
    if (redraw(this.#moves, candidates ?? [frame.log, names], rows)) {
      if (candidates) this.#moves.scrollTop = 0;
      else scrollToEnd(this.#moves);
    }
  }

  #usePalette(colourBlind: boolean): void {
    this.#colourBlind = colourBlind;
    patch(this.#palette, { "aria-pressed": String(colourBlind) });
    const layout = this.element.closest(".sl-layout");
    if (layout) patch(layout, { "data-colour-blind": colourBlind });
  }

  #showAlphabet({ alphabet, letters }: SpellosionFrame): void {
    const known = Object.entries(alphabet).map(
      ([letter, colour]) => `${capitals(letter)} ${MEANINGS[colour]}`,
    );
    patch(this.#alphabet, {
      "aria-label": `Alphabet: ${known.join(", ") || "nothing ruled out yet"}`,
    });
    redraw(this.#alphabet, [alphabet, letters], () =>
      [...(letters ?? A_TO_Z)]
        .sort(new Intl.Collator("en").compare)
        .map((letter) => h("span", "", { "data-colour": alphabet[letter] }, capitals(letter))),
    );
  }
}

function clueRows({ clues, guessed, cracked = [] }: SpellosionFrame): Child[] {
  const spent = cracked.map(({ word }) => capitals(word)).join(", ");
  const secret = spent ? "the new secret" : "the secret word";
  return [
    spent && h("small", "", {}, `Cracked: ${spent}`),
    clues.length + guessed.length === 0 &&
      h("p", "sl-muted", {}, `Play a four-letter word to get a clue to ${secret}.`),
    ...clues.map(({ word, colours, probe }) =>
      h("div", "", {}, colouredWord(word, colours), probe && h("small", "", {}, "probe")),
    ),
    guessed.length > 0 && h("small", "", {}, `Guessed: ${capitals(guessed.join(", "))}`),
  ];
}

/** What a replay shows in place of the rack and the buttons. */
function peekAt({ seats, secret, tokens }: SpellosionFrame, names: string[]): string[] {
  const racks = seats.flatMap(({ rack }, n) => (rack ? [`${names[n]}: ${capitals(rack)}`] : []));
  return [
    secret && `Secret: ${capitals(secret)}`,
    ...racks,
    tokens && counted(tokens, "token"),
  ].filter((line): line is string => !!line);
}

function logRows(log: LogEntry[], names: string[]): Child[] {
  const rows = log.map(({ seat, kind, word, crosses = [], points }) => {
    const verb = kind !== "play" && points > 0 ? "cracked" : VERBS[kind];
    const words = capitals([word ?? "", ...crosses].join(", "));
    return h(
      "li",
      "",
      {},
      ownerShape(seat),
      h("span", "sl-unseen", {}, `${names[seat]} `),
      h("span", "sl-grow", {}, ...definable(`${verb} ${words}`.trim())),
      points > 0 && h("b", "", {}, `+${points}`),
    );
  });
  return [h("span", "sl-caption", {}, "Moves"), h("ol", "", {}, ...rows)];
}

function candidateRows({ count, candidates, probe }: Candidates): Child[] {
  const more = count > candidates.length ? " …" : "";
  return [
    h("span", "sl-caption", {}, counted(count, "candidate")),
    probe &&
      h(
        "p",
        "",
        {},
        "Best probe: ",
        h("b", "", {}, ...definable(capitals(probe.word))),
        ` (${probe.bits.toFixed(1)} bits)`,
      ),
    h("p", "sl-muted", {}, capitals(candidates.join(" ")) + more),
  ];
}

/** Not at once: an ending's card may yet take some of the list's room. */
function scrollToEnd(list: HTMLElement): void {
  requestAnimationFrame(() => list.scrollTo({ top: list.scrollHeight }));
}
