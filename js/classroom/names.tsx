/** The class's names: typed, pasted or read from a file, and shown as they were read. */

import { useState } from "preact/hooks";
import type { NamesRead } from "../protocol";
import { Button } from "../ui/buttons";
import { usePage } from "./actions";
import { FileButton, Folded, Hint, Row, Tick } from "./parts";

export function Names() {
  const { screen, page } = usePage();
  const { names, namesRead } = screen;
  // Only the names that were in the box are replaced, since another tab may add some meanwhile.
  const [typed, setTyped] = useState<{ text: string; insteadOf: string[] } | null>(null);
  const shown = typed ?? { text: names.join("\n"), insteadOf: names };
  const read = async () => {
    if ((await page.act("read-names", shown)) && !page.client.screen?.namesRead) setTyped(null);
  };
  const keep = async (names: string[]) =>
    (await page.act("list-names", { names, insteadOf: shown.insteadOf })) && setTyped(null);
  return (
    <Folded
      summary={names.length ? `The class's names (${names.length})` : "Add the class's names"}
    >
      {namesRead ? (
        <AsRead read={namesRead} keep={keep} />
      ) : (
        <>
          <Hint>One on each line, or pasted from a spreadsheet, to see who has not handed in.</Hint>
          <NameBox
            label="The class's names"
            text={shown.text}
            set={(text) => setTyped({ ...shown, text })}
          />
          <Row>
            <Button act={read}>Use these names</Button>
            <FileButton
              input={{ accept: ".txt,.csv,.tsv,.xlsx" }}
              take={(files) => page.send("names", files)}
            >
              Choose a file of names
            </FileButton>
          </Row>
        </>
      )}
    </Folded>
  );
}

function AsRead({ read, keep }: { read: NamesRead; keep(names: string[]): unknown }) {
  const { page } = usePage();
  const { names, leftOut, choices, columns } = read;
  const asRead = names.join("\n");
  const [edited, setEdited] = useState({ asRead, text: asRead });
  const text = edited.asRead === asRead ? edited.text : asRead;
  const tick = (choice: string | number, on: boolean) => {
    // A header and a number would disagree about whether the first line is a pupil.
    const others = columns.filter((each) => each !== choice && typeof each === typeof choice);
    return page.act("choose-name-columns", { columns: on ? [...others, choice] : others });
  };
  return (
    <>
      <fieldset>
        <legend>
          <b role="status">
            {names.length
              ? "Are these the names? If not, tick their columns."
              : "Tick the columns that hold the names."}
          </b>
        </legend>
        <Row>
          {choices.map((choice, n) => (
            <Tick
              key={n}
              label={
                typeof choice === "number"
                  ? `Column ${choice}, with no header`
                  : `Under “${choice}”`
              }
              on={columns.includes(choice)}
              set={(on) => tick(choice, on)}
            />
          ))}
        </Row>
      </fieldset>
      <NameBox label="The names as read" text={text} set={(text) => setEdited({ asRead, text })} />
      {leftOut.length > 0 && (
        <Hint>Not taken as names: {leftOut.map((line) => `“${line}”`).join(", ")}</Hint>
      )}
      <Row>
        <Button act={() => keep(text.split("\n"))} disabled={!text.trim()} kind="primary">
          Keep these names
        </Button>
        <Button act={() => page.act("list-names", { names: [], insteadOf: [] })}>Cancel</Button>
      </Row>
    </>
  );
}

function NameBox({ label, text, set }: { label: string; text: string; set(text: string): void }) {
  return (
    <textarea
      class="sl-input"
      aria-label={label}
      rows={6}
      value={text}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}
