/** An assignment: who is playing, then that pupil's lessons and boards, and a way to hand in. */

import { render } from "preact";
import type { Screen } from "../game/screen";
import { PlayPage } from "../play/play";
import type { LodeFrame } from "../protocol";
import type { Client, Display } from "../transports/client";
import { Button } from "../ui/buttons";
import { h, patch } from "../ui/dom";
import { Checklist } from "./checklist";
import { showHandIn } from "./hand-in";
import { Lessons } from "./lessons";
import type { AssignmentClient, AssignmentScreen } from "./screen";
import { assignmentUI, type Navigation } from "./ui";
import { SignIn } from "./who";

export function mountAssignment(
  root: HTMLElement,
  client: AssignmentClient,
): Display<AssignmentScreen> {
  const restart = async () => {
    const reply = await client.change("again");
    if (!reply.ok) layout.refuse("Not started again", reply.reason);
  };
  /** Catching up with another window would close a dialog, so it comes before one opens. */
  const caughtUp = (open: () => void) => () => void client.query("sync").then(open);
  const navigation: Navigation = {
    goTo: (board) => void client.change("go-to-board", { board }),
    handIn: caughtUp(() => showHandIn(shownLayout(), client)),
    tryAgain() {
      const detail = "The tiles are covered again. Your ticks stay, and your best try counts.";
      if (client.screen?.over) void restart();
      else layout.ask("Start this board again?", detail, "Start again", restart);
    },
  };
  const round = client as unknown as Client<Screen<LodeFrame>>;
  const page = new PlayPage(assignmentUI(navigation, client), round);
  const { layout } = page;
  // Under the score, it is above the board on a phone, and no hint covers it.
  const checklist = h("div", "sl-panel sl-checklist");
  layout.element.querySelector(".sl-top")?.append(checklist);

  /** The buttons that stay with a pupil, on a board and in a lesson. */
  const tools = () => {
    const { player, pupil, onlyPreview, lessons: listed = [] } = client.screen ?? {};
    if (player === "nobody" || pupil === undefined) return null;
    return (
      <span class="sl-pupil-tools">
        {listed.length > 0 && (
          <Button act={caughtUp(() => lessons.showList())} icon="star">
            Lessons
          </Button>
        )}
        {pupil && (
          <Button
            act={() => new SignIn(shownLayout(), client).askIfSomeoneElse()}
          >{`Not ${pupil}?`}</Button>
        )}
        {!pupil && !onlyPreview && (
          <Button act={() => client.update("sign-out")}>End preview</Button>
        )}
        <Button act={navigation.handIn} kind="primary">
          Hand in
        </Button>
      </span>
    );
  };
  const lessons = new Lessons(root, layout, client, tools);
  const shownLayout = () => lessons.page?.layout ?? layout;
  const signIn = new SignIn(layout, client);
  patch(root, { "data-saves": "every pupil's work on this assignment" });
  let owner: string | null = null;

  /** A pupil starts with the lessons, until they are finished or a board is begun. */
  const greet = (screen: AssignmentScreen) => {
    owner = screen.owner ?? null;
    lessons.close();
    if (screen.pupil && lessons.next && !screen.begun) lessons.showList();
  };

  return {
    show(screen) {
      if (!lessons.page && !layout.element.parentNode) root.append(layout.element);
      patch(root, { "data-player": screen.player });
      render(<Checklist screen={screen} navigation={navigation} />, checklist);
      page.show(screen);
      page.showTools(tools());
      lessons.show(screen);
      if (screen.private && screen.owner !== owner) greet(screen);
      if (screen.player === "nobody") signIn.show();
    },
    status(text) {
      page.status(text);
      lessons.page?.status(text);
    },
  };
}
