/** Opening work from another computer: its hand-in, or its code. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/buttons";

const LARGEST_HAND_IN = 2_000_000; // bytes

/** `send` answers with the reason for a refusal. */
export function CarryForm({ send }: { send(text: string): Promise<string | undefined> }) {
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const openCode = async () => {
    const code = box.current?.value.trim();
    setRefusal(code ? await send(code) : "Paste your code first, or choose your file.");
  };
  const openFile = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const fits = file.size <= LARGEST_HAND_IN;
    setRefusal(fits ? await send(await file.text()) : "That is too big to be your work.");
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <>
      <p class="sl-big">Open the file or the code that Hand in gave you there.</p>
      <textarea
        ref={box}
        class="sl-input sl-code"
        rows={3}
        aria-label="Paste your code"
        placeholder="Paste your code"
        data-first
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => openFile(currentTarget)}
      />
      <p class="sl-warning" role="alert">
        {refusal}
      </p>
      <div class="sl-buttons">
        <Button act={() => picker.current?.click()}>Choose my file</Button>
        <Button act={openCode} kind="primary">
          Open my code
        </Button>
      </div>
    </>
  );
}
