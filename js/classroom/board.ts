/** A board in place of the page: the teacher's preview, or the replay of a pupil's round. */

import { mountAssignment } from "../assignment/assignment";
import type { Screen as GameScreen } from "../game/screen";
import type { LodeFrame } from "../lode/frame";
import { lodeUI } from "../lode/ui";
import { mountGame } from "../replay/game-pages";
import { Client, type Display } from "../transports/client";
import type { Incoming, Revised, Transport } from "../transports/transport";
import { button } from "../ui/buttons";
import { fill, focusOn, h } from "../ui/dom";
import type { OpenBoard, Page, Screen } from "./screen";

export class BoardPane {
  readonly element = h("div", "sl-stack", { hidden: true });
  readonly back = button("Back to Classroom", () => this.page.act("close"), { icon: "left" });
  readonly #about = h("div", "sl-buttons sl-grow");
  readonly #slot = h("div");
  #number: number | undefined;
  #life = new AbortController();

  constructor(private readonly page: Page) {
    const bar = h("div", "sl-buttons", {}, this.back, this.#about);
    this.element.append(
      h("div", "sl-layout sl-classroom", { "data-game": "lode" }, bar),
      this.#slot,
    );
    page.client.signal.addEventListener("abort", () => this.#life.abort());
  }

  show({ board, marking }: Screen): void {
    if (board?.number === this.#number) return;
    this.#number = board?.number;
    this.#life.abort();
    this.#life = new AbortController();
    this.element.hidden = !board;
    fill(this.#slot);
    if (board?.kind === "preview") {
      fill(this.#about, "This is what pupils will see. Nothing that you do here is kept.");
      this.#start(board, mountAssignment);
    } else if (board) {
      const { pupil = "", rounds = [] } = marking?.report?.pupils[board.pupil] ?? {};
      fill(this.#about, h("b", "", {}, pupil), this.#rounds(board.pupil, rounds, board.round));
      this.#start<GameScreen<LodeFrame>>(board, (root, client) => mountGame(root, client, lodeUI));
    }
  }

  #start<S extends Revised>(
    board: OpenBoard,
    mount: (root: HTMLElement, client: Client<S>) => Display<S>,
  ): void {
    const client = new Client(through<S>(this.page.client, board.number), this.#life.signal);
    const root = h("div", "sl");
    this.#slot.append(root);
    client.start(mount(root, client));
  }

  #rounds(pupil: number, boards: number[], chosen: number): HTMLElement {
    const options = boards.map((board, round) => {
      const attempt = boards.slice(0, round + 1).filter((each) => each === board).length;
      const label = `Board ${board}${attempt > 1 ? `, try ${attempt}` : ""}`;
      return h("option", "", { selected: round === chosen }, label);
    });
    const select = h("select", "sl-input", { "aria-label": "Round" }, ...options);
    select.addEventListener("change", async () => {
      await this.page.act("replay", { pupil, round: select.selectedIndex });
      focusOn(this.#about.querySelector("select"));
    });
    return select;
  }
}

/** The transport of a board whose session is held by the page's. Its replies come as results. */
function through<S>(page: Client<Screen>, number: number): Transport<S> {
  let hear: ((message: Incoming<S>) => void) | undefined;
  const send: Transport<S>["send"] = async (command) => {
    const reply = await page.query<Incoming<S>>("board", { number, command });
    hear?.(reply.ok ? reply.result : { ...reply, id: command.id, screen: undefined });
  };
  return {
    silence: "No answer from Python yet.",
    send,
    listen(listener, signal) {
      hear = (message) => signal.aborted || listener(message);
      send({ id: "first", kind: "sync" });
    },
  };
}
