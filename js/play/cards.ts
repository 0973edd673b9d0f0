/** Cards that take the place of the controls when there is one thing to do: hand over, or end. */

import { localDate } from "../core/english";
import type { LiveLook, Scene } from "../game/screen";
import type { Frame } from "../game/view";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";

export type Act = (kind: string, fields?: Record<string, unknown>) => void;
export type CardKind = "ending" | "fault" | "handover" | "pass";

export function cardFor(scene: Scene): CardKind | null {
  if (scene.over) return "ending";
  if (scene.fault) return "fault";
  if (scene.screen === "handover") return "handover";
  return scene.mode === "local" && scene.seat !== null && scene.seat !== scene.turn ? "pass" : null;
}

export function card<F extends Frame>(
  kind: CardKind,
  scene: Scene<F>,
  look: LiveLook<F>,
  act: Act,
): Child[] {
  const next = scene.names[scene.turn] ?? "";
  const primary = (label: string, command: string) =>
    button(label, () => act(command), { kind: "primary" });
  switch (kind) {
    case "ending":
      return ending(scene, look, act);
    case "fault":
      return [
        heading("Your opponent could not move"),
        h("p", "sl-warning", { role: "alert" }, scene.fault),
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
export function offerBar(offer: NonNullable<Scene["offer"]>, act: Act): Child[] {
  return [
    h("span", "", {}, `Unfinished game: ${offer.moves}, ${localDate(offer.date)}`),
    button("Continue", () => act("open", { text: offer.id }), { icon: "play" }),
  ];
}

function ending<F extends Frame>(scene: Scene<F>, look: LiveLook<F>, act: Act): Child[] {
  const told = look.ending(scene);
  const again = scene.allow.deal || scene.mode === "online";
  const asked = scene.rematch.includes(scene.seat ?? -1);
  const label = asked
    ? "Waiting for your friend…"
    : scene.rematch.length > 0
      ? "Accept the rematch"
      : look.labels.again;
  return [
    heading(told.heading),
    ...told.body,
    scene.newBest && h("p", "sl-best", {}, icon("star"), "A new best score!"),
    buttonRow(
      again && button(label, () => act("rematch"), { kind: "primary" }),
      scene.allow.review && button("Review", () => act("review"), { icon: "search" }),
    ),
  ];
}

function heading(text: string): HTMLElement {
  return h("strong", "sl-heading", {}, text);
}
