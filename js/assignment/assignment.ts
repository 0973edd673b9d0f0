/** A pupil's board: Spell Lode's live screen, with a checklist and a way to hand in. */

import { counted } from "../core/english";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { LodeFrame } from "../lode/frame";
import { lodeUI } from "../lode/ui";
import { PlayPage } from "../play/play";
import type { Client, Display } from "../transports/client";
import { button, buttonRow } from "../ui/buttons";
import { h } from "../ui/dom";
import { Checklist, progressOf } from "./checklist";
import { showHandIn, showPupils } from "./dialogs";

interface Navigation {
  goTo(board: number): void;
  tryAgain(): void;
  handIn(): void;
}

export function mountAssignment(
  root: HTMLElement,
  client: Client<Screen<LodeFrame>>,
): Display<Screen<LodeFrame>> {
  const restart = async () => {
    const reply = await client.change("again");
    if (!reply.ok) page.layout.open("Not started again", [h("p", "", {}, reply.reason)]);
  };
  const navigation: Navigation = {
    goTo: (board) => void client.change("board", { board }),
    handIn: () => showHandIn(page.layout, client),
    tryAgain() {
      const detail = "The tiles are covered again. Your ticks stay, and your best try counts.";
      if (client.screen?.over) void restart();
      else page.layout.ask("Start this board again?", detail, "Start again", restart);
    },
  };
  const checklist = new Checklist(navigation.goTo, navigation.tryAgain);
  const page = new PlayPage(assignmentUI(checklist, navigation), client);
  page.layout.tools.append(
    button("Not you?", () => showPupils(page.layout, client), { icon: "history", kind: "quiet" }),
    button("Hand in", navigation.handIn, { kind: "primary" }),
  );
  return {
    show(screen) {
      if (!page.layout.element.parentNode) root.append(page.layout.element);
      checklist.show(screen);
      page.show(screen);
    },
    status: (text) => page.status(text),
  };
}

function assignmentUI(checklist: Checklist, navigation: Navigation): GameUI<LodeFrame> {
  return {
    ...lodeUI,
    view: (actions) => Object.assign(lodeUI.view(actions), { details: checklist.element }),
    subtitle(screen) {
      const { title, name } = progressOf(screen);
      return name ? `${name} · ${title}` : title;
    },
    welcome: () => "Your words are buried here. Each small number counts the mines around it.",
    ending(screen) {
      const { board, boards, targets, found, words } = progressOf(screen);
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
