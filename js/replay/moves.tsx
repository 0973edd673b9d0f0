/** The list of moves to click, each with its grade. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { focusedIn, scrollWithin } from "../ui/dom";
import { Icon } from "../ui/icons";
import { GradeMark, type Loaded } from "./coach";

interface MoveListProps extends Loaded {
  current: number;
  brief(move: string, step: number): string;
  jump(step: number): void;
}

export function MoveList({ replay, recording, review, current, brief, jump }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const entry = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !entry) return;
    scrollWithin(list.current, entry);
    if (focusedIn(list.current)) entry.focus({ preventScroll: true });
  }, [current, replay.id]);
  const noted = new Set(replay.notes.map((note) => note.step));
  const entries = [{ text: "start", seat: undefined }, ...recording.moves].map(
    ({ text, seat }, n) => {
      const step = replay.first + n;
      return (
        <li>
          <button
            type="button"
            tabIndex={step === current ? 0 : -1}
            aria-current={step === current ? "step" : undefined}
            data-seat={seat}
            title={text}
            onClick={() => jump(step)}
          >
            <small>{step} </small>
            <span class="sl-grow">{n > 0 ? brief(text, step) : text}</span>
            {noted.has(step) && <Icon name="note" />}
            <GradeMark grade={review?.moves[step]?.grade} />
          </button>
        </li>
      );
    },
  );
  return (
    <ol ref={list} class="sl-panel sl-scroll sl-moves" aria-label="Moves">
      {entries}
    </ol>
  );
}
