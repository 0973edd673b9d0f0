/** Asking who is playing, changing pupils, and correcting a name. */

import { counted, localDate } from "../core/english";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h, redraw, write } from "../ui/dom";
import type { Layout } from "../ui/layout";
import type { AssignmentClient, AssignmentScreen, Pupil } from "./screen";

/** The dialog that an assignment opens with. It cannot be dismissed. */
export class WhoIsPlaying {
  readonly #about = h("p", "sl-muted");
  readonly #notices = h("div", "sl-stack");
  readonly #list = h("div", "sl-pupils", { role: "group", "aria-label": "Pupils" });
  readonly #name = new NameForm("Start", (text) => this.#join({ text }));
  #pupils: Pupil[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly client: AssignmentClient,
  ) {
    // On a published page this starts Python, while the name is still being typed.
    this.#name.box.addEventListener("focus", () => client.query("sync"), { once: true });
  }

  show({ assignment, notice, register }: AssignmentScreen): void {
    const { pupils = [], damaged = [] } = register ?? {};
    const notices = [...(notice ? [notice] : []), ...new Set(damaged.map(damageNotice))];
    this.#pupils = pupils;
    write(this.#about, `${assignment.title} · ${counted(assignment.words, "word")}`);
    redraw(this.#notices, notices, () => notices.map((text) => h("p", "sl-warning", {}, text)));
    redraw(this.#list, pupils, () =>
      [...pupils].sort((a, b) => a.name.localeCompare(b.name)).map((each) => this.#button(each)),
    );
    this.#notices.hidden = notices.length === 0;
    this.#list.hidden = pupils.length === 0;
    write(this.#name.prompt, pupils.length > 0 ? "New here? Type your name" : "Type your name");
    if (!this.layout.covered) this.#open("");
  }

  #open(typed: string, advice = ""): void {
    const preview = button("Teacher's preview", () => this.client.change("look"), { icon: "eye" });
    this.#name.reset(typed, advice);
    this.layout.open(
      "Who is playing?",
      [this.#about, this.#notices, this.#list, this.#name.element, buttonRow(preview)],
      null,
    );
  }

  #button(pupil: Pupil): HTMLElement {
    const { id, name, date } = pupil;
    const alike = !name || this.#pupils.some((other) => other.id !== id && other.name === name);
    const element = button(name || "No name yet", () =>
      name ? this.#resume(id) : this.#askName(pupil),
    );
    const facts = [achieved(pupil), alike && localDate(date)].filter(Boolean).join(" · ");
    element.append(" ", h("small", "sl-muted", {}, facts));
    return element;
  }

  async #resume(id: string): Promise<void> {
    const reply = await this.client.change("resume", { text: id });
    if (!reply.ok && reply.code !== "stale") this.#open("", reply.reason);
  }

  async #join(fields: { text: string; work?: string }): Promise<string | undefined> {
    const reply = await this.client.change<{ namesake: string } | null>("join", fields);
    if (!reply.ok) return reply.reason;
    const namesake = this.#pupils.find(({ id }) => id === reply.result?.namesake);
    if (namesake) this.#askIfSame(namesake);
  }

  #askIfSame(pupil: Pupil): void {
    const { id, name } = pupil;
    const another = () => this.#open(`${name} `, "Add the first letter of your last name.");
    this.layout.open(
      "Is that you?",
      [
        h("p", "sl-big", {}, `${name} has played here before, and has ${achieved(pupil)}.`),
        buttonRow(
          button(`I am another ${name}`, another),
          button("Yes, that is me", () => this.#resume(id), { kind: "primary" }),
        ),
      ],
      () => this.#open(""),
    );
  }

  #askName(pupil: Pupil): void {
    const form = new NameForm("It is mine", (text) => this.#join({ text, work: pupil.id }));
    const told = `This work has ${achieved(pupil)}, from ${localDate(pupil.date)}.`;
    this.layout.open("Is this your work?", [h("p", "", {}, told), form.element], () =>
      this.#open(""),
    );
  }
}

/** The two things that "Not Ada?" can mean. */
export function showNotMe(layout: Layout, client: AssignmentClient): void {
  const name = client.screen?.pupil;
  layout.open(`Not ${name}?`, [
    h("p", "sl-big", {}, `This is ${name}'s work. It stays here for when ${name} comes back.`),
    buttonRow(
      renameButton(layout, client, () => layout.close()),
      button("I am someone else", () => client.change("leave"), { kind: "primary" }),
    ),
  ]);
}

/** `then` is called once the name has been changed, or left as it was. */
export function renameButton(layout: Layout, client: AssignmentClient, then: () => void) {
  const rename = async (text: string) => {
    const reply = await client.change("rename", { text });
    if (!reply.ok) return reply.reason;
    then();
  };
  const open = () => {
    const form = new NameForm("Change it", rename);
    const told = "Your words and stars stay yours. If you have handed in already, hand in again.";
    form.reset(client.screen?.pupil ?? "");
    layout.open("Correct my name", [form.element, h("p", "sl-muted", {}, told)], then);
  };
  return button("Correct my name", open, { icon: "note" });
}

/** A box for a name. `send` answers with the reason for a refusal. */
class NameForm {
  readonly element: HTMLElement;
  readonly prompt = h("span", "", {}, "Type your name");
  readonly box = h("input", "sl-input", {
    type: "text",
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "words",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "data-first": true,
  });
  readonly #advice = h("p", "sl-warning", { role: "alert" });
  #sending = false;

  constructor(label: string, send: (name: string) => Promise<string | undefined>) {
    const submit = async () => {
      if (this.#sending) return;
      this.#sending = true;
      const refusal = this.box.value.trim() ? await send(this.box.value) : "Type your name first.";
      this.#sending = false;
      if (refusal) write(this.#advice, refusal);
    };
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault(); // or it would also press whatever has the focus next
      void submit();
    });
    this.box.addEventListener("input", () => write(this.#advice, ""));
    const parts: Child[] = [
      h("label", "sl-stack", {}, this.prompt, this.box),
      button(label, submit, { kind: "primary" }),
      this.#advice,
    ];
    this.element = h("div", "sl-name-form", {}, ...parts);
  }

  reset(text: string, advice = ""): void {
    this.box.value = text;
    write(this.#advice, advice);
  }
}

function achieved({ found, stars }: Pupil): string {
  return [counted(found, "word"), stars && counted(stars, "star")].filter(Boolean).join(" and ");
}

function damageNotice(name: string): string {
  const whose = name ? `${name}'s work` : "Someone's work";
  return `${whose} on this computer is damaged, and cannot be opened. Tell your teacher.`;
}
