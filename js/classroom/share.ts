/** The second step: the link and its QR code, and what can be printed or saved instead. */

import { counted } from "../core/english";
import { button, buttonRow, copyBox } from "../ui/buttons";
import { type Child, focusOn, h, redraw } from "../ui/dom";
import { download } from "../ui/download";
import { fileName, folded, hint, labelled, panel } from "./parts";
import { qrCode } from "./qr";
import type { Page, Screen, Shared, Step } from "./screen";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

export class ShareStep implements Step {
  readonly element = h("div", "sl-step");

  constructor(private readonly page: Page) {}

  show({ shared, site }: Screen): void {
    if (!shared) return;
    const go = (text: string) => () => this.page.act("go", { text });
    redraw(this.element, [shared, site], () => [
      summary(shared),
      site ? this.#link(shared, site) : this.#askForSite(),
      h("div", "sl-halves", {}, this.#paper(shared), this.#notebook(shared)),
      buttonRow(
        button("Change the words", go("words"), { icon: "left" }),
        h("span", "sl-grow"),
        button("Try the boards", () => this.page.act("try"), { icon: "play" }),
        button("Next: mark the work", go("mark"), { kind: "primary" }),
      ),
    ]);
  }

  #link({ link: within, title }: Shared, site: string): HTMLElement {
    const ownSite = !site.includes("://");
    const link = new URL(site + within, ownSite ? location.href : undefined);
    const open = h("a", "", { href: link.href, target: "_blank" }, "Open it as a pupil");
    const local = "This address works only on this computer. Pupils need a site on a web server.";
    const words = h(
      "div",
      "sl-stack",
      {},
      hint("Post it where you set homework. It opens in any browser, with no account."),
      copyBox("The pupils' link", link.href, 1),
      h("p", "", {}, open),
      THIS_COMPUTER.test(link.hostname) && h("p", "sl-notice", {}, local),
      !ownSite && folded("Use another site", this.#siteForm(site)),
    );
    return panel(
      "Give pupils this link",
      h("div", "sl-share", {}, words, qrCode(link.href, title)),
    );
  }

  #askForSite(): HTMLElement {
    const command = h("code", "", {}, "spell-lode publish -o site");
    return panel(
      "Where is your Spell Lode site?",
      hint("Pupils' links open there. Paste the address of any of its pages. You are asked once."),
      this.#siteForm(""),
      folded(
        "We have no site yet",
        h(
          "p",
          "",
          {},
          "Ask whoever looks after your website to run ",
          command,
          " and to copy the" +
            " folder that it makes to any web server. That is done once, for every teacher.",
        ),
        h("p", "", {}, "Until then, use the worksheets or the notebook below."),
      ),
    );
  }

  #siteForm(value: string): HTMLElement {
    const placeholder = "https://school.example/games/";
    const input = h("input", "sl-input", { value, placeholder, inputmode: "url" });
    const use = async () => (await this.page.act("site", { text: input.value })) || focusOn(input);
    input.addEventListener("keydown", (event) => event.key === "Enter" && use());
    const make = button("Make the link", use, { kind: "primary" });
    return h("div", "sl-site", {}, labelled("The site's address", input), make);
  }

  #paper({ title }: Shared): HTMLElement {
    const row = (kind: string) => {
      const save = () =>
        this.#fetch(kind, (page) => download(fileName(title, `-${kind}.html`), page));
      return buttonRow(
        button(`Print the ${kind}`, () => this.#fetch(kind, (page) => print(page, this.element))),
        button(`Save the ${kind}`, save, { icon: "download", kind: "bare" }),
      );
    };
    const about = hint("The same boards as pencil puzzles, one to a page.");
    return panel("On paper", about, buttonRow(row("worksheets"), row("answers")));
  }

  #notebook({ title }: Shared): HTMLElement {
    const save = () => this.#fetch("notebook", (text) => download(fileName(title, ".ipynb"), text));
    const about = hint("For a class that already uses notebooks.");
    return panel(
      "In Jupyter",
      about,
      buttonRow(button("Save the notebook", save, { icon: "download" })),
    );
  }

  async #fetch(kind: string, use: (text: string) => void): Promise<void> {
    const reply = await this.page.client.query<{ text: string }>("handout", { text: kind });
    if (reply.ok) use(reply.result.text);
    else this.page.complain(reply.reason);
  }
}

function summary({ title, words, boards, leftOut }: Shared): Child {
  const size = `${counted(words.length, "word")} on ${counted(boards, "board")}`;
  const reasons = leftOut.map(([text, reason]) =>
    h("li", "", {}, h("q", "", {}, text), ` ${reason}`),
  );
  return h(
    "div",
    "sl-stack",
    {},
    h("p", "", {}, h("strong", "sl-heading", {}, title), h("span", "sl-muted", {}, ` · ${size}`)),
    h(
      "ul",
      "sl-name-chips",
      { "aria-label": "Words" },
      ...words.map((word) => h("li", "", {}, word)),
    ),
    reasons.length > 0 &&
      h("div", "sl-notice", {}, h("b", "", {}, "On no board"), h("ul", "", {}, ...reasons)),
  );
}

/** The frame stays until the next one, since some browsers return before they have printed. */
function print(page: string, within: HTMLElement): void {
  const frame = h("iframe", "sl-unseen", { srcdoc: page, tabindex: -1, "aria-hidden": "true" });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  within.querySelector("iframe")?.remove();
  within.append(frame);
}
