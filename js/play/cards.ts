/** Cards that take the place of the controls when there is one thing to do: hand over, or end. */

import { localDate } from "../core/english";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame } from "../game/view";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";

export type Act = (kind: string, fields?: Record<string, unknown>) => void;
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
): Child[] {
  const next = screen.names[screen.turn] ?? "";
  const primary = (label: string, command: string) =>
    button(label, () => act(command), { kind: "primary" });
  switch (kind) {
    case "ending":
      return ending(screen, ui, act);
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

function ending<F extends Frame>(screen: Screen<F>, ui: GameUI<F>, act: Act): Child[] {
  const told = ui.ending(screen);
  const again = !screen.allow.back && (screen.allow.deal || screen.mode === "online");
  const asked = screen.rematch.includes(screen.seat ?? -1);
  const label = asked
    ? "Waiting for your friend…"
    : screen.rematch.length > 0
      ? "Accept the rematch"
      : ui.labels.again;
  return [
    heading(told.heading),
    ...told.body,
    screen.newBest && h("p", "sl-best", {}, icon("star"), "A new best score!"),
    screen.ranking === "voided" &&
      h("p", "sl-muted", {}, "This round had help, so it does not count for a best score."),
    buttonRow(
      screen.allow.back &&
        button("Back to review", () => act("review", { back: true }), { kind: "primary" }),
      again && button(label, () => act("rematch"), { kind: "primary" }),
      screen.allow.review && button("Review", () => act("review"), { icon: "search" }),
    ),
  ];
}

function heading(text: string): HTMLElement {
  return h("strong", "sl-heading", {}, text);
}
