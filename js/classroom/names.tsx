/** The class's names: typed, pasted or read from a file. */

import { useState } from "preact/hooks";
import { Button } from "../ui/buttons";
import { usePage } from "./actions";
import { FileButton, Folded, Hint, Row } from "./parts";

export function Names() {
  const { screen, page } = usePage();
  const { names } = screen;
  // Only the names that were in the box are replaced, since another tab may add some meanwhile.
  const [typed, setTyped] = useState<{ text: string; insteadOf: string[] } | null>(null);
  const shown = typed ?? { text: names.join("\n"), insteadOf: names };
  const use = async () => (await page.act("list-names", shown)) && setTyped(null);
  return (
    <Folded
      summary={names.length ? `The class's names (${names.length})` : "Add the class's names"}
    >
      <Hint>One on each line, or pasted from a spreadsheet, to see who has not handed in.</Hint>
      <textarea
        class="sl-input"
        aria-label="The class's names"
        rows={5}
        value={shown.text}
        onInput={(event) => setTyped({ ...shown, text: event.currentTarget.value })}
      />
      <Row>
        <Button act={use}>Use these names</Button>
        <FileButton
          input={{ accept: ".txt,.csv,.tsv,.xlsx" }}
          take={(files) => page.send("names", files)}
        >
          Choose a file of names
        </FileButton>
      </Row>
    </Folded>
  );
}
