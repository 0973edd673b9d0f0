/** Cards that take the place of the controls when there is one thing to do: hand over, or end. */

import { localDate } from "../core/english";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { aboutChallenge } from "./challenge";

export type Act = (kind: string, fields?: Record<string, unknown>) => void;
/** What opens the dialogs that an ending leads to. */
type Share = Record<"daily" | "challenge", () => unknown>;
export type CardKind = "ending" | "fault" | "handover" | "pass";

export function cardFor(screen: Screen): CardKind | null {
  if (screen.over) return "ending";
  if (screen.fault) return "fault";
  if (screen.screen === "handover") return "handover";
  return screen.mode === "local" && screen.seat !== null && screen.seat !== screen.turn
    ? "pass"
    : null;
}

export function card<F extends Frame>(
  kind: CardKind,
  screen: Screen<F>,
  ui: GameUI<F>,
  act: Act,
  share: Share,
): Child[] {
  const next = screen.names[screen.turn] ?? "";
  const primary = (label: string, command: string) =>
    button(label, () => act(command), { kind: "primary" });
  switch (kind) {
    case "ending":
      return ending(screen, ui, act, share);
    case "fault":
      return [
        heading("Your opponent could not move"),
        h("p", "sl-warning", { role: "alert" }, screen.fault),
        buttonRow(
          primary("Ask it again", "advance"),
          button("Let the computer move for it", () => act("advance", { standIn: true })),
        ),
      ];
    case "pass":
      return [
        h("p", "", {}, "Your turn is done. Look at your clues, then hide them."),
        buttonRow(primary(`Pass the device to ${next}`, "hand-over")),
      ];
    case "handover":
      return [
        icon("eye"),
        heading(`${next}'s turn`),
        h("p", "", {}, `Racks and clues are hidden. Only ${next} should look now.`),
        buttonRow(primary(`I am ${next}`, "sit")),
      ];
  }
}

/** The bar that offers an unfinished game in place of a new one. */
export function offerBar(offer: NonNullable<Screen["offer"]>, act: Act): Child[] {
  return [
    h("span", "", {}, `Unfinished game: ${offer.moves}, ${localDate(offer.date)}`),
    button("Continue", () => act("open", { text: offer.id }), { icon: "play" }),
  ];
}

function ending<F extends Frame>(
  screen: Screen<F>,
  ui: GameUI<F>,
  act: Act,
  share: Share,
): Child[] {
  const told = ui.ending(screen);
  const { allow, daily } = screen;
  const own = allow.deal && !allow.back;
  const again = !daily && (own || (screen.mode === "online" && !allow.back));
  const asked = screen.rematch.includes(screen.seat ?? -1);
  const label = asked
    ? "Waiting for your friend…"
    : screen.rematch.length > 0
      ? "Accept the rematch"
      : ui.labels.again;
  return [
    heading(told.heading),
    ...told.body,
    screen.challenge && h("p", "", {}, aboutChallenge(screen)),
    daily && !daily.first && h("p", "sl-muted", {}, "Only the day's first try counts."),
    screen.newBest && h("p", "sl-best", {}, icon("star"), "A new best score!"),
    screen.ranking === "voided" &&
      h("p", "sl-muted", {}, "This round had help, so it does not count for a best score."),
    buttonRow(
      allow.back &&
        button("Back to review", () => act("review", { back: true }), { kind: "primary" }),
      again && button(label, () => act("rematch"), { kind: "primary" }),
      !!daily && button(daily.first ? "Share" : "Results", share.daily, { kind: "primary" }),
      allow.review && button("Review", () => act("review")),
      own && button("Challenge a friend", share.challenge),
    ),
  ];
}

function heading(text: string): HTMLElement {
  return h("strong", "sl-heading", {}, text);
}
