/** An assignment: who is playing, then that pupil's lessons and boards, and a way to hand in. */

import type { Screen } from "../game/screen";
import type { LodeFrame } from "../lode/frame";
import { PlayPage } from "../play/play";
import type { Client, Display } from "../transports/client";
import { button } from "../ui/buttons";
import { h, patch, redraw } from "../ui/dom";
import { Checklist } from "./checklist";
import { showHandIn } from "./hand-in";
import { Lessons } from "./lessons";
import type { AssignmentClient, AssignmentScreen } from "./screen";
import { assignmentUI, type Navigation } from "./ui";
import { showNotMe, WhoIsPlaying } from "./who";

export function mountAssignment(
  root: HTMLElement,
  client: AssignmentClient,
): Display<AssignmentScreen> {
  const restart = async () => {
    const reply = await client.change("again");
    if (!reply.ok) layout.open("Not started again", [h("p", "", {}, reply.reason)]);
  };
  /** Catching up with another window would close a dialog, so it comes before one opens. */
  const caughtUp = (open: () => void) => () => void client.query("sync").then(open);
  const navigation: Navigation = {
    goTo: (board) => void client.change("board", { board }),
    handIn: caughtUp(() => showHandIn(shownLayout(), client)),
    tryAgain() {
      const detail = "The tiles are covered again. Your ticks stay, and your best try counts.";
      if (client.screen?.over) void restart();
      else layout.ask("Start this board again?", detail, "Start again", restart);
    },
  };
  const checklist = new Checklist(navigation.goTo, navigation.tryAgain, client.signal);
  const page = new PlayPage(
    assignmentUI(checklist, navigation),
    client as unknown as Client<Screen<LodeFrame>>,
  );
  const { layout } = page;
  const who = new WhoIsPlaying(layout, client);

  /** The buttons that stay with a pupil, on a board and in a lesson. Each page has its own. */
  const toolbars = { board: h("span", "sl-pupil-tools"), lesson: h("span", "sl-pupil-tools") };
  const lessons = new Lessons(root, layout, client, () => [toolbars.lesson]);
  const shownLayout = () => lessons.page?.layout ?? layout;
  const showLessons = caughtUp(() => lessons.showList());
  const tools = ({ assignment, pupil, lessons: listed = [] }: AssignmentScreen) => [
    listed.length > 0 && button("Lessons", showLessons, { icon: "star" }),
    !!pupil && button(`Not ${pupil}?`, () => showNotMe(shownLayout(), client)),
    !pupil && !assignment.onlyPreview && button("End preview", () => client.change("leave")),
    button("Hand in", navigation.handIn, { kind: "primary" }),
  ];
  layout.tools.append(toolbars.board);
  patch(root, { "data-saves": "every pupil's work on this assignment" });
  let owner: string | undefined;

  /** A pupil starts with the lessons, until they are finished or a board is begun. */
  const greet = (screen: AssignmentScreen) => {
    owner = screen.owner ?? undefined;
    lessons.close();
    if (screen.pupil && lessons.next && !screen.begun) lessons.showList();
  };

  return {
    show(screen) {
      const { player } = screen.assignment;
      if (!lessons.page && !layout.element.parentNode) root.append(layout.element);
      patch(root, { "data-player": player });
      checklist.show(screen);
      page.show(screen);
      lessons.show(screen);
      if (screen.private && (screen.owner ?? undefined) !== owner) greet(screen);
      if (player === "nobody") who.show(screen);
      if (!screen.owner) return;
      for (const toolbar of Object.values(toolbars))
        redraw(toolbar, screen.pupil, () => tools(screen));
    },
    status(text) {
      page.status(text);
      lessons.page?.status(text);
    },
  };
}
