/** Spell Lode's words and screens, as a pupil meets them. */

import { counted } from "../core/english";
import type { GameUI } from "../game/ui";
import type { LodeFrame } from "../lode/frame";
import { rules } from "../lode/rules";
import { lodeUI } from "../lode/ui";
import { button, buttonRow } from "../ui/buttons";
import { h } from "../ui/dom";
import type { Checklist } from "./checklist";
import type { AssignmentScreen } from "./screen";

export interface Navigation {
  goTo(board: number): void;
  tryAgain(): void;
  handIn(): void;
}

export function assignmentUI(checklist: Checklist, navigation: Navigation): GameUI<LodeFrame> {
  return {
    ...lodeUI,
    view: (actions) => Object.assign(lodeUI.view(actions), { details: checklist.element }),
    subtitle(screen) {
      const { title, player } = (screen as AssignmentScreen).assignment;
      return player === "preview" ? `Preview of ${title}` : title;
    },
    rules: (frame) =>
      rules(frame, "A word on your list can be shorter, and a space needs no tile. "),
    welcome: (screen) =>
      (screen as AssignmentScreen).speech
        ? "Press a speaker to hear a buried word. Each small number counts the mines around it."
        : "Your words are buried here. Each small number counts the mines around it.",
    ending(screen) {
      const { board, boards, targets, found, words } = (screen as AssignmentScreen).assignment;
      const points = counted(screen.frame.score, "point");
      const onward =
        board < boards
          ? button("Next board", () => navigation.goTo(board + 1), { kind: "primary" })
          : button("Hand in your work", navigation.handIn, { kind: "primary" });
      const missed = targets.some((target) => !target.found);
      return {
        heading: lodeUI.ending(screen).heading,
        body: [
          h("p", "", {}, `${points} here, and ${found} of ${counted(words, "word")} in all.`),
          buttonRow(missed && button("Try again", navigation.tryAgain), onward),
        ],
      };
    },
  };
}
