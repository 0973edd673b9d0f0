/** The private clues with their alphabet, and beside them the moves or the secret's candidates. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../core/english";
import { A_TO_Z, capitals } from "../core/letters";
import { Definable } from "../game/definitions";
import type { LoggedMove, SpellosionFrame, SpellosionOverlay } from "../protocol";
import { Button } from "../ui/buttons";
import { ColouredTiles, meaningOf } from "./colours";

const VERBS = { play: "", probe: "probed", guess: "guessed", swap: "swapped", pass: "passed" };
const ALPHABETICAL = new Intl.Collator("en").compare;

interface ListsProps {
  frame: SpellosionFrame;
  names: string[];
  candidates?: SpellosionOverlay;
  colourBlind: boolean;
  togglePalette(): void;
}

export function Lists({ frame, names, candidates, colourBlind, togglePalette }: ListsProps) {
  const { clues, guessed, log } = frame;
  return (
    <>
      <div class="sl-panel sl-hunt" data-colour-blind={colourBlind || undefined}>
        <div class="sl-buttons">
          <span class="sl-caption sl-grow">Private clues</span>
          <Button act={togglePalette} icon="eye" kind="bare" pressed={colourBlind}>
            Colour-blind palette
          </Button>
        </div>
        <p class="sl-peek">
          {peekAt(frame, names).map((line) => (
            <span>{line}</span>
          ))}
        </p>
        <Scroller class="sl-clues" label="Clues" rows={clues.length + guessed.length}>
          <Clues {...frame} />
        </Scroller>
        <Alphabet {...frame} />
      </div>
      <Scroller class="sl-panel sl-log" label="Moves" rows={candidates ? 0 : log.length}>
        {candidates ? <Candidates {...candidates} /> : <Log log={log} names={names} />}
      </Scroller>
    </>
  );
}

interface ScrollerProps {
  class: string;
  label: string;
  /** With none, it rests at its start. */
  rows: number;
  children: ComponentChildren;
}

/** A list that shows its end when it gains a row, and when a card beside it takes some room. */
function Scroller({ class: kind, label, rows, children }: ScrollerProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const sizes = new ResizeObserver(() => list.scrollTo({ top: rows && list.scrollHeight }));
    sizes.observe(list);
    return () => sizes.disconnect();
  }, [rows]);
  return (
    // biome-ignore lint/a11y: a list that scrolls must take the focus
    <div ref={box} class={`sl-scroll ${kind}`} tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

function Clues({ clues, guessed, cracked }: SpellosionFrame) {
  const spent = cracked.map(({ word }) => capitals(word)).join(", ");
  return (
    <>
      {spent && <small>Cracked: {spent}</small>}
      {clues.length + guessed.length === 0 && (
        <p class="sl-muted">
          Play a four-letter word to get a clue to the {spent ? "new secret" : "secret word"}.
        </p>
      )}
      {clues.map(({ word, colours, probe }) => (
        <div>
          <ColouredTiles word={word} colours={colours} />
          {probe && <small>probe</small>}
        </div>
      ))}
      {guessed.length > 0 && <small>Guessed: {capitals(guessed.join(", "))}</small>}
    </>
  );
}

function Alphabet({ alphabet, letters }: SpellosionFrame) {
  const known = Object.entries(alphabet).map(
    ([letter, colour]) => `${capitals(letter)} ${meaningOf(colour)}`,
  );
  return (
    <div
      class="sl-alphabet"
      role="img"
      aria-label={`Alphabet: ${known.join(", ") || "nothing ruled out yet"}`}
    >
      {[...(letters ?? A_TO_Z)].sort(ALPHABETICAL).map((letter) => (
        <span data-colour={alphabet[letter]}>{capitals(letter)}</span>
      ))}
    </div>
  );
}

/** Each rack that the frame shows, with its owner's name. */
export function racksOf({ seats }: SpellosionFrame, names: string[]): string[] {
  return seats.flatMap(({ rack }, n) => (rack ? [`${names[n]}: ${capitals(rack)}`] : []));
}

/** What a replay shows in place of the rack and the buttons. */
function peekAt(frame: SpellosionFrame, names: string[]): string[] {
  const { secret, tokens } = frame;
  return [
    ...(secret ? [`Secret: ${capitals(secret)}`] : []),
    ...racksOf(frame, names),
    ...(tokens ? [counted(tokens, "token")] : []),
  ];
}

function Log({ log, names }: { log: LoggedMove[]; names: string[] }) {
  const rows = log.map(({ seat, kind, word, crosses = [], points }) => {
    const verb = kind !== "play" && points > 0 ? "cracked" : VERBS[kind];
    const words = capitals([word ?? "", ...crosses].join(", "));
    return (
      <li>
        <i class="sl-owner" data-seat={seat} />
        <span class="sl-unseen">{names[seat]} </span>
        <span class="sl-grow">
          <Definable text={`${verb} ${words}`.trim()} />
        </span>
        {points > 0 && <b>+{points}</b>}
      </li>
    );
  });
  return (
    <>
      <span class="sl-caption">Moves</span>
      <ol>{rows}</ol>
    </>
  );
}

function Candidates({ count, candidates, probe }: SpellosionOverlay) {
  return (
    <>
      <span class="sl-caption">{counted(count, "candidate")}</span>
      {probe && (
        <p>
          Best probe:{" "}
          <b>
            <Definable text={capitals(probe.word)} />
          </b>{" "}
          ({probe.bits.toFixed(1)} bits)
        </p>
      )}
      <p class="sl-muted">
        {capitals(candidates.join(" "))}
        {count > candidates.length && " …"}
      </p>
    </>
  );
}
