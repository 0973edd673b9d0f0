/** Cards that take the place of the controls when there is one thing to do: hand over, or end. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import type { ChangeCommands } from "../protocol";
import type { FieldsOf } from "../transports/client";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import type { Layout } from "../ui/layout";
import { aboutChallenge } from "./challenge";

/** Sends a change. Resolves to whether it was accepted; the player has been told if not. */
export type Act = <Kind extends keyof ChangeCommands>(
  kind: Kind,
  ...fields: FieldsOf<ChangeCommands[Kind]>
) => Promise<boolean>;

export type CardKind = "ending" | "fault" | "handover" | "pass";

interface CardProps<F extends Frame> {
  screen: Screen<F>;
  ui: GameUI<F>;
  layout: Layout;
  act: Act;
  /** What an ending leads to. */
  open: Record<"review" | "daily" | "challenge", () => unknown>;
}

const CLEARANCE = 24; // px around a button, within which a finger may still press it

export function cardFor(screen: Screen): CardKind | null {
  if (screen.over) return "ending";
  if (screen.fault) return "fault";
  if (screen.screen === "handover") return "handover";
  return screen.mode === "local" && screen.seat !== null && screen.seat !== screen.turn
    ? "pass"
    : null;
}

export function Card<F extends Frame>(props: CardProps<F>) {
  const { screen, act, layout } = props;
  const next = screen.names[screen.turn];
  switch (cardFor(screen)) {
    case "ending":
      return <Ending {...props} />;
    case "fault":
      return (
        <>
          <strong class="sl-heading">Your opponent could not move</strong>
          <p class="sl-warning" role="alert">
            {screen.fault}
          </p>
          <div class="sl-buttons">
            <Button act={() => act("advance")} kind="primary">
              Ask it again
            </Button>
            <Button act={() => act("advance", { standIn: true })}>
              Let the computer move for it
            </Button>
          </div>
        </>
      );
    case "pass":
      return (
        <>
          <p>Your turn is done. Look at your clues, then hide them.</p>
          <div class="sl-buttons">
            <Button act={() => act("hand-over")} kind="primary">
              Pass the device to {next}
            </Button>
          </div>
        </>
      );
    case "handover":
      return (
        <>
          <Icon name="eye" />
          <strong class="sl-heading" tabIndex={-1} data-first>
            {next}'s turn
          </strong>
          <p>Racks and clues are hidden. Only {next} should look now.</p>
          <AwayFromPointer layout={layout}>
            <Button act={() => act("sit")} kind="primary">
              I am {next}
            </Button>
          </AwayFromPointer>
        </>
      );
  }
}

/** A row that goes to the top of its card if, at the foot, it would appear under the pointer. */
function AwayFromPointer({ layout, children }: { layout: Layout; children: ComponentChildren }) {
  const row = useRef<HTMLDivElement>(null);
  const avoid = () => {
    if (!row.current || !layout.pointer) return;
    const [{ top, bottom }, { y }] = [row.current.getBoundingClientRect(), layout.pointer];
    if (y > top - CLEARANCE && y < bottom + CLEARANCE) row.current.style.order = "-1";
  };
  // Once the whole screen has been drawn, and the page has scrolled after the focus.
  useLayoutEffect(() => queueMicrotask(avoid), []);
  return (
    <div ref={row} class="sl-buttons">
      {children}
    </div>
  );
}

function Ending<F extends Frame>({ screen, ui, act, open }: CardProps<F>) {
  const { heading, body } = ui.ending(screen);
  const { daily, rematch = [] } = screen;
  const online = screen.mode === "online";
  const own = screen.canDeal;
  const again = !daily && (own || online);
  const label = rematch.includes(screen.seat ?? -1)
    ? "Waiting for your friend…"
    : rematch.length > 0
      ? "Accept the rematch"
      : ui.labels.again;
  return (
    <>
      <strong class="sl-heading">{heading}</strong>
      {body}
      {screen.challenge && <p>{aboutChallenge(screen)}</p>}
      {daily && !daily.first && <p class="sl-muted">Only the day's first try counts.</p>}
      {screen.newBest && (
        <p class="sl-best">
          <Icon name="star" />A new best score!
        </p>
      )}
      {screen.ranking === "voided" && (
        <p class="sl-muted">This round had help, so it does not count for a best score.</p>
      )}
      <div class="sl-buttons">
        {again && (
          <Button act={() => act(online ? "ask-rematch" : "rematch")} kind="primary">
            {label}
          </Button>
        )}
        {daily && (
          <Button act={open.daily} kind="primary">
            {daily.first ? "Share" : "Results"}
          </Button>
        )}
        {screen.canReview && <Button act={open.review}>Review</Button>}
        {own && <Button act={open.challenge}>Challenge a friend</Button>}
      </div>
    </>
  );
}
