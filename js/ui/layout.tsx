/** The layout that live play, replays and lessons share: a title and tools, a board, and a side. */

import { render, type VNode } from "preact";
import { isCharacter } from "../core/letters";
import { Button } from "./buttons";
import { focusedIn, focusOn, h, reveal } from "./dom";
import { fullScreenButtons } from "./full-screen";
import { type IconName, icon } from "./icons";
import { Slot } from "./slot";

interface Heading {
  name: string;
  title: string;
  icon: IconName;
}

/** The parts of a game's view that every page lays out alike. */
interface Parts {
  stats: HTMLElement;
  board: { element: HTMLElement; focus(): void; onKey(event: KeyboardEvent): boolean };
}

const FOCUSABLE = ["[data-first]", "[data-kind=primary]:not([aria-disabled])", "[tabindex]"];

export class Layout {
  readonly element: HTMLElement;
  readonly subtitle = h("span", "sl-subtitle");
  readonly tools = h("div", "sl-tools");
  /** How the game is shown and heard, as against what is played. */
  readonly switches = h("div", "sl-switches", {}, fullScreenButtons());
  readonly boardSlot = h("div", "sl-board-slot");
  readonly side = h("div", "sl-side");
  /** Where in the window a finger or the mouse last was, on this layout. */
  pointer: { x: number; y: number } | undefined;

  readonly #main: HTMLElement;
  readonly #scrim = h("div", "sl-scrim", { hidden: true });
  readonly #trouble = h("p", "sl-warning sl-dialog-trouble", { role: "alert" });
  #onClose: (() => void) | undefined;
  #opener: Element | null = null;
  #title: string | undefined;

  /** `focusBoard` takes the focus when nothing else should have it. */
  constructor(
    heading: Heading,
    { stats, board }: Parts,
    private readonly focusBoard = () => board.focus(),
  ) {
    const title = h("span", "sl-title", {}, icon(heading.icon), heading.title);
    const titles = h("div", "sl-titles", {}, title, this.subtitle);
    const head = h("div", "sl-head", {}, titles, this.tools, this.switches);
    this.#main = h(
      "div",
      "sl-main",
      {},
      head,
      h("div", "sl-top", {}, stats),
      this.boardSlot,
      this.side,
    );
    this.boardSlot.append(board.element);
    // Typing reaches the board from any button beside it.
    const pass = (event: KeyboardEvent) => {
      const own =
        event.defaultPrevented || (event.target as Element).matches(":read-write, select");
      if (!own && board.onKey(event)) event.preventDefault();
    };
    // After a dead key, `keydown` has the bare letter. Only `keypress` has its accent.
    this.#main.addEventListener("keydown", (event) => isCharacter(event) || pass(event));
    this.#main.addEventListener("keypress", (event) => isCharacter(event) && pass(event));
    const attributes = {
      "data-game": heading.name,
      role: "group",
      "aria-label": heading.title,
      tabindex: -1,
    };
    this.element = h("div", "sl-layout", attributes, this.#main, this.#scrim);
    this.element.addEventListener("focus", () => this.focus());
    this.side.addEventListener("focusin", introduceCard);
    const follow = ({ x, y }: PointerEvent) => (this.pointer = { x, y });
    this.element.addEventListener("pointerdown", follow);
    this.element.addEventListener("pointermove", follow);
    this.#scrim.addEventListener("keydown", (event) => event.key === "Escape" && this.#onClose?.());
  }

  get covered(): boolean {
    return !this.#scrim.hidden;
  }

  shows(title: string): boolean {
    return this.covered && this.#title === title;
  }

  /**
   * Cover the game with a dialog, or draw the open one again if it has the same title.
   * With `onClose` null, the player cannot dismiss it.
   */
  open(title: string, body: VNode, onClose: (() => void) | null = () => this.close()): void {
    const hadFocus = focusedIn(this.element);
    if (!this.covered) this.#opener = hadFocus;
    this.#onClose = onClose ?? undefined;
    this.#title = title;
    const before = this.#scrim.firstChild;
    render(
      <div key={title} class="sl-dialog" role="dialog" aria-label={title}>
        <div class="sl-dialog-head">
          <strong class="sl-heading">{title}</strong>
          {onClose && (
            <Button act={onClose} icon="cross" kind="bare">
              Close
            </Button>
          )}
        </div>
        <Slot element={this.#trouble} />
        {/* biome-ignore lint/a11y: a body that scrolls must take the focus */}
        <div class="sl-dialog-body" tabIndex={0} role="group" aria-label={title}>
          {body}
        </div>
      </div>,
      this.#scrim,
    );
    this.#cover(true);
    if (hadFocus && !focusedIn(this.#scrim)) this.focus();
    const head = this.#scrim.querySelector(".sl-dialog-head");
    if (head && this.#scrim.firstChild !== before) reveal(head);
  }

  /** Say in any dialog what the live region, which the dialog covers, would be saying. */
  warn(text: string | null): void {
    this.#trouble.textContent = text;
  }

  /** The focus goes back to what opened the dialog, unless the player has moved `onward`. */
  close({ onward = false } = {}): void {
    if (!this.covered) return;
    this.keepingFocus(() => {
      const hadFocus = focusedIn(this.element);
      this.#cover(false);
      render(null, this.#scrim);
      if (hadFocus && !onward && this.#opener instanceof HTMLElement) focusOn(this.#opener);
    });
  }

  /** Say in a dialog why something could not be done. */
  refuse(title: string, reason: string, onClose?: () => void): void {
    this.open(
      title,
      <p class="sl-warning" role="alert">
        {reason}
      </p>,
      onClose,
    );
  }

  /** Ask before something that cannot be taken back. `confirm()` does nothing in VS Code. */
  ask(question: string, detail: string, yes: string, act: () => void): void {
    const agree = () => {
      this.close();
      act();
    };
    this.open(
      question,
      <>
        <p>{detail}</p>
        <div class="sl-buttons">
          <Button act={() => this.close()} first>
            Cancel
          </Button>
          <Button act={agree} kind="primary">
            {yes}
          </Button>
        </div>
      </>,
    );
  }

  /** Make a change that may hide the focused element, and keep the focus in the game if it does. */
  keepingFocus(change: () => void): void {
    const before = focusedIn(this.element);
    change();
    const after = focusedIn(this.element);
    if (before && (!after || after.closest("[hidden], [inert]"))) this.focus();
  }

  /** Focus whatever the player should deal with next. */
  focus(): void {
    const scope = this.covered ? this.#scrim : this.side.querySelector(".sl-card:not([hidden])");
    const target = FOCUSABLE.map((selector) => scope?.querySelector(selector)).find(Boolean);
    if (target instanceof HTMLElement) focusOn(target);
    else this.focusBoard();
  }

  #cover(covered: boolean): void {
    this.#scrim.hidden = !covered;
    this.#main.inert = covered;
  }
}

/** A card appears with its text, which no live region reads out. So its first button says it. */
function introduceCard({ target, relatedTarget }: FocusEvent): void {
  const card = (target as Element).closest(".sl-card");
  if (!card || !(target instanceof HTMLButtonElement)) return;
  const heading = card.querySelector(".sl-heading")?.textContent ?? null;
  target.ariaDescription = card.contains(relatedTarget as Node | null) ? null : heading;
}
