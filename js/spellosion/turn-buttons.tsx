/** Probe, Guess, Swap and Pass, each with what remains of it. Each asks before it is spent. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../core/english";
import type { GameActions } from "../game/view";
import type { SpellosionFrame } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn } from "../ui/dom";
import { Slot } from "../ui/slot";
import { wordBox } from "../ui/word-box";
import { CRACK_BONUS } from "./rules";

const ACTIONS = {
  probe: {
    label: "Probe",
    asks: "A probe spends a token and your turn, and shows you any four-letter word's colours.",
    lacks: "A probe needs a token. Play a four-letter word: each green letter earns one.",
  },
  guess: {
    label: "Guess",
    asks: "Guess right and you win. Guess wrong and your turn goes on.",
    lacks: "You have no guesses left. A probe of the secret still wins.",
  },
  swap: {
    label: "Swap",
    asks: "Trade your whole rack? It takes your turn.",
    lacks: "You have no swaps left, or the bag is empty.",
  },
  pass: { label: "Pass", asks: "Give up this turn?", lacks: "" },
};
type Kind = keyof typeof ACTIONS;

/** What is said instead in a Showdown, where the secret scores and does not win. */
const IN_SHOWDOWN: Partial<Record<Kind, { asks: string; lacks: string }>> = {
  guess: {
    asks: `Crack the secret for ${CRACK_BONUS} points. Right or wrong, your turn goes on.`,
    lacks: "You have no guesses left for this secret. A probe can still crack it.",
  },
};
const KINDS: Kind[] = ["probe", "guess", "swap", "pass"];

interface TurnProps {
  frame: SpellosionFrame;
  active: boolean;
  actions: GameActions;
  /** The form has closed, so the board can have the focus back. */
  onDone(): void;
}

/** A typed probe or guess is a secret, so a closed form keeps nothing. */
export function TurnButtons({ frame, active, actions, onDone }: TurnProps) {
  const [open, setOpen] = useState<Kind>();
  useLayoutEffect(() => setOpen(undefined), [active]);
  const close = () => {
    onDone();
    setOpen(undefined);
  };
  if (open && active) return <TurnForm kind={open} actions={actions} close={close} />;

  const mine = frame.seats[frame.seat ?? -1];
  const left = mine && {
    probe: counted(frame.tokens ?? 0, "token"),
    guess: `${mine.guesses} left`,
    swap: `${mine.swaps} left`,
    pass: "",
  };
  const buttons = KINDS.map((kind) => {
    const { label, asks, lacks } = {
      ...ACTIONS[kind],
      ...(frame.rules === "showdown" && IN_SHOWDOWN[kind]),
    };
    const able = kind === "pass" || frame.can[kind];
    const ask = () => {
      setOpen(kind);
      actions.say(asks);
    };
    const lacking = active && !able;
    return (
      <Button
        act={ask}
        disabled={!active || !able}
        title={lacking ? lacks : undefined}
        refuse={() => lacking && actions.say(lacks)}
      >
        {label} <small>{left?.[kind]}</small>
      </Button>
    );
  });
  return <div class="sl-buttons sl-turns">{buttons}</div>;
}

function TurnForm({ kind, actions, close }: { kind: Kind; actions: GameActions; close(): void }) {
  const form = useRef<HTMLDivElement>(null);
  const takesWord = kind === "probe" || kind === "guess";
  const send = async () => {
    if (takesWord && !box.value.trim()) actions.say("Type a four-letter word first.", "bad");
    else if ((await actions.move(`${kind} ${box.value}`.trim())) && form.current) close();
  };
  const onKey = ({ key, shiftKey }: KeyboardEvent) => {
    const sends = key === "Enter" && !shiftKey;
    if (sends) void send();
    return sends;
  };
  const box: HTMLInputElement = useMemo(
    () => wordBox(`Word to ${kind}`, "Four letters", onKey),
    [],
  );
  useLayoutEffect(() => focusOn(form.current?.querySelector<HTMLElement>("input, button")), []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its controls
    <div ref={form} class="sl-buttons" onKeyDown={({ key }) => key === "Escape" && close()}>
      {takesWord ? <Slot element={box} /> : <b class="sl-grow">Are you sure?</b>}
      <Button act={send} kind="primary">
        {ACTIONS[kind].label}
      </Button>
      <Button act={close}>Cancel</Button>
    </div>
  );
}
