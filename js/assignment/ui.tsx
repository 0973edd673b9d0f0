/** Spell Lode's words and screens, as a pupil meets them. */

import { counted } from "../core/english";
import type { GameUI } from "../game/ui";
import { rules } from "../lode/rules";
import { lodeUI } from "../lode/ui";
import type { LodeFrame } from "../protocol";
import { Button } from "../ui/buttons";
import type { AssignmentClient, AssignmentScreen } from "./screen";

export interface Navigation {
  goTo(board: number): void;
  tryAgain(): void;
  handIn(): void;
}

export function assignmentUI(navigation: Navigation, client: AssignmentClient): GameUI<LodeFrame> {
  return {
    ...lodeUI,
    view(actions) {
      const move = async (draft: string) => {
        const played = await actions.move(draft);
        if (played && client.screen?.spotted) actions.say(client.screen.spotted, "good");
        return played;
      };
      return lodeUI.view({ ...actions, move });
    },
    subtitle(screen) {
      const { assignment, player } = screen as AssignmentScreen;
      return player === "preview" ? `Preview of ${assignment.title}` : assignment.title;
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
      return {
        heading: lodeUI.ending(screen).heading,
        body: (
          <>
            <p>{`${points} here, and ${found} of ${counted(words, "word")} in all.`}</p>
            <div class="sl-buttons">
              {targets.some((target) => !target.found) && (
                <Button act={navigation.tryAgain}>Try again</Button>
              )}
              {board < boards ? (
                <Button act={() => navigation.goTo(board + 1)} kind="primary">
                  Next board
                </Button>
              ) : (
                <Button act={navigation.handIn} kind="primary">
                  Hand in your work
                </Button>
              )}
            </div>
          </>
        ),
      };
    },
  };
}
