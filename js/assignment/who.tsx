/** Asking who is playing, and changing pupils. */

import { counted, localDate } from "../core/english";
import type { ListedPupil } from "../protocol";
import { Button } from "../ui/buttons";
import type { Layout } from "../ui/layout";
import { CarryForm } from "./carry";
import { NameForm, RenameButton } from "./names";
import type { AssignmentClient } from "./screen";

const WHO = "Who is playing?";

/** The dialogs that decide whose work is on the board. */
export class SignIn {
  constructor(
    private readonly layout: Layout,
    private readonly client: AssignmentClient,
  ) {}

  /** Draw the opening dialog, which cannot be dismissed, unless one that it leads to is open. */
  show(): void {
    if (!this.layout.covered || this.layout.shows(WHO)) this.#ask();
  }

  /** The things that "Not Ada?" can mean. */
  askIfSomeoneElse(): void {
    const { layout, client } = this;
    const name = client.screen?.pupil;
    layout.open(
      `Not ${name}?`,
      <>
        <p class="sl-big">{`This is ${name}'s work. It stays here for when ${name} comes back.`}</p>
        <div class="sl-buttons">
          {this.#carryButton(() => layout.close())}
          <RenameButton layout={layout} client={client} done={() => layout.close()} />
          <Button act={() => client.update("sign-out")} kind="primary">
            I am someone else
          </Button>
        </div>
      </>,
    );
  }

  #ask(typed?: string, advice?: string): void {
    const { client } = this;
    if (!client.screen) return;
    const { assignment, notice, register } = client.screen;
    const { pupils = [], damaged = [] } = register ?? {};
    const notices = [...(notice ? [notice] : []), ...new Set(damaged.map(damageNotice))];
    // On a published page this starts Python, while the name is still being typed.
    const wake = () => register || client.query("sync");
    this.layout.open(
      WHO,
      <>
        <p class="sl-muted">{`${assignment.title} · ${counted(assignment.words, "word")}`}</p>
        {notices.map((text) => (
          <p key={text} class="sl-warning">
            {text}
          </p>
        ))}
        {pupils.length > 0 && <Pupils pupils={pupils} choose={(id) => this.#resume(id)} />}
        <NameForm
          prompt={pupils.length > 0 ? "New here? Type your name" : undefined}
          label="Start"
          typed={typed}
          advice={advice}
          onFocus={wake}
          send={(text) => this.#signIn(text)}
        />
        <div class="sl-buttons">
          {this.#carryButton(() => this.#ask())}
          <Button act={() => client.change("look")} icon="eye">
            Teacher's preview
          </Button>
        </div>
      </>,
      null,
    );
  }

  #carryButton(back: () => void) {
    const open = () =>
      this.layout.open(
        "Bring your work here",
        <CarryForm send={(text) => this.#carry(text, back)} />,
        back,
      );
    return <Button act={open}>I began somewhere else</Button>;
  }

  async #resume(text: string): Promise<void> {
    const reply = await this.client.change("resume", { text });
    if (!reply.ok && reply.code !== "stale")
      this.layout.refuse("Not opened", reply.reason, () => this.#ask());
  }

  async #signIn(text: string): Promise<string | undefined> {
    const reply = await this.client.change("sign-in", { text });
    if (!reply.ok) return reply.reason;
    const namesake = reply.result;
    const another = () => this.#ask(`${text.trim()} `, "Add the first letter of your last name.");
    if (namesake)
      this.#askIfSame(
        namesake,
        (same) => (same ? this.#resume(namesake.id) : another()),
        () => this.#ask(),
      );
  }

  async #carry(text: string, back: () => void, samePupil?: boolean): Promise<string | undefined> {
    const reply = await this.client.change("carry", { text, samePupil });
    if (!reply.ok) return reply.reason;
    if (reply.result) this.#askIfSame(reply.result, (same) => this.#carry(text, back, same), back);
    else if (this.layout.shows("Bring your work here")) this.layout.close();
  }

  #askIfSame(pupil: ListedPupil, answer: (same: boolean) => unknown, back: () => void): void {
    this.layout.open(
      "Is that you?",
      <>
        <p class="sl-big">{`${pupil.name} has played here before, and has ${achieved(pupil)}.`}</p>
        <div class="sl-buttons">
          <Button act={() => answer(false)}>{`I am another ${pupil.name}`}</Button>
          <Button act={() => answer(true)} kind="primary">
            Yes, that is me
          </Button>
        </div>
      </>,
      back,
    );
  }
}

/** Namesakes are told apart by when they last played. */
function Pupils({ pupils, choose }: { pupils: ListedPupil[]; choose(id: string): unknown }) {
  const shared = (name: string) => pupils.filter((each) => each.name === name).length > 1;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not scroll as a grid
    <div class="sl-pupils" role="group" aria-label="Pupils">
      {pupils
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((pupil) => (
          <button key={pupil.id} type="button" class="sl-button" onClick={() => choose(pupil.id)}>
            <span class="sl-label">{pupil.name}</span>{" "}
            <small class="sl-muted">
              {achieved(pupil)}
              {shared(pupil.name) && ` · ${localDate(pupil.date)}`}
            </small>
          </button>
        ))}
    </div>
  );
}

function achieved({ found, stars }: ListedPupil): string {
  return [counted(found, "word"), stars && counted(stars, "star")].filter(Boolean).join(" and ");
}

function damageNotice(name: string): string {
  const whose = name ? `${name}'s work` : "Someone's work";
  return `${whose} on this computer is damaged, and cannot be opened. Tell your teacher.`;
}
