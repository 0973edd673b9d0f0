/** The dialogs on the way into an online game. They only draw; `online.ts` decides which is up. */

import { button, buttonRow, copyBox } from "../ui/buttons";
import { type Child, h, write } from "../ui/dom";
import { readCode, spaced } from "./codes";

const PRIVACY =
  "Once you press Create or Join, the service that finds games, the STUN servers and your opponent can see your IP address. It may not work on every network. Play fair: the host's computer holds the secrets.";

export interface Ways {
  create(manually: boolean): void;
  join(code: string): void;
  joinManually(): void;
}

export interface Prompt {
  /** The code of a game to join, if one is known. */
  joining?: string | null;
  /** The code of a game of one's own to open again. */
  hosting?: string | null;
  trouble?: string;
}

export function chooseAWay({ joining, hosting, trouble }: Prompt, ways: Ways): Child[] {
  const warning = h("p", "sl-warning", { role: "alert" }, trouble);
  const attributes = {
    type: "text",
    "aria-label": "Your friend's code",
    placeholder: "Code",
    autocomplete: "off",
    maxlength: 20,
  };
  const box = h("input", "sl-input sl-word", { ...attributes, value: joining && spaced(joining) });
  const join = () => {
    const code = readCode(box.value);
    if (code) ways.join(code);
    else
      write(
        warning,
        "That is not a game's code. A code has six letters and digits, and no vowels.",
      );
  };
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && join());
  const creating = way(
    hosting ? `Carry on with game ${spaced(hosting)}` : "Start a game",
    hosting ? "Your friend keeps the same code." : "You get a code to give to your friend.",
    buttonRow(
      button("Create", () => ways.create(false), { kind: joining ? undefined : "primary" }),
    ),
  );
  const joins = way(
    "Join a friend's game",
    "Type the code that they gave you.",
    buttonRow(box, button("Join", join, { kind: "primary" })),
  );
  return [
    h("div", "sl-pair", {}, ...(joining ? [joins] : hosting ? [creating] : [creating, joins])),
    warning,
    h("p", "sl-muted", {}, PRIVACY),
    manualWays(
      !joining && button("Host manually", () => ways.create(true)),
      !hosting && button("Join manually", ways.joinManually),
    ),
  ];
}

/** The game's code, above a `status` line that its caller keeps up to date. */
export function showCode(
  code: string,
  link: string | undefined,
  status: HTMLElement,
  hostManually: () => void,
): Child[] {
  return [
    h("p", "", {}, "Give your friend this code. It works while this board is open."),
    h("div", "sl-game-code", {}, copyBox("Game code", spaced(code), 1)),
    link && h("p", "", {}, "Or send this link:"),
    link && copyBox("Link to join", link, 2),
    status,
    manualWays(button("Host manually", hostManually)),
  ];
}

export function busy(text: string): Child[] {
  return [h("p", "sl-muted", { role: "status" }, text)];
}

export function giveCode(instruction: string, label: string, text: string): Child[] {
  return [h("p", "", {}, instruction), copyBox(label, text, 2)];
}

/** A box to paste a code into. If `use` throws, its message is shown and the code can be mended. */
export function takeCode(
  instruction: string,
  label: string,
  use: (text: string) => Promise<void>,
): Child[] {
  const box = h("textarea", "sl-input sl-code", { "aria-label": label, rows: 2 });
  const warning = h("p", "sl-warning sl-grow", { role: "alert" });
  const connect = () => {
    write(warning, "");
    use(box.value).catch((error: Error) => write(warning, error.message));
  };
  return [
    h("p", "", {}, instruction),
    box,
    buttonRow(warning, button("Connect", connect, { kind: "primary" })),
  ];
}

function manualWays(...buttons: Child[]): HTMLElement {
  const label = h("span", "sl-grow", {}, "Connect manually, by swapping two codes:");
  return h("div", "sl-buttons sl-wrap", {}, label, ...buttons);
}

function way(title: string, detail: string, controls: HTMLElement): HTMLElement {
  return h(
    "div",
    "sl-panel",
    {},
    h("b", "", {}, title),
    h("p", "sl-muted sl-grow", {}, detail),
    controls,
  );
}
