/** Probe, Guess, Swap and Pass, each with what remains of it. Each asks before it is spent. */

import { counted } from "../core/english";
import type { GameActions } from "../game/view";
import { button, buttonRow, enable } from "../ui/buttons";
import { fill, focusOn, h, patch, write } from "../ui/dom";
import { wordBox } from "../ui/word-box";
import type { SpellosionFrame } from "./frame";
import { CRACK_BONUS } from "./rules";

const ACTIONS = {
  probe: {
    label: "Probe",
    word: true,
    asks: "A probe spends a token and your turn, and shows you any four-letter word's colours.",
    lacks: "A probe needs a token. Play a four-letter word: each green letter earns one.",
  },
  guess: {
    label: "Guess",
    word: true,
    asks: "Guess right and you win. Guess wrong and your turn goes on.",
    lacks: "You have no guesses left. A probe of the secret still wins.",
  },
  swap: {
    label: "Swap",
    word: false,
    asks: "Trade your whole rack? It takes your turn.",
    lacks: "You have no swaps left, or the bag is empty.",
  },
  pass: { label: "Pass", word: false, asks: "Give up this turn?", lacks: "" },
};
type Kind = keyof typeof ACTIONS;

/** What is said instead in a Showdown, where the secret scores and does not win. */
const IN_SHOWDOWN: Partial<Record<Kind, { asks: string; lacks: string }>> = {
  guess: {
    asks: `Crack the secret for ${CRACK_BONUS} points. Right or wrong, your turn goes on.`,
    lacks: "You have no guesses left for this secret. A probe can still crack it.",
  },
};
const KINDS = Object.keys(ACTIONS) as Kind[];

export class TurnButtons {
  readonly element: HTMLElement;
  readonly #buttons = {} as Record<Kind, { button: HTMLElement; left: HTMLElement }>;
  readonly #row: HTMLElement;
  readonly #form = h("div", "sl-buttons", { hidden: true });
  #showdown = false;

  constructor(
    private readonly actions: GameActions,
    private readonly onDone: () => void,
  ) {
    for (const kind of KINDS) {
      const left = h("small");
      this.#buttons[kind] = { button: button(ACTIONS[kind].label, () => this.#open(kind)), left };
      const element = this.#buttons[kind].button;
      element.append(" ", left);
      element.addEventListener("click", () => element.title && actions.say(element.title));
    }
    this.#row = buttonRow(...KINDS.map((kind) => this.#buttons[kind].button));
    this.element = h("div", "sl-actions", {}, this.#row, this.#form);
    this.#form.addEventListener("keydown", (event) => event.key === "Escape" && this.#finish());
  }

  show({ can, tokens, seats, seat, rules }: SpellosionFrame, active: boolean): void {
    this.#showdown = rules === "showdown";
    const mine = seats[seat ?? -1];
    const left = {
      probe: counted(tokens ?? 0, "token"),
      guess: `${mine?.guesses} left`,
      swap: `${mine?.swaps} left`,
      pass: "",
    };
    for (const kind of KINDS) {
      const able = kind === "pass" || can[kind];
      enable(this.#buttons[kind].button, active && able);
      patch(this.#buttons[kind].button, { title: active && !able && this.#wording(kind).lacks });
      write(this.#buttons[kind].left, mine ? left[kind] : "");
    }
    if (!active) this.close();
  }

  /** A typed probe or guess is a secret, so a closed form keeps nothing. */
  close(): void {
    fill(this.#form);
    this.#form.hidden = true;
    this.#row.hidden = false;
  }

  #wording(kind: Kind) {
    return { ...ACTIONS[kind], ...(this.#showdown && IN_SHOWDOWN[kind]) };
  }

  #finish(): void {
    this.onDone();
    this.close();
  }

  #open(kind: Kind): void {
    const { label, word, asks } = this.#wording(kind);
    const box = wordBox(`Word to ${kind}`, "Four letters", ({ key, shiftKey }) => {
      const sends = key === "Enter" && !shiftKey;
      if (sends) void send();
      return sends;
    });
    const send = async () => {
      if (word && !box.value.trim()) this.actions.say("Type a four-letter word first.", "bad");
      else if ((await this.actions.move(`${kind} ${box.value}`.trim())) && !this.#form.hidden)
        this.#finish();
    };
    const confirm = button(label, send, { kind: "primary" });
    const cancel = button("Cancel", () => this.#finish());
    fill(this.#form, word ? box : h("b", "sl-grow", {}, "Are you sure?"), confirm, cancel);
    this.#form.hidden = false;
    focusOn(word ? box : confirm);
    this.#row.hidden = true;
    this.actions.say(asks);
  }
}
