/** Typing a name, and correcting one. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/buttons";
import type { Layout } from "../ui/layout";
import type { AssignmentClient } from "./screen";

interface NameFormProps {
  prompt?: string;
  label: string;
  typed?: string;
  advice?: string;
  onFocus?(): void;
  /** Answers with the reason for a refusal. */
  send(name: string): Promise<string | undefined>;
}

export function NameForm({
  prompt = "Type your name",
  label,
  onFocus,
  send,
  ...at
}: NameFormProps) {
  const box = useRef<HTMLInputElement>(null);
  const sending = useRef(false);
  const [advice, setAdvice] = useState(at.advice);
  const submit = async () => {
    const name = box.current?.value ?? "";
    if (sending.current) return;
    sending.current = true;
    setAdvice(name.trim() ? await send(name) : "Type your name first.");
    sending.current = false;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or it would also press whatever has the focus next
    void submit();
  };
  return (
    <div class="sl-name-form">
      <label class="sl-stack">
        {prompt}
        <input
          ref={box}
          class="sl-input"
          type="text"
          defaultValue={at.typed}
          maxLength={100}
          autocomplete="off"
          autocapitalize="words"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          data-first
          onFocus={onFocus}
          onKeyDown={onKeyDown}
          onInput={() => setAdvice("")}
        />
      </label>
      <Button act={submit} kind="primary">
        {label}
      </Button>
      <p class="sl-warning" role="alert">
        {advice}
      </p>
    </div>
  );
}

interface RenameProps {
  layout: Layout;
  client: AssignmentClient;
  /** Called once the name has been changed, or left as it was. */
  done(): void;
}

export function RenameButton({ layout, client, done }: RenameProps) {
  const rename = async (text: string) => {
    const reply = await client.change("rename", { text });
    if (!reply.ok) return reply.reason;
    done();
  };
  const form = (
    <>
      <NameForm label="Change it" typed={client.screen?.pupil} send={rename} />
      <p class="sl-muted">
        Your words and stars stay yours. If you have handed in already, hand in again.
      </p>
    </>
  );
  return (
    <Button act={() => layout.open("Correct my name", form, done)} icon="note">
      Correct my name
    </Button>
  );
}
