/** Hearts, score and counts, and the list of words found. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { Definable } from "../game/definitions";
import type { LodeFrame } from "../protocol";
import { h } from "../ui/dom";
import { Score, Stat } from "../ui/figures";
import { Icon, icon } from "../ui/icons";
import { bounce, flourish } from "../ui/motion";

const MOST_HEARTS_DRAWN = 4;

export function Stats({ frame, animate }: { frame: LodeFrame; animate: boolean }) {
  return (
    <>
      <Stat name="hearts" caption="Hearts">
        <Hearts count={frame.hearts} animate={animate} />
      </Stat>
      <Stat name="score" caption="Score">
        <Score value={frame.score} animate={animate} />
      </Stat>
      <Stat name="safe" caption="Safe left">
        <b>{frame.safeLeft}</b>
      </Stat>
      <Stat name="mines" caption={frame.minesLeft < 0 ? "Extra flags" : "Mines left"}>
        <b>{Math.abs(frame.minesLeft)}</b>
      </Stat>
    </>
  );
}

export function spokenStats({ score, hearts, safeLeft, minesLeft }: LodeFrame): string {
  const mines =
    minesLeft < 0 ? counted(-minesLeft, "extra flag") : `${counted(minesLeft, "mine")} left`;
  return `${counted(score, "point")}, ${counted(hearts, "heart")}, ${counted(safeLeft, "safe tile")} left, ${mines}.`;
}

export function Words({ words }: Pick<LodeFrame, "words">) {
  return (
    <>
      <span class="sl-caption">Words found: {words.length}</span>
      {words.length === 0 ? (
        <p class="sl-muted">
          Join open tiles that touch to spell a word. Words win points and hearts.
        </p>
      ) : (
        <ul class="sl-chips">
          {words.map(({ word, points }) => (
            <li class="sl-chip">
              <b>
                <Definable text={capitals(word)} />
              </b>{" "}
              {points}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Hearts({ count, animate }: { count: number; animate: boolean }) {
  const row = useRef<HTMLElement>(null);
  const before = useRef(count);
  useLayoutEffect(() => {
    if (animate && row.current && count > before.current) bounce(row.current);
    if (animate && row.current && count < before.current) breakHeart(row.current);
    before.current = count;
  }, [count]);
  const each = count > 0 && count <= MOST_HEARTS_DRAWN;
  return (
    <b
      ref={row}
      class="sl-hearts"
      role="img"
      aria-label={counted(count, "heart")}
      data-none={count === 0 || undefined}
    >
      {Array.from({ length: each ? count : 1 }, () => (
        <Icon name="heart" />
      ))}
      {!each && count}
    </b>
  );
}

function breakHeart(row: HTMLElement): void {
  for (const side of [-1, 1]) {
    const half = h("span", "sl-broken", { "data-side": side }, icon("heart"));
    const fall = {
      translate: ["0 0", `${side * 16}px 34px`],
      rotate: ["0deg", `${side * 50}deg`],
      opacity: [1, 1, 0],
    };
    flourish(row, half, fall, { duration: 900, easing: "ease-in" });
  }
}
