/** The list of moves to click, each with its grade, and under a move the lines that replace it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../game/view";
import { Button } from "../ui/buttons";
import { focusedIn, scrollWithin } from "../ui/dom";
import { Icon } from "../ui/icons";
import { GradeMark } from "./coach";
import { Course, type Loaded, type Place, rowsOf } from "./course";

interface MoveListProps {
  loaded: Loaded;
  current: Place;
  eyes: string;
  brief(move: string, after: Frame): string;
  jump(place: Place): void;
  remove(line: number): void;
}

const WORST_FIRST = ["poor", "fair", "good"] as const;

export function MoveList({ loaded, current, eyes, brief, jump, remove }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const entry = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !entry) return;
    scrollWithin(list.current, entry);
    if (focusedIn(list.current)) entry.focus({ preventScroll: true });
  }, [current.line, current.step, loaded.replay.id]);

  /** One row. It opens out into several while the replay stands in it. */
  const row = (course: Course, line: number | null, steps: number[]): ComponentChildren => {
    const here = line === current.line && steps.includes(current.step);
    if (here && steps.length > 1) return steps.map((step) => row(course, line, [step]));
    const [step = 0, all] = [steps[0], steps.map((each) => course.at(each))];
    const { move, frame } = course.at(step);
    const after = frame(eyes);
    const text = move && after ? brief(move.text, after) : (move?.text ?? "start");
    return (
      <li key={step}>
        <button
          type="button"
          tabIndex={here ? 0 : -1}
          aria-current={here ? "step" : undefined}
          data-seat={move?.seat}
          title={all.map((each) => each.move?.text ?? "start").join(", ")}
          onClick={() => jump({ line, step })}
        >
          <small>{step} </small>
          <span class="sl-grow">{steps.length > 1 ? `${steps.length} guesses` : text}</span>
          {all.some(({ note }) => note) && <Icon name="note" />}
          <GradeMark grade={WORST_FIRST.find((g) => all.some((at) => at.verdict?.grade === g))} />
        </button>
      </li>
    );
  };

  /** A line is one row, with its first move that no earlier line has, until it is stood in. */
  const lineRows = (line: number) => {
    const course = new Course(loaded, line);
    const own = course.steps.filter((step) => course.inLine(step));
    const open = line === current.line;
    const steps = open ? own : own.slice(sharedMoves(loaded, line)).slice(0, 1);
    return (
      <li key={`line ${line}`} class="sl-line">
        <ol aria-label={`Line ${line + 1}`}>
          {rowsOf(steps, (step) => (steps.includes(step) ? course.at(step).move : undefined)).map(
            (some) => row(course, line, some),
          )}
        </ol>
        {open && (
          <Button act={() => remove(line)} icon="trash">
            Delete line
          </Button>
        )}
      </li>
    );
  };

  const game = new Course(loaded, null);
  const replaced = loaded.lines.map(({ data }) => Math.min(data.first + 1, game.last));
  return (
    <ol ref={list} class="sl-panel sl-scroll sl-moves" aria-label="Moves">
      {rowsOf(game.steps, (step) => game.at(step).move).map((steps) => [
        row(game, null, steps),
        replaced.map((step, line) => steps.includes(step) && lineRows(line)),
      ])}
    </ol>
  );
}

/** How many of a line's first moves an earlier line has too. */
function sharedMoves({ lines }: Loaded, line: number): number {
  const { data, recording } = lines[line] ?? {};
  const shared = lines
    .slice(0, line)
    .filter((other) => other.data.first === data?.first)
    .map((other) =>
      recording?.moves.findIndex((move, n) => move.text !== other.recording.moves[n]?.text),
    );
  return Math.max(0, ...shared.map((count) => count ?? 0));
}
