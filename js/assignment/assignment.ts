/** A pupil's board: Spell Lode's live screen, with a checklist and a way to hand in. */

import { counted } from "../core/english";
import type { LiveLook, Scene } from "../game/screen";
import type { LodeFrame } from "../lode/frame";
import { lodeLook } from "../lode/ui";
import { PlayScreen } from "../play/play";
import { Client } from "../transports/client";
import type { Transport } from "../transports/transport";
import { button, buttonRow } from "../ui/buttons";
import { h } from "../ui/dom";
import { Checklist, progressOf } from "./checklist";
import { showHandIn, showPupils } from "./dialogs";

interface Actions {
  goTo(board: number): void;
  tryAgain(): void;
  handIn(): void;
}

export function mountAssignment(
  root: HTMLElement,
  transport: Transport<Scene<LodeFrame>>,
  signal: AbortSignal,
): void {
  const client = new Client(transport, signal);
  const restart = async () => {
    const reply = await client.change("again");
    if (!reply.ok) screen.stage.open("Not started again", [h("p", "", {}, reply.reason)]);
  };
  const actions: Actions = {
    goTo: (board) => void client.change("board", { board }),
    handIn: () => showHandIn(screen.stage, client),
    tryAgain() {
      const detail = "The tiles are covered again. Your ticks stay, and your best try counts.";
      if (client.scene?.over) void restart();
      else screen.stage.ask("Start this board again?", detail, "Start again", restart);
    },
  };
  const checklist = new Checklist(actions.goTo, actions.tryAgain);
  const screen = new PlayScreen(assignmentLook(checklist, actions), client, signal);
  screen.stage.tools.append(
    button("Not you?", () => showPupils(screen.stage, client), { icon: "history", kind: "quiet" }),
    button("Hand in", actions.handIn, { kind: "primary" }),
  );
  client.onScene = (scene) => {
    if (!screen.stage.element.parentNode) root.append(screen.stage.element);
    checklist.show(scene);
    screen.show(scene);
  };
  client.onStatus = (text) => screen.status(text);
  client.start();
}

function assignmentLook(checklist: Checklist, actions: Actions): LiveLook<LodeFrame> {
  return {
    ...lodeLook,
    surface: (hands) => Object.assign(lodeLook.surface(hands), { details: checklist.element }),
    subtitle(scene) {
      const { title, name } = progressOf(scene);
      return name ? `${name} · ${title}` : title;
    },
    welcome: () => "Your words are buried here. Each small number counts the mines around it.",
    ending(scene) {
      const { board, boards, targets, found, words } = progressOf(scene);
      const points = counted(scene.frame.score, "point");
      const onward =
        board < boards
          ? button("Next board", () => actions.goTo(board + 1), { kind: "primary" })
          : button("Hand in your work", actions.handIn, { kind: "primary" });
      const missed = targets.some((target) => !target.found);
      return {
        heading: lodeLook.ending(scene).heading,
        body: [
          h("p", "", {}, `${points} here, and ${found} of ${counted(words, "word")} in all.`),
          buttonRow(missed && button("Try again", actions.tryAgain), onward),
        ],
      };
    },
  };
}
